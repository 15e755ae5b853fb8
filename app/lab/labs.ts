import { readFileSync } from 'node:fs';
import { PLAYGROUND, type LabInfo } from '@/lib/exercise/lab';

/** `scripts/labs.mjs` writes this file before the site is built. */
function readAll(): LabInfo[] {
  return JSON.parse(readFileSync('dist/labs.json', 'utf8'));
}

/** The labs, in the order of the course. */
export function readLabs(): LabInfo[] {
  return readAll().filter(({ id }) => id !== PLAYGROUND);
}

export function readPlayground(): LabInfo {
  return readAll().find(({ id }) => id === PLAYGROUND) as LabInfo;
}
