import { cache } from 'react';
import type { Deck } from '@/components/slides/deck';
import { DeckFiles } from '@/decks/files';
import { readOutline, type Outline } from '@/decks/outline';
import { readDeck } from '@/decks/read-deck';
import { mdxNames } from '../_site/mdx-names';

const FOLDER = 'app/slides/_decks';
const WORKSHOP = `${FOLDER}/workshop.mdx`;

/** Each file in the folder is a deck, and may have a short cut. The workshop is the one that `/slides/` opens. */
function findDecks(): { file: string; paths: { whole: string; short: string } }[] {
  return mdxNames(FOLDER).map((name) => {
    const whole = name === 'workshop' ? '/slides/' : `/slides/${name}/`;
    return { file: `${FOLDER}/${name}.mdx`, paths: { whole, short: `${whole}short/` } };
  });
}

/** The decks' words, which can be read without running their demos. */
export function loadOutlines(): (Outline & { paths: { whole: string; short: string } })[] {
  return findDecks().map(({ file, paths }) => ({ ...readOutline(file, WORKSHOP), paths }));
}

export const loadDecks = cache(async (): Promise<Deck[]> => {
  // As in a lesson, a file is named by its path from the project's root.
  const files = new DeckFiles('.');
  return (
    await Promise.all(findDecks().map((deck) => readDeck({ ...deck, workshop: WORKSHOP, files })))
  ).flat();
});
