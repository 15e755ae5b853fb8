import type { ReactNode } from 'react';
import { pageContentOf, WRITERS } from '@/lib/trace/export/formats';
import { fileNameOf, type TraceFile } from '@/lib/trace/trace-file';
import { ExportBar, type Format } from './export-bar';
import { toSingleFile } from './single-file';
import { withStill } from './with-still';

interface FileExportsProps {
  file: TraceFile;
  /** The author is making a story for their docs, so the trace comes first and gets a still. */
  toEmbed?: boolean;
}

/** A trace file in each format, with its title and captions if it has them. */
export function FileExports({ file, toEmbed = false }: FileExportsProps): ReactNode {
  function write(format: Format): string | Promise<string> {
    if (format === 'html') return toSingleFile(pageContentOf(file));
    const text = WRITERS[format](file);
    return format === 'trace' && toEmbed ? withStill(text) : text;
  }
  return (
    <ExportBar
      name={fileNameOf(file)}
      initial={toEmbed ? 'trace' : 'svg'}
      captioned={Boolean(file.story?.steps.length)}
      write={write}
    />
  );
}
