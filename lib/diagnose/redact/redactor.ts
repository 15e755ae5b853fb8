import type { Trace } from '../../trace/format';
import type { Context } from './json-values';
import { mapTexts } from './map-texts';
import { MIN_SECRET_CHARS } from './named';
import { Scanner } from './scan';
import { merge, type Span } from './span';
import { StandIns, type Redaction } from './stand-ins';
import { isNobody, isVocabulary, isWordLike } from './values';
import { WordSearch } from './word-search';

const LETTER = /[\p{L}\d]/u;

function anyOf(words: string[]): RegExp | undefined {
  const escaped = words
    .map((word) => word.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return escaped.length > 0 ? new RegExp(escaped.join('|'), 'gi') : undefined;
}

/** Learns the secrets of one trace, and then takes them out of it, or out of any text that quotes it. */
export class Redactor {
  /** Each one's kind. */
  readonly #secrets = new Map<string, string>();
  readonly #standIns = new StandIns();
  readonly #search: WordSearch;
  readonly #also: RegExp | undefined;
  readonly #scanner = new Scanner({
    kindOf: (text) => this.#secrets.get(text),
    findIn: (text) => this.#findKnown(text),
  });

  /** `also` are further words to take out, in any case. */
  constructor(
    private readonly source: Trace,
    also: string[] = [],
  ) {
    const scanner = new Scanner();
    mapTexts(source, (pieces, context) => {
      for (const { secret, kind, local } of scanner.scan(pieces.join(''), context))
        if (!local && !this.#secrets.has(secret)) this.#secrets.set(secret, kind);
      return pieces;
    });
    this.#search = new WordSearch(
      [...this.#secrets.keys()].filter(
        (secret) => secret.length >= MIN_SECRET_CHARS && !isVocabulary(secret) && !isNobody(secret),
      ),
    );
    this.#also = anyOf(also);
  }

  /** What has been taken out so far. */
  get redactions(): Redaction[] {
    return this.#standIns.redactions;
  }

  trace(): Trace {
    return mapTexts(this.source, (pieces, context) => this.#rewrite(pieces, context));
  }

  text(text: string): string {
    return this.#rewrite([text]).join('');
  }

  #findKnown(text: string): Span[] {
    const spans: Span[] = [];
    this.#search.search(text, (secret, start, end) => {
      const weak = isWordLike(secret);
      if (weak && (LETTER.test(text.charAt(start - 1)) || LETTER.test(text.charAt(end)))) return;
      spans.push({ start, end, secret, kind: this.#secrets.get(secret) as string, weak });
    });
    for (const { 0: word, index } of this.#also ? text.matchAll(this.#also) : [])
      spans.push({ start: index, end: index + word.length, secret: word, kind: 'word' });
    return spans;
  }

  /** A stand-in goes in the piece where its secret began. */
  #rewrite(pieces: string[], context?: Context): string[] {
    const whole = pieces.join('');
    const found = this.#scanner.scan(whole, context);
    if (found.length === 0) return pieces;
    const spans = merge(found);
    let [next, copied, end] = [0, 0, 0];
    return pieces.map((piece) => {
      end += piece.length;
      let text = '';
      for (let span; (span = spans[next]) && span.start < end; next++) {
        const { secret, kind } = span;
        text += whole.slice(copied, span.start);
        text += this.#standIns.replace({ secret, kind: this.#secrets.get(secret) ?? kind });
        copied = span.end;
      }
      text += whole.slice(copied, end);
      copied = Math.max(copied, end);
      return text;
    });
  }
}
