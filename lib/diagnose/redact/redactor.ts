import type { Entry, Trace } from '../../trace/format';
import { wireText } from '../../trace/http-text';
import type { Context } from './json-values';
import { mapTexts } from './map-texts';
import { MIN_SECRET_CHARS } from './named';
import { anyOf, entriesAbout, wordsIn } from './related';
import { Scanner } from './scan';
import { merge, type Span } from './span';
import { StandIns, type Redaction } from './stand-ins';
import { isNobody, isVocabulary, isWordLike } from './values';
import { WordSearch } from './word-search';

const LETTER = /[\p{L}\d]/u;
/** Past either of these, reading the whole trace once is cheaper than searching it again. */
const MAX_SEARCHES = 12;
const MAX_SEARCHED_WORDS = 1000;
/** A longer secret is a key file or a blob, and is found by its own look wherever it stands. */
const MAX_KNOWN_CHARS = 2000;
/** A log can hold millions of hashes. The rest are taken out where they stand, and not looked for elsewhere. */
const MAX_KNOWN_GUESSES = 20_000;

/** The redactors of one trace number its secrets alike, so that an export's quotes agree with its messages. */
const NUMBERS = new WeakMap<Trace, Map<string, number>>();

/**
 * Takes the secrets of one trace out of it, or out of any text that quotes it. A value that is a secret in one
 * place goes from every place, so the redactor first learns from the trace: for a quote, only from the entries
 * that have the quote's words.
 */
export class Redactor {
  readonly #secrets = new Map<string, Pick<Span, 'kind' | 'guessed'>>();
  #standIns: StandIns;
  readonly #also: RegExp | undefined;
  readonly #learner = new Scanner();
  readonly #searched = new Set<string>();
  #searches = 0;
  #guesses = 0;
  #knowsAll = false;
  /** These two are made anew once more has been learnt. */
  #search: WordSearch | undefined;
  #scanner: Scanner | undefined;

  /** `also` are further words to take out, in any case. */
  constructor(
    private readonly source: Trace,
    also: string[] = [],
  ) {
    const numbers = NUMBERS.get(source) ?? new Map<string, number>();
    NUMBERS.set(source, numbers);
    this.#standIns = new StandIns(numbers);
    const words = also.map((word) => word.trim()).filter(Boolean);
    this.#also = anyOf(
      words.sort((a, b) => b.length - a.length),
      'gi',
    );
  }

  /** What has been taken out so far. */
  get redactions(): Redaction[] {
    return this.#standIns.redactions;
  }

  trace(): Trace {
    this.#learnAll();
    return mapTexts(this.source, (pieces, context) => this.#rewrite(pieces, context));
  }

  /** Some of the trace's entries, without the secrets that any of the trace gives away. It starts `redactions` anew. */
  excerpt(part: Trace): Trace {
    this.#standIns = new StandIns(NUMBERS.get(this.source) as Map<string, number>);
    this.#learnFrom(part.entries);
    this.prepareFor(part.entries.flatMap((entry) => (entry.type === 'sent' ? wireText(entry) : [])));
    return mapTexts(part, (pieces, context) => this.#rewrite(pieces, context));
  }

  text(text: string): string {
    this.prepareFor([text]);
    return this.withoutSearch(text);
  }

  /** Takes out only what the text itself gives away, and the secrets that are known already. */
  withoutSearch(text: string, context?: Context): string {
    return this.#rewrite([text], context).join('');
  }

  /** Whether `withoutSearch` would change any of these. */
  findsIn(texts: string[], context?: Context): boolean {
    return texts.some((text) => this.#scan(text, context).length > 0);
  }

  /** Learns what `text` will need for all of these, in one search of the trace. */
  prepareFor(texts: string[]): void {
    for (const text of texts) this.#learn(text);
    if (this.#knowsAll) return;
    const words = [...new Set(texts.flatMap(wordsIn))].filter((word) => !this.#searched.has(word));
    if (words.length === 0) return;
    if (++this.#searches > MAX_SEARCHES || words.length > MAX_SEARCHED_WORDS) return this.#learnAll();
    for (const word of words) this.#searched.add(word);
    this.#learnFrom(entriesAbout(words, this.source.entries));
  }

  #learnAll(): void {
    if (!this.#knowsAll) this.#learnFrom(this.source.entries);
    this.#knowsAll = true;
  }

  #learnFrom(entries: Entry[]): void {
    mapTexts({ ...this.source, entries }, (pieces, context) => {
      this.#learn(pieces.join(''), context);
      return pieces;
    });
  }

  #learn(text: string, context?: Context): void {
    for (const { secret, kind, local, guessed } of this.#learner.scan(text, context)) {
      const known = this.#secrets.get(secret);
      if (local || secret.length > MAX_KNOWN_CHARS || (known && (guessed || !known.guessed))) continue;
      if (guessed && (secret.length > 100 || ++this.#guesses > MAX_KNOWN_GUESSES)) continue;
      this.#secrets.set(secret, { kind, guessed });
      this.#search = this.#scanner = undefined;
    }
  }

  #scan(text: string, context?: Context): readonly Span[] {
    this.#scanner ??= new Scanner({
      kindOf: (whole) => this.#secrets.get(whole)?.kind,
      findIn: (plain) => this.#findKnown(plain),
    });
    return this.#scanner.scan(text, context);
  }

  #findKnown(text: string): Span[] {
    const spans: Span[] = [];
    this.#search ??= new WordSearch(
      [...this.#secrets.keys()].filter(
        (secret) => secret.length >= MIN_SECRET_CHARS && !isVocabulary(secret) && !isNobody(secret),
      ),
    );
    this.#search.search(text, (secret, start, end) => {
      const weak = isWordLike(secret);
      if (weak && (LETTER.test(text.charAt(start - 1)) || LETTER.test(text.charAt(end)))) return;
      spans.push({ start, end, secret, weak, ...(this.#secrets.get(secret) as Pick<Span, 'kind'>) });
    });
    for (const { 0: word, index } of this.#also ? text.matchAll(this.#also) : [])
      spans.push({ start: index, end: index + word.length, secret: word, kind: 'word' });
    return spans;
  }

  /** A stand-in goes in the piece where its secret began. */
  #rewrite(pieces: string[], context?: Context): string[] {
    const whole = pieces.join('');
    const found = this.#scan(whole, context);
    if (found.length === 0) return pieces;
    const spans = merge(found);
    let [next, copied, end] = [0, 0, 0];
    return pieces.map((piece) => {
      end += piece.length;
      let text = '';
      for (let span; (span = spans[next]) && span.start < end; next++) {
        const { secret, kind } = span;
        text += whole.slice(copied, span.start);
        text += this.#standIns.replace({ secret, kind: this.#secrets.get(secret)?.kind ?? kind });
        copied = span.end;
      }
      text += whole.slice(copied, end);
      copied = Math.max(copied, end);
      return text;
    });
  }
}
