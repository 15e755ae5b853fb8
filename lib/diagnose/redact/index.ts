import type { Trace } from '../../trace/format';
import { Redactor } from './redactor';
import type { Redaction } from './stand-ins';

export type { Redaction };

/** A copy of the trace that is fit to share. `also` are further words to take out. */
export function redact(trace: Trace, also: string[] = []): { trace: Trace; redactions: Redaction[] } {
  const redactor = new Redactor(trace, also);
  return { trace: redactor.trace(), redactions: redactor.redactions };
}
