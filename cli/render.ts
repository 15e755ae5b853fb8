import { extname } from 'node:path';
import { readDataScript } from '@/components/ui/load-script';
import { decodeLog } from '@/lib/diagnose/import/decode';
import { pageContentOf, WRITERS } from '@/lib/trace/export/formats';
import { toHtml } from '@/lib/trace/export/html';
import { readTraceFile } from '@/lib/trace/read';
import type { TraceFile } from '@/lib/trace/trace-file';
import type { Args } from './args/read-args';
import { readInput } from './check/read-input';
import { readSiteFile } from './site/built-site';
import { replaceFile } from './story/files';
import { printableLines } from './terminal/printable';

function toPage(file: TraceFile): string {
  const player = readDataScript(String(readSiteFile('embed/single-file.js'))) as string;
  return toHtml(player, pageContentOf(file));
}

/** Writes a trace file as a page or a picture, and returns the line to print. */
export async function render({ values: { out, animate }, positionals }: Args<'render'>): Promise<string> {
  const [path, ...extra] = positionals;
  if (!path || extra.length > 0) throw new Error('Name one trace file to render, or - for standard input.');
  const extension = extname(out ?? '').toLowerCase();
  if (!out || !['.html', '.svg'].includes(extension))
    throw new Error('Name the file to write with --out. It must end in .html or .svg.');
  if (animate && extension !== '.svg')
    throw new Error('--animate is for an .svg file. An HTML file always plays.');

  const bytes = await readInput(path);
  let file: TraceFile;
  try {
    file = readTraceFile(decodeLog(bytes));
  } catch (cause) {
    throw new Error(
      `${path} is not a trace that can be shown. ${(cause as Error).message} To make one, use "wirewalk story", or "wirewalk check --export" on a log.`,
      { cause },
    );
  }
  const text = extension === '.html' ? toPage(file) : WRITERS[animate ? 'animated-svg' : 'svg'](file);
  replaceFile(out, text);
  return printableLines([`Wrote ${out}.`]);
}
