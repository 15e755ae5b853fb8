import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { formatMinutes, type Deck } from '@/components/slides/deck';
import '@/components/slides/slides.css';
import '@/components/slides/slide-words.css';
import { href } from '@/components/ui/href';
import { ThemeButton } from '@/components/ui/theme-button';
import { loadDecks } from '../decks';
import { LiveDeck } from '../live-deck';

interface Props {
  params: Promise<{ path?: string[] }>;
}

export const dynamicParams = false;

function segmentsOf({ path }: Deck): string[] {
  return path.split('/').slice(2, -1);
}

export async function generateStaticParams(): Promise<{ path: string[] }[]> {
  return (await loadDecks()).map((deck) => ({ path: segmentsOf(deck) }));
}

async function deckAt({ params }: Props): Promise<Deck> {
  const { path = [] } = await params;
  return (await loadDecks()).find((deck) => segmentsOf(deck).join('/') === path.join('/')) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { title, minutes, summary, slides } = await deckAt(props);
  const length = minutes ? ` in ${formatMinutes(minutes)}` : '';
  return { title: title + length, description: `${summary} ${slides.length} slides${length}.`.trim() };
}

export default async function SlidesPage(props: Props): Promise<ReactNode> {
  const deck = await deckAt(props);
  const others = (await loadDecks())
    .filter(({ path }) => path !== deck.path)
    .map(({ path, title, minutes }) => ({ path: href(path), title, minutes }));
  return (
    <LiveDeck deck={deck} others={others}>
      <a href={href('/')} className="link py-1">
        Wirewalk home
      </a>
      <ThemeButton />
    </LiveDeck>
  );
}
