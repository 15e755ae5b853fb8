import { readAddress } from '@/components/slides/address';
import type { Deck } from '@/components/slides/deck';
import { SAVES_PATH, type DeckPage, type Saved } from '@/components/slides/deck-page';

/** Reloads the page when the server has another version of the deck. It returns a function that stops it. */
export function followSaves({ deck, version }: DeckPage, onMistake: (message?: string) => void): () => void {
  if (!version) return () => {};
  const events = new EventSource(SAVES_PATH);
  events.onmessage = ({ data }: MessageEvent<string>) => {
    const saved = JSON.parse(data) as Saved;
    onMistake(saved.mistake);
    if (saved.version === version) return;
    history.replaceState({ wasAt: readAddress(location.hash, deck.slides, 0).index }, '');
    location.reload();
  };
  return () => events.close();
}

/** A save may have renamed or removed the slide or step in the address. The slide that has its place is then shown. */
export function keepPlace({ slides }: Deck): void {
  const { wasAt } = (history.state ?? {}) as { wasAt?: number };
  if (wasAt === undefined) return;
  const { index, problem } = readAddress(location.hash, slides, Math.min(wasAt, slides.length - 1));
  history.replaceState(null, '', problem && `#${slides[index]?.id}`);
}
