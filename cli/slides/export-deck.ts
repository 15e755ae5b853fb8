import { join } from 'node:path';
import { piecesOf } from '@/components/slides/deck';
import { siteReaderFor } from '../site/built-site';
import { writeFolder } from '../site/write-folder';
import { openDeck } from './open-deck';
import { pagesOf, siteFilesFor } from './page';

/** A folder has no lessons or endpoints, so its slides send the room to where `wirewalk serve` runs. */
const LOCAL_SITE = 'http://127.0.0.1:3000';

/** Writes a deck as a static folder, and returns what to tell the user. */
export async function exportDeck(file: string, folder: string): Promise<string> {
  const cuts = await openDeck(file);
  const [deck] = cuts;
  const pages = pagesOf(cuts.map((cut) => ({ ...cut, site: cut.site ?? LOCAL_SITE })));
  const readSite = siteReaderFor('');
  // The pages come last, so that none is there before the files that it needs.
  const names = [...siteFilesFor(deck), ...pages.keys()];
  const target = writeFolder(folder, 'wirewalk-slides.json', names, (name) =>
    pages.has(name) ? Buffer.from(pages.get(name) ?? '') : readSite(name),
  );
  const namesSite = piecesOf(deck.slides.flatMap(({ body }) => body)).some(({ tag }) =>
    ['Address', 'Origin'].includes(tag),
  );
  return [
    `Wrote ${deck.slides.length === 1 ? '1 slide' : `${deck.slides.length} slides`} to ${target}.`,
    `Open ${join(folder, 'index.html')}, or publish the folder at any path.`,
    ...(namesSite && !deck.site
      ? [
          `Some slides send the room to ${LOCAL_SITE}, where "wirewalk serve" runs. For another address, set "site" in the deck’s front matter.`,
        ]
      : []),
  ].join('\n');
}
