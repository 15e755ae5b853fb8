import { LAB_MARK } from '@/lib/exercise/lab';
import { print } from '../problem';

export type Write = (mark: string, text: string) => void;

const MARK_OF = {
  log: LAB_MARK.log,
  info: LAB_MARK.log,
  debug: LAB_MARK.log,
  dir: LAB_MARK.log,
  table: LAB_MARK.log,
  warn: LAB_MARK.error,
  error: LAB_MARK.error,
  trace: LAB_MARK.error,
};

/** A `console` that passes each line to `write`. Its other methods, such as `time`, do nothing. */
export function createConsole(write: Write): Record<string, (...values: unknown[]) => void> {
  return Object.fromEntries([
    ...Object.keys(console).map((method) => [method, () => {}]),
    ...Object.entries(MARK_OF).map(([method, mark]) => [
      method,
      (...values: unknown[]) => write(mark, values.map(print).join(' ')),
    ]),
  ]);
}
