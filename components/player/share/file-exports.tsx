import type { ReactNode } from 'react';
import { pageContentOf, WRITERS } from '@/lib/trace/export/formats';
import { fileNameOf, type TraceFile } from '@/lib/trace/trace-file';
import { ExportBar, type Format } from './export-bar';
import { toSingleFile } from './single-file';

/** A trace file in each format, with its title and captions if it has them. */
export function FileExports({ file, initial }: { file: TraceFile; initial?: Format }): ReactNode {
  return (
    <ExportBar
      name={fileNameOf(file)}
      initial={initial}
      captioned={Boolean(file.story?.steps.length)}
      write={(format) => (format === 'html' ? toSingleFile(pageContentOf(file)) : WRITERS[format](file))}
    />
  );
}
