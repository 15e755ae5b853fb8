import type { Span } from './span';

/** One secret, wherever it stood. */
export interface Redaction {
  /** Such as `bearer token` or `home folder`. */
  kind: string;
  before: string;
  after: string;
  times: number;
}

/** The rules draw no conclusion from a value that says "redacted". They compare these kinds, for which a stand-in serves as well. */
const COMPARED = ['session id', 'request state', 'tool argument', 'bearer token'];

/** Finds what `standIn` writes. */
export const STAND_IN = /\b(?:9990\d{4}|eyJ-hidden\.jwt\.\d+|(?:hidden|redacted)(?:-[a-z]+)*-\d+)\b/g;

/** Needs no escape in JSON, a URL, a header or a tool's name, and says nothing of the secret but its kind. */
function standIn(kind: string, secret: string, number: number): string {
  // It may have been a JSON number.
  if (/^\d+$/.test(secret)) return `9990${String(number).padStart(4, '0')}`;
  if (kind === 'email address') return `redacted-${number}@example.com`;
  if (/^eyJ[\w-]+\.[\w-]+\./.test(secret) && !/[^!-~]/.test(secret)) return `eyJ-hidden.jwt.${number}`;
  const words = [
    COMPARED.includes(kind) ? 'hidden' : 'redacted',
    ...(kind === 'home folder' ? 'user' : kind).toLowerCase().split(' '),
    number,
  ];
  // A session id with a character that the protocol forbids keeps that fault.
  return words.join(kind === 'session id' && /[^!-~]/.test(secret) ? ' ' : '-');
}

/** Gives each secret a stand-in of its own, and always the same one. */
export class StandIns {
  readonly #given = new Map<string, Redaction>();

  /** `numbers` holds each secret's number, and gains those that are new. */
  constructor(private readonly numbers: Map<string, number>) {}

  get redactions(): Redaction[] {
    return [...this.#given.values()];
  }

  replace({ kind, secret }: Pick<Span, 'kind' | 'secret'>): string {
    let redaction = this.#given.get(secret);
    if (!redaction) {
      const number = this.numbers.get(secret) ?? this.numbers.size + 1;
      this.numbers.set(secret, number);
      redaction = { kind, before: secret, after: standIn(kind, secret, number), times: 0 };
      this.#given.set(secret, redaction);
    }
    redaction.times++;
    return redaction.after;
  }
}
