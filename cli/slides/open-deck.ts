import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Deck } from '@/components/slides/deck';
import { DeckFiles } from '@/decks/files';
import { readDeck } from '@/decks/read-deck';
import { causeOf } from '../terminal/system-error';

/** `scripts/command.mjs` puts it beside the command. */
export const WORKSHOP = fileURLToPath(new URL('wirewalk-workshop.mdx', import.meta.url));

/** Reads an author's deck. `onRead` hears of each file that it depends on, before that file is read. */
export async function openDeck(file: string, onRead?: (path: string) => void): Promise<[Deck, ...Deck[]]> {
  onRead?.(resolve(file));
  if (!statSync(file, { throwIfNoEntry: false }))
    throw new Error(
      `There is no file ${file}. Write your slides there, or add --copy-workshop to start from a copy of the workshop.`,
    );
  const files = new DeckFiles(dirname(file), onRead);
  const paths = { whole: 'index.html', short: 'short.html' };
  return readDeck({ file, workshop: WORKSHOP, files, paths }).catch((cause: NodeJS.ErrnoException) => {
    throw cause.syscall ? new Error(`Cannot read ${file}: ${causeOf(cause)}.`, { cause }) : cause;
  });
}
