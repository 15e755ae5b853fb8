import type { Trace } from '../../trace/format';

/** One secret, wherever it stood. */
export interface Redaction {
  /** Such as `bearer token` or `home folder`. */
  kind: string;
  before: string;
  after: string;
  times: number;
}

/** A copy of the trace that is fit to share. `also` are further words to take out. */
export function redact(trace: Trace, also: string[] = []): { trace: Trace; redactions: Redaction[] } {
  throw new Error(`${trace.format} ${also}`);
}
