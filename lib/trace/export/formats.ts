import type { Trace } from '../format';
import { readHistory } from '../history';
import type { Notes } from '../sequence';
import { toJsonl } from './jsonl';
import { toMermaid } from './mermaid';
import { toSvg } from './svg';

/** The forms in which the command and the page write a trace. */
export const WRITERS = {
  trace: (trace) => `${JSON.stringify(trace, null, 2)}\n`,
  jsonl: (trace) => toJsonl(readHistory(trace)),
  mermaid: (trace, notes) => toMermaid(readHistory(trace), notes),
  svg: (trace, notes) => toSvg(readHistory(trace), notes),
} satisfies Record<string, (trace: Trace, notes?: Notes) => string>;
