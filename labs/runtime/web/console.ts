import { LAB_MARK } from '@/lib/exercise/lab';
import { print } from '../problem';

export type LabConsole = Record<string, (...values: unknown[]) => void>;

/** The stack of `origin` says which of the learner's lines led to the text. */
export type Write = (mark: string, text: string, origin: Error) => void;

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
export function createConsole(write: Write): LabConsole {
  return Object.fromEntries([
    ...Object.keys(console).map((method) => [method, () => {}]),
    ...Object.entries(MARK_OF).map(([method, mark]) => [
      method,
      (...values: unknown[]) => write(mark, values.map(print).join(' '), new Error()),
    ]),
  ]);
}

/**
 * The `console` that libraries get. The SDK prints one warning as many lines, and again for every request.
 * So warnings that are printed together become one, which is written only the first time.
 */
export function createLibraryConsole(write: Write): LabConsole {
  const written = new Set<string>();
  const lines: string[] = [];
  function flush(origin: Error): void {
    const text = lines.splice(0).join('\n');
    if (!written.has(text)) write(MARK_OF.warn, text, origin);
    written.add(text);
  }
  return {
    ...createConsole(write),
    warn(...values) {
      if (lines.push(values.map(print).join(' ')) === 1) void Promise.resolve(new Error()).then(flush);
    },
  };
}
