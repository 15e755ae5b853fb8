import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Args } from '../args/read-args';
import { print } from '../terminal/output';
import { causeOf } from '../terminal/system-error';
import { WORKSHOP } from './open-deck';

function copyWorkshop(file: string): string {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, readFileSync(WORKSHOP), { flag: 'wx' });
  } catch (cause) {
    throw new Error(`Cannot write ${file}: ${causeOf(cause)}. Choose another name.`, { cause });
  }
  return `Wrote the workshop to ${file}. To present it, run "wirewalk slides ${file}".`;
}

/** Serves a deck, writes it as a folder, or starts one. */
export async function slides({ values, positionals: [file, ...extra] }: Args<'slides'>): Promise<void> {
  if (!file || extra.length > 0) throw new Error('Name one deck, such as talk.md.');
  const given = Object.keys(values).map((flag) => `--${flag}`);
  if (given.length > 1) throw new Error(`${given.join(' and ')} cannot be used together. Run one at a time.`);
  const { out, port } = values;
  if (out === '') throw new Error('Give --out a folder, such as public/talk.');

  if (values['copy-workshop']) return print(`${copyWorkshop(file)}\n`);
  if (out === undefined) {
    const url = await (await import('./serve-deck')).serveDeck(file, port);
    return print(
      `Your slides are at ${url}\nPress S there for the presenter window. They reload when you save ${file}.\n`,
    );
  }
  await print(`${await (await import('./export-deck')).exportDeck(file, out)}\n`);
  // A slide may have started Postgres, which would keep the process alive for a while.
  process.exit();
}
