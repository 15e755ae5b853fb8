import { isObject } from '@/lib/protocol/jsonrpc/message';

export const HIDDEN = '[hidden]';
/** A shorter value, such as a tenant's name, may be part of any word, so it is hidden only where it stands alone. */
export const DISTINCT_CHARS = 8;

const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** The ways in which a server may write a value that it repeats. Some JSON libraries escape slashes. */
function formsOf(value: string): string[] {
  const inJson = JSON.stringify(value).slice(1, -1);
  return [value, inJson, inJson.replaceAll('/', '\\/'), encodeURIComponent(value)];
}

/** Takes known secrets out of text. */
export class HiddenValues {
  /** Longest first. */
  #values: string[] = [];
  #pattern: RegExp | undefined;

  add(values: string[]): void {
    this.#values = [...new Set([...this.#values, ...values.flatMap(formsOf)])].sort(
      (a, b) => b.length - a.length,
    );
    const patterns = this.#values.map((value) =>
      value.length < DISTINCT_CHARS ? `(?<!\\w)${escapeRegExp(value)}(?!\\w)` : escapeRegExp(value),
    );
    this.#pattern = patterns.length > 0 ? new RegExp(patterns.join('|'), 'g') : undefined;
  }

  /** A copy of some JSON, with the secrets gone from its keys and strings. */
  hide<T>(value: T): T {
    if (!this.#pattern) return value;
    if (typeof value === 'string') return value.replace(this.#pattern, HIDDEN) as T;
    if (Array.isArray(value)) return value.map((item) => this.hide(item)) as T;
    if (!isObject(value)) return value;
    return Object.fromEntries(Object.entries(value).map((pair) => this.hide(pair))) as T;
  }

  /** For a stream. `held` is the end of the text, if a secret may continue there. Put it before the next chunk. */
  hideInChunk(chunk: string): { text: string; held: string } {
    const text = this.hide(chunk);
    let cut = Math.max(0, text.length - (this.#values[0]?.length ?? 0));
    while (cut < text.length && !this.#values.some((value) => value.startsWith(text.slice(cut)))) cut++;
    return { text: text.slice(0, cut), held: text.slice(cut) };
  }
}
