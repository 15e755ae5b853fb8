import inspect from 'object-inspect';
import type { Problem } from '@/lib/exercise/lab';
import { shorten } from '@/lib/trace/describe';

/** Each of the learner's files runs under this folder's name, which is how a stack trace shows it. */
export const CODE_FOLDER = 'lab-code';

const FRAME = new RegExp(`${CODE_FOLDER}/([\\w.-]+):(\\d+):\\d+`, 'g');
/** The compiler turns an imported `z` into `_zod.z`, and the browser quotes that in its errors. */
const IMPORT_PREFIX = /(?<![\w.])_(zod|server|client|\w+js)\d*\./g;
const MAX_MESSAGE_CHARS = 600;

export type Place = Pick<Problem, 'file' | 'line'>;

/** A mistake that we found in the code ourselves. Its message is ready to show. */
export class CodeError extends Error {
  constructor(
    message: string,
    readonly place?: Place,
  ) {
    super(message);
  }
}

/** Whether JavaScript or the lab threw this error. Code throws other errors on purpose, to report a failure. */
export function isBug(error: unknown): boolean {
  return [TypeError, ReferenceError, RangeError, SyntaxError, CodeError].some(
    (kind) => error instanceof kind,
  );
}

/** The innermost line of an error's stack that is in one of `files`. */
export function placeOf(error: unknown, files: string[]): Place {
  const stack = error instanceof Error ? String(error.stack) : '';
  const frame = [...stack.matchAll(FRAME)].find(([, file = '']) => files.includes(file));
  return frame ? { file: frame[1], line: Number(frame[2]) } : {};
}

/** A value as a console would print it. */
export function print(value: unknown): string {
  if (typeof value === 'string') return value;
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  return inspect(value, { depth: 4 });
}

export function problemOf(error: unknown, files: string[], introduction = ''): Problem {
  const ours = error instanceof CodeError;
  return {
    message: shorten(
      ours ? error.message : introduction + print(error).replace(IMPORT_PREFIX, ''),
      MAX_MESSAGE_CHARS,
    ),
    ...((ours && error.place) || placeOf(error, files)),
  };
}
