import { isVocabulary } from '@/lib/diagnose/redact/values';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import type { Entry } from '@/lib/trace/format';
import type { Offer } from '@/lib/trace/offers';
import { givenValues, type Target } from '../connect/target';

const HIDDEN = '[hidden]';
/** A shorter value, such as a tenant's name, may be part of any word, so it is hidden only where it stands alone. */
const DISTINCT_CHARS = 8;

const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Keeps the values of `--header` and of the URL's query from the page, even where the server repeats them. */
export class Secrets {
  readonly #headers: string[];
  readonly #values: string[];
  readonly #pattern: RegExp | undefined;
  /** By exchange, the end of the last chunk, if a secret may continue in the next one. */
  readonly #held = new Map<number, string>();

  constructor(target: Target) {
    // A value such as `true` is hidden in its header. Hiding it everywhere would break the messages.
    const given = 'url' in target ? givenValues(target).filter((value) => !isVocabulary(value)) : [];
    this.#headers = 'url' in target ? Object.keys(target.headers) : [];
    this.#values = given
      .flatMap((value) => [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value)])
      .sort((a, b) => b.length - a.length);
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

  hideInOffer({ kind, name, description, schema, uri }: Offer): Offer {
    return {
      kind,
      name: this.hide(name),
      description: this.hide(description),
      schema: this.hide(schema),
      uri: this.hide(uri),
    };
  }

  hideInEntry(entry: Entry): Entry {
    if (entry.type === 'mark') return { ...entry, data: this.hide(entry.data) };
    if (entry.type !== 'sent' || entry.part === 'close') return entry;
    if (entry.part === 'chunk') return { ...entry, text: this.#hideInChunk(entry.exchange, entry.text) };
    const text = this.hide(entry.text);
    if (entry.part === 'response')
      return { ...entry, text, head: { ...entry.head, headers: this.hide(entry.head.headers) } };
    if (entry.part !== 'request') return { ...entry, text };
    const { method, url, headers } = entry.head;
    const shown = Object.entries(headers).map(([name, value]) => [
      name,
      this.#headers.includes(name) ? (/^(bearer|basic) /i.exec(value)?.[0] ?? '') + HIDDEN : this.hide(value),
    ]);
    return { ...entry, text, head: { method, url: this.hide(url), headers: Object.fromEntries(shown) } };
  }

  #hideInChunk(exchange: number, chunk: string): string {
    const text = this.hide((this.#held.get(exchange) ?? '') + chunk);
    const longest = this.#values[0]?.length ?? 0;
    let cut = Math.max(0, text.length - longest);
    while (cut < text.length && !this.#values.some((value) => value.startsWith(text.slice(cut)))) cut++;
    if (cut < text.length) this.#held.set(exchange, text.slice(cut));
    else this.#held.delete(exchange);
    return text.slice(0, cut);
  }
}
