import type { Clock } from '../protocol/clock';
import {
  TRACE_VERSION,
  type Actor,
  type Entry,
  type Link,
  type MarkData,
  type Packet,
  type Trace,
} from '../trace/format';

export type Tap = Pick<Recorder, 'sent' | 'ended' | 'closed'>;

/** The tap: it writes the trace as a run goes. */
export class Recorder {
  readonly actors: Actor[] = [];
  entries: Entry[] = [];
  /** When each packet that is on its way should arrive. */
  readonly due = new Map<number, number>();
  readonly #links = new Map<string, Link>();
  readonly #listeners: (() => void)[] = [];
  #lastId = 0;

  constructor(private readonly clock: Clock) {}

  onEntry(listener: () => void): void {
    this.#listeners.push(listener);
  }

  linked(link: Link): void {
    this.#links.set(`${link.from} ${link.to} ${link.transport}`, link);
  }

  /** Returns the packet's id. */
  sent(exchange: number, from: string, to: string, packet: Packet, flightMs: number): number {
    this.#write({
      type: 'sent',
      at: this.clock.now(),
      id: ++this.#lastId,
      exchange,
      from,
      to,
      ...packet,
    });
    this.due.set(this.#lastId, this.clock.now() + flightMs);
    return this.#lastId;
  }

  ended(id: number, type: 'delivered' | 'dropped'): void {
    this.due.delete(id);
    this.#write({ type, at: this.clock.now(), id });
  }

  closed(exchange: number, by: 'server' | 'client' | 'network'): void {
    this.#write({ type: 'closed', at: this.clock.now(), exchange, by });
  }

  mark(actor: string, name: string, data?: MarkData): void {
    this.#write({ type: 'mark', at: this.clock.now(), actor, name, ...(data && { data }) });
  }

  snapshot(): Trace {
    return {
      format: 'wirewalk-trace',
      version: TRACE_VERSION,
      actors: [...this.actors],
      ...(this.#links.size > 0 && { links: [...this.#links.values()] }),
      entries: [...this.entries],
    };
  }

  #write(entry: Entry): void {
    this.entries.push(entry);
    for (const listener of this.#listeners) listener();
  }
}
