import { EventEmitter, once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Entry, Link, Protocol, Sent, Trace } from '@/lib/trace/format';
import { TRACE_VERSION } from '@/lib/trace/format';
import { historyReader, type History, type Message } from '@/lib/trace/history';
import { fits, type Selector } from '@/lib/trace/select';
import { Tap } from '../connect/tap';

/** A figure of more would not be read, and a trace of more would not open everywhere. */
const LIMITS = { packets: 10_000, chars: 20_000_000 };
/** No two packets share a moment, so that a step can stop between them. */
export const TICK_MS = 0.001;

const END_OF_EVENT = /(?:\r\n|\r(?!\n|$)|\n){2}/g;
const END_OF_LINE = /\n/g;

/**
 * A story's traffic, with one packet for each line or event. How a pipe or a socket cuts its text differs from run
 * to run, and selectors, steps and `--check` all need whole messages.
 */
export class Recording {
  readonly tap = new Tap(undefined, LIMITS);
  readonly #entries: Entry[] = [];
  readonly #unfinished = new Map<number, string>();
  readonly #changes = new EventEmitter();
  readonly #readHistory = historyReader();
  #history: History | undefined;
  #at = -TICK_MS;
  #lastId = 0;

  constructor(private readonly link: { transport: Link['transport']; protocol: Protocol }) {
    this.tap.subscribe((entry) => {
      if (entry.type === 'sent') for (const text of this.#wholeTexts(entry)) this.#add(entry, text);
      if (entry.type === 'closed') this.#entries.push({ ...entry, at: this.#at });
      this.#history = undefined;
      this.wake();
    });
  }

  /** Ids count up, so this marks a moment in the recording. */
  get lastId(): number {
    return this.#lastId;
  }

  get trace(): Trace {
    return {
      format: 'wirewalk-trace',
      version: TRACE_VERSION,
      actors: [
        { id: 'client', name: 'Client', role: 'client' },
        { id: 'server', name: 'Server', role: 'server' },
      ],
      links: [{ from: 'client', to: 'server', ...this.link }],
      entries: this.#entries,
    };
  }

  get history(): History {
    return (this.#history ??= this.#readHistory(this.trace));
  }

  /** The messages after the one with the id `afterId` that fit. */
  select(selector: Selector, afterId = 0): Message[] {
    const { history } = this;
    return history.messages.slice(afterId).filter((message) => fits(history, message, selector));
  }

  /** Makes `until` look again, after a change that is not in the trace. */
  wake(): void {
    this.#changes.emit('change');
  }

  /** Resolves with the first value that `look` gives. It looks again after each change. */
  async until<T>(look: () => T | undefined): Promise<T> {
    for (;;) {
      // The client gets a turn to act on a message before the message is judged.
      await nextTurn();
      const found = look();
      if (found !== undefined) return found;
      await once(this.#changes, 'change');
    }
  }

  #wholeTexts(packet: Sent): string[] {
    const end =
      packet.part === 'chunk'
        ? END_OF_EVENT
        : packet.part === 'data' && packet.stream === 'stdout' && END_OF_LINE;
    if (!end) return [packet.text];
    const text = (this.#unfinished.get(packet.exchange) ?? '') + packet.text;
    const ends = [0, ...Array.from(text.matchAll(end), (found) => found.index + found[0].length)];
    this.#unfinished.set(packet.exchange, text.slice(ends.at(-1)));
    return ends.slice(1).map((stop, index) => text.slice(ends[index], stop));
  }

  #add(packet: Sent, text: string): void {
    if (this.#lastId > LIMITS.packets) return this.tap.overflow();
    const id = ++this.#lastId;
    const at = (this.#at = Number(Math.max(packet.at, this.#at + TICK_MS).toFixed(3)));
    const [from, to] = packet.from === 'client' ? ['client', 'server'] : ['server', 'client'];
    this.#entries.push({ ...packet, at, id, from, to, text, line: undefined } as Sent, {
      type: 'delivered',
      at,
      id,
    });
  }
}
