// Next fixes a site's base path as it builds. So the site is built for a made-up path, which is then
// replaced, and each spot is noted so that `wirewalk export --base` can replace it again.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesIn } from './files-in.mjs';

export const PLACEHOLDER = '/wirewalkbasepath';

/** A page carries React's payload in scripts of some 4 kB, and one may end in the middle of the path. */
const SEAM = String.raw`(?:"\]\)</script><script>self\.__next_f\.push\(\[1,")?`;
const ANY_PLACEHOLDER = new RegExp([...PLACEHOLDER].join(SEAM));

/** Next's router would fetch these payloads, but our links are plain anchors. A static host needs only `404.html`. */
const NEVER_FETCHED = /(^|\/)(index|__next\.[^/]*)\.txt$|^(404|_not-found)\//;

/** React's payload gives a long text's length in front of it, which a path of another length would falsify. */
function isInCountedText(text) {
  return [...text.matchAll(/[\da-f]:T([\da-f]+),/g)].some(({ 0: head, 1: length, index }) =>
    text.slice(index, index + head.length + parseInt(length, 16)).includes(PLACEHOLDER),
  );
}

/** Copies the site for `base`. Returns the offsets, in bytes, at which each file has that path. */
export function placeSite(from, to, base) {
  rmSync(to, { recursive: true, force: true });
  const spots = {};
  for (const file of filesIn(from)) {
    // In Latin-1 a character is a byte, so any file survives.
    const text = readFileSync(join(from, file), 'latin1');
    const pieces = text.split(ANY_PLACEHOLDER);
    const placed = pieces.join(base);
    if (placed.includes(PLACEHOLDER.slice(1)) || (file.endsWith('.txt') && isInCountedText(text)))
      throw new Error(`${file} has the base path in a form that cannot be replaced.`);
    if (NEVER_FETCHED.test(file)) continue;
    let offset = -base.length;
    if (pieces.length > 1)
      spots[file] = pieces.slice(0, -1).map(({ length }) => (offset += base.length + length));
    mkdirSync(dirname(join(to, file)), { recursive: true });
    writeFileSync(join(to, file), placed, 'latin1');
  }
  return spots;
}
