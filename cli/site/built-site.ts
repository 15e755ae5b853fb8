import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { filesIn } from '@/scripts/files-in.mjs';

/** Fixed when the command is built, together with the site. */
export const BASE_PATH = process.env.WIREWALK_BASE_PATH ?? '';

/**
 * The folder of the built site, with a separator at its end. A clone has `out/`. A package has the copy from
 * `scripts/pack-site.mjs`, in which most files are gzipped, so use `siteFiles` and `readSiteFile` to read it.
 */
export function findSite(): string {
  const folder = ['../out/', 'site/']
    .map((path) => fileURLToPath(new URL(path, import.meta.url)))
    .find((path) => existsSync(`${path}404.html`) || existsSync(`${path}404.html.gz`));
  if (!folder) throw new Error('The site has not been built. Run "npm run build".');
  return folder;
}

/** The path of each of the site's files, such as `embed/boot.js`. */
export function siteFiles(): string[] {
  return filesIn(findSite()).map((file) => file.replace(/\.gz$/, ''));
}

export function readSiteFile(file: string): Buffer {
  const path = findSite() + file;
  return existsSync(path) ? readFileSync(path) : gunzipSync(readFileSync(`${path}.gz`));
}

/** Reads the site's files as they would be, had it been built for `base`. */
export function siteReaderFor(base: string): (file: string) => Buffer {
  // Where each file has the base path, as `scripts/place-site.mjs` noted.
  const spots = JSON.parse(readFileSync(new URL('wirewalk-spots.json', import.meta.url), 'utf8')) as Record<
    string,
    number[]
  >;
  return (file) => {
    const bytes = readSiteFile(file);
    let from = 0;
    const pieces = (spots[file] ?? []).flatMap((spot) => {
      const before = bytes.subarray(from, spot);
      from = spot + BASE_PATH.length;
      return [before, Buffer.from(base)];
    });
    return Buffer.concat([...pieces, bytes.subarray(from)]);
  };
}
