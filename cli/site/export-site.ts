import { parseBasePath } from '@/scripts/base-path.mjs';
import { filesIn } from '@/scripts/files-in.mjs';
import type { Args } from '../args/read-args';
import { BASE_PATH, findSite, siteReaderFor } from './built-site';
import { writeFolder } from './write-folder';

/** Copies the site into a folder, and returns what to tell the user. */
export function exportSite({ values, positionals: [folder, ...extra] }: Args<'export'>): string {
  if (!folder || extra.length > 0) throw new Error('Name one folder to export to, such as static/wirewalk.');
  const base = parseBasePath(values.base ?? BASE_PATH);
  const files = filesIn(findSite());
  const target = writeFolder(folder, 'wirewalk-export.json', files, siteReaderFor(base));
  return `Wrote ${files.length} files to ${target}.
Embeds work from any folder. The lessons and slides work where it is served at ${base}/; for another path, export with --base.`;
}
