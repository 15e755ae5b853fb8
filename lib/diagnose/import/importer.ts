import type { Imported } from './trace-builder';

/** Is told how much of a log has been read, from 0 to 1. */
export type Report = (share: number) => void;

export interface Importer {
  /** What it reads, as it would stand in a sentence. */
  source: string;
  /** Text that only this kind of log has. It is looked for in a sample. */
  sign: RegExp;
  /** `text` has had its wrapping blanked out, and its lines end in LF. A trace with no entries lets the next importer try. */
  read(text: string, report: Report): Imported;
}

export const CUT_START = 'The log starts in the middle of an entry, which was left out.';
export const CUT_END = 'The log ends in the middle of an entry. What was cut short was left out.';
export const NO_SENDERS =
  'The log does not say who sent each message, so that was worked out from methods and ids.';
