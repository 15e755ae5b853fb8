import { count } from '@/lib/trace/describe';
import { parseBasePath } from '@/scripts/base-path.mjs';
import type { Args } from '../args/read-args';
import { BASE_PATH, siteFiles, siteReaderFor } from './built-site';
import { findEmbedParts, withContents, type EmbedParts } from './embed-parts';
import { writeFolder } from './write-folder';

function describeParts({ demos, labs, files }: EmbedParts): string {
  const postgres = files.some((file) => file.startsWith('pglite/'))
    ? ' Most of its size is Postgres, which a demo uses.'
    : '';
  return `It has the embed, which shows any trace, with ${count(demos.length, 'demo')} and ${count(labs.length, 'lab')}. It works from any folder.${postgres}`;
}

/** Copies the site, or only the embed, into a folder, and returns what to tell the user. */
export function exportSite({ values, positionals: [folder, ...extra] }: Args<'export'>): string {
  if (!folder || extra.length > 0) throw new Error('Name one folder to export to, such as static/wirewalk.');
  const base = parseBasePath(values.base ?? BASE_PATH);
  const parts =
    (values.demos ?? values.labs) === undefined ? undefined : findEmbedParts(values.demos, values.labs);
  const files = parts?.files ?? siteFiles();
  const read = siteReaderFor(base);
  const target = writeFolder(folder, 'wirewalk-export.json', files, (file) =>
    parts ? withContents(parts, file, read(file)) : read(file),
  );
  const advice = parts
    ? describeParts(parts)
    : `Embeds work from any folder. The lessons and slides work where it is served at ${base}/; for another path, export with --base.\nIf you need only embeds, --demos writes far less.`;
  return `Wrote ${files.length} files to ${target}.\n${advice}`;
}
