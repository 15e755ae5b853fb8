/** Chunks that have arrived and wait to be read. */
export class Inbox implements AsyncIterable<string> {
  readonly #chunks: string[] = [];
  #end: { error?: unknown } | undefined;
  #wake: (() => void) | undefined;

  put(chunk: string): void {
    this.#chunks.push(chunk);
    this.#wake?.();
  }

  /** With an `error`, the reader gets it after the chunks that are already here. */
  end(error?: unknown): void {
    this.#end ??= { error };
    this.#wake?.();
  }

  async *[Symbol.asyncIterator](): AsyncIterator<string> {
    for (;;) {
      const chunk = this.#chunks.shift();
      if (chunk !== undefined) yield chunk;
      else if (!this.#end) await new Promise<void>((resolve) => (this.#wake = resolve));
      else if (this.#end.error) throw this.#end.error;
      else return;
    }
  }
}
