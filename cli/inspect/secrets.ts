import { isVocabulary } from '@/lib/diagnose/redact/values';
import type { Entry } from '@/lib/trace/format';
import type { Offer } from '@/lib/trace/offers';
import { HIDDEN, HiddenValues } from '../connect/hidden-values';
import { givenValues, type Target } from '../connect/target';

/** Keeps the values of `--header` and of the URL's query from the page, even where the server repeats them. */
export class Secrets extends HiddenValues {
  readonly #headers: string[];
  /** By exchange, the end of the last chunk, if a secret may continue in the next one. */
  readonly #held = new Map<number, string>();

  constructor(target: Target) {
    super();
    // A value such as `true` is hidden in its header. Hiding it everywhere would break the messages.
    if ('url' in target) this.add(givenValues(target).filter((value) => !isVocabulary(value)));
    this.#headers = 'url' in target ? Object.keys(target.headers) : [];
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
    const { text, held } = this.hideInChunk((this.#held.get(exchange) ?? '') + chunk);
    if (held) this.#held.set(exchange, held);
    else this.#held.delete(exchange);
    return text;
  }
}
