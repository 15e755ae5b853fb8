/** Something wrong in a deck, which its author can fix. */
export class Mistake extends Error {
  constructor(
    readonly line: number,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

function onLine(line: number, cause: unknown): Mistake {
  return cause instanceof Mistake ? cause : new Mistake(line, (cause as Error).message, { cause });
}

/** Gives a line to whatever `work` throws or rejects with, unless it has one. */
export function atLine<T>(line: number, work: () => T): T {
  try {
    const result = work();
    return result instanceof Promise
      ? (result.catch((cause: unknown) => Promise.reject(onLine(line, cause))) as T)
      : result;
  } catch (cause) {
    throw onLine(line, cause);
  }
}

/** Puts the file and line in front of a mistake's message, in the form that editors and terminals link. */
export function rethrowIn(file: string, cause: unknown): never {
  throw cause instanceof Mistake ? new Error(`${file}:${cause.line}: ${cause.message}`, { cause }) : cause;
}
