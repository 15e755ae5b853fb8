import type { History, Message } from '../trace/history';

/** One thing that the trace of an exercise must show. `Input` is what the run was given. */
export interface Goal<Input = void> {
  text: string;
  /** Throws a `Miss` that says what is lacking. It never sees the reader's text, so any answer that works will pass. */
  check(history: History, input: Input): void;
}

/** The packet that shows a miss, or a moment such as that of a mark. */
type Evidence = Message | { at: number };

export class Miss extends Error {
  constructor(
    why: string,
    readonly evidence?: Evidence,
  ) {
    // A quoted value that ends in a full stop also ends our sentence.
    super(why.replace(/([^.\s`][.?!]`)\.(?= |$)/g, '$1'));
  }
}

export function need(condition: unknown, why: string, evidence?: Evidence): asserts condition {
  if (!condition) throw new Miss(why, evidence);
}

export interface Verdict {
  text: string;
  /** Why the goal is not met, if it is not. A lab has several runs, and `run` is the one that shows it. */
  miss?: { why: string; packet?: number; at?: number; run?: number };
}

export function judge<Input>({ text, check }: Goal<Input>, history: History, input: Input): Verdict {
  try {
    check(history, input);
    return { text };
  } catch (error) {
    if (!(error instanceof Miss)) throw error;
    const { message: why, evidence } = error;
    if (!evidence || !('part' in evidence)) return { text, miss: { why, at: evidence?.at } };
    const at = Number.isFinite(evidence.endAt) ? evidence.endAt : evidence.at;
    return { text, miss: { why, packet: evidence.id, at } };
  }
}
