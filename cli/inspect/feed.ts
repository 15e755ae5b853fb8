import { EventEmitter, once } from 'node:events';
import {
  withCalls,
  type Call,
  type Position,
  type Session,
  type Shared,
  type Update,
} from '@/lib/diagnose/live/messages';
import { shorten } from '@/lib/trace/describe';
import type { Entry } from '@/lib/trace/format';
import { fieldsOf } from '@/lib/trace/meaning/words';

/** A page that is far behind catches up in updates of about this size. */
const MOST_AT_ONCE = { entries: 40_000, chars: 10_000_000 };

/** How much traffic is kept. A packet is a message, a line of stderr, or a piece of a long one. */
export const LIMITS = { packets: 250_000, chars: 100_000_000 };

/** From a server's `serverInfo`, which may hold anything. */
export function nameIn(info: unknown): Pick<Session, 'name' | 'version'> {
  const textOf = (value: unknown): string | undefined =>
    typeof value === 'string' ? shorten(value) : undefined;
  return { name: textOf(fieldsOf(info).name), version: textOf(fieldsOf(info).version) };
}

/** All that the page is shown. Any number of pages can read it, each from its own position. */
export class Feed {
  #recording = 1;
  #version = 0;
  #entries: Entry[] = [];
  #calls: Call[] = [];
  readonly #shared: Shared;
  /** The version in which each call and each part of `#shared` last changed. */
  readonly #versions = new WeakMap<object, number>();
  readonly #changes = new EventEmitter().setMaxListeners(0);

  constructor(session: Session) {
    this.#shared = { session, offers: [], questions: [] };
  }

  get session(): Session {
    return this.#shared.session;
  }

  get entryCount(): number {
    return this.#entries.length;
  }

  add(entry: Entry): void {
    this.#entries.push(entry);
    this.#changes.emit('change');
  }

  share<Key extends keyof Shared>(key: Key, value: Shared[Key]): void {
    this.#shared[key] = value;
    this.#changed(value);
  }

  changeSession(change: Partial<Session>): void {
    this.share('session', { ...this.session, ...change });
  }

  showCall(call: Call): void {
    this.#calls = withCalls(this.#calls, [call]);
    this.#changed(call);
  }

  /** Drops the entries and the calls. */
  empty(): void {
    [this.#entries, this.#calls] = [[], []];
    this.#recording++;
    this.changeSession({ firstEntry: 0 });
  }

  /** Waits until there is something new, or until `signal` aborts. */
  async after({ recording, version, entryCount }: Position, signal: AbortSignal): Promise<Update> {
    if (recording === this.#recording && version === this.#version && entryCount === this.entryCount)
      await once(this.#changes, 'change', { signal }).catch(() => {});
    const same = recording === this.#recording;
    const isNew = (value: object): boolean => !same || (this.#versions.get(value) ?? 0) > version;
    const from = same ? entryCount : 0;
    const entries = this.#entriesFrom(from);
    return {
      position: { recording: this.#recording, version: this.#version, entryCount: from + entries.length },
      entries,
      calls: this.#calls.filter(isNew),
      ...Object.fromEntries(Object.entries(this.#shared).filter(([, value]) => isNew(value))),
    };
  }

  #entriesFrom(index: number): Entry[] {
    const entries = this.#entries.slice(index, index + MOST_AT_ONCE.entries);
    let chars = 0;
    const over = entries.findIndex((entry) => {
      if (entry.type !== 'sent') return false;
      const full = chars > MOST_AT_ONCE.chars;
      chars += entry.text.length;
      return full;
    });
    return over < 0 ? entries : entries.slice(0, over);
  }

  #changed(value: object): void {
    this.#versions.set(value, ++this.#version);
    this.#changes.emit('change');
  }
}
