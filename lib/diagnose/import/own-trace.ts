import type { Trace } from '../../trace/format';
import { readTraceFile } from '../../trace/read';
import { readSavedReport } from '../saved-report';
import { CUT_END, type Importer } from './importer';
import { objectsWith } from './json-span';
import { LineCounter } from './lines';

const FIRST_RUN_ONLY =
  'This trace holds two runs side by side, and only the first was read. To check the second, save its "compared" object as a file.';

/**
 * A trace that Wirewalk wrote. An export carries its report, which counts lines as the original log did. Any other
 * trace is judged anew, so each entry is given its line in this file.
 */
export const ownTrace: Importer = {
  source: 'a Wirewalk trace',
  sign: /^[ \t{]{0,8}"format": ?"wirewalk-trace"|"type": ?"delivered",\s*"at":/m,
  read(text, report) {
    const [file] = objectsWith('format', text);
    if (!file || file.get('format')?.string !== 'wirewalk-trace') {
      throw new Error(
        'This looks like a Wirewalk trace that has lost its start, where its actors are listed.',
      );
    }
    const lines = new LineCounter(text, report);
    const list = file.get('entries');
    const starts: number[] = [];
    let end = (list?.start ?? 0) + 1;
    for (const entry of list?.items() ?? []) {
      if (!entry.whole) break;
      starts.push(lines.at(entry.start));
      end = entry.end;
    }
    const remarks = file.whole ? [] : [CUT_END];
    try {
      const {
        trace: first,
        comparison,
        story,
      } = readTraceFile(file.whole || !list ? file.text : `${text.slice(file.start, end)}]}`);
      const { report: saved, ...trace }: Trace & { report?: unknown } = first;
      if (comparison) remarks.push(FIRST_RUN_ONLY);
      const imported = { format: trace.format, trace, parsed: [], remarks, story };
      if (saved !== undefined) return { ...imported, saved: readSavedReport(saved, remarks) };
      for (const [index, entry] of trace.entries.entries())
        if (entry.type === 'sent' || entry.type === 'mark') entry.line = starts[index];
      return imported;
    } catch (cause) {
      throw new Error(`This trace cannot be read. ${(cause as Error).message}`, { cause });
    }
  },
};
