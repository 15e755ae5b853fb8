import { mapTexts } from '@/lib/diagnose/redact/map-texts';
import { Redactor } from '@/lib/diagnose/redact/redactor';
import { STAND_IN } from '@/lib/diagnose/redact/stand-ins';
import type { Trace } from '@/lib/trace/format';
import { givenValues, PLAIN_HEADERS, type Target } from '../connect/target';
import { LocalPaths } from './local-paths';

export interface Redacted {
  trace: Trace;
  /** For any other text that goes with the trace. */
  hide(text: string): string;
  /** How many values of each kind have been taken out so far. */
  takenOut(): Map<string, number>;
}

/** Takes out secrets, the values given on the command line, and this computer's paths. */
export function redact(recorded: Trace, target: Target): Redacted {
  const paths = new LocalPaths();
  const redactor = new Redactor(
    mapTexts(recorded, (pieces) => pieces.map((piece) => paths.hide(piece))),
    'url' in target ? givenValues(target) : [],
  );
  const trace = redactor.trace();
  // A very short value cannot be looked for in all text, but it still goes from its own header.
  const given = Object.keys('url' in target ? target.headers : {}).filter(
    (name) => !PLAIN_HEADERS.includes(name),
  );
  const short = new Set<string>();
  for (const entry of trace.entries)
    if (entry.type === 'sent' && entry.part === 'request')
      for (const name of given)
        if (entry.head.headers[name]?.search(STAND_IN) === -1) {
          entry.head.headers[name] = 'redacted';
          short.add(name);
        }
  return {
    trace,
    hide: (text) => redactor.text(paths.hide(text)),
    takenOut() {
      const counts = new Map<string, number>();
      const kinds = [
        ...redactor.redactions.map(({ kind }) => (kind === 'word' ? 'command-line value' : kind)),
        ...Array.from(short, () => 'command-line value'),
        ...Array.from(paths.found, () => 'local path'),
      ];
      for (const kind of kinds) counts.set(kind, (counts.get(kind) ?? 0) + 1);
      return counts;
    },
  };
}
