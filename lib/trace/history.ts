import { wireText } from './http-text';
import {
  MARK,
  NETWORK,
  type Entry,
  type Actor,
  type Link,
  type Mark,
  type MarkData,
  type Sent,
  type Trace,
} from './format';

/** A packet with its fate. */
export type Message = Sent & {
  /** When it arrived or was lost. `Infinity` if the trace ends first. */
  endAt: number;
  dropped: boolean;
  /** Its place among the trace's entries. */
  order: number;
  /** Feed events that its receiver took from it. */
  carried: number[];
};

export interface Exchange {
  request: Message & { part: 'request' };
  /** The response and its chunks. */
  replies: Message[];
  /** When the server stopped holding it. `Infinity` if it still does. */
  closedAt: number;
  closedBy?: 'server' | 'client' | 'network';
}

export type OrderedMark = Mark & { order: number };

/** A trace with its entries paired up, which is what views and measures read. */
export interface History {
  actors: Actor[];
  messages: Message[];
  exchanges: Map<number, Exchange>;
  marks: OrderedMark[];
  links?: Link[];
  untimed?: true;
}

export function readHistory(trace: Trace): History {
  return historyReader()(trace);
}

/** For a trace that only grows. Each call reads the new entries, and keeps the messages that are already parsed. */
export function historyReader(): (trace: Trace) => History {
  const messages = new Map<number, Message>();
  const exchanges = new Map<number, Exchange>();
  const marks: OrderedMark[] = [];
  const lastHeard = new Map<string, Message>();
  let taken = 0;

  function take(entry: Entry, order: number): void {
    if (entry.type === 'sent') {
      const message: Message = { ...entry, endAt: Infinity, dropped: false, order, carried: [] };
      messages.set(entry.id, message);
      if (message.part === 'request')
        exchanges.set(entry.exchange, { request: message, replies: [], closedAt: Infinity });
      else if (message.part === 'response' || message.part === 'chunk')
        exchanges.get(entry.exchange)?.replies.push(message);
    } else if (entry.type === 'mark') {
      marks.push({ ...entry, order });
      if (entry.name === MARK.received) lastHeard.get(entry.actor)?.carried.push(Number(entry.data?.id));
    } else if (entry.type === 'closed') {
      const exchange = exchanges.get(entry.exchange);
      if (exchange) Object.assign(exchange, { closedAt: entry.at, closedBy: entry.by });
    } else {
      const message = messages.get(entry.id);
      if (!message) return;
      message.endAt = entry.at;
      message.dropped = entry.type === 'dropped';
      if (!message.dropped) lastHeard.set(message.to, message);
    }
  }

  return ({ actors, entries, links, untimed }) => {
    for (; taken < entries.length; taken++) take(entries[taken] as Entry, taken);
    return { actors, messages: [...messages.values()], exchanges, marks: [...marks], links, untimed };
  };
}

/** How many of `items`, which are sorted by `key`, have a key of at most `limit`. */
export function countUpTo<T>(items: ArrayLike<T>, limit: number, key: (item: T) => number): number {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >> 1;
    if (key(items[middle] as T) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The last of `items`, which are in order of time, that has happened by `ms`. */
export function latestAt<T extends { at: number }>(items: readonly T[], ms: number): T | undefined {
  return items[countUpTo(items, ms, (item) => item.at) - 1];
}

export function hasArrived(message: Message, ms: number): boolean {
  return message.endAt <= ms && !message.dropped;
}

/** When an exchange ended for its client. A client that hangs up is free before the server hears of it. */
export function endedAt({ messages }: History, { request, closedAt, closedBy }: Exchange): number {
  if (closedBy === 'server') return closedAt;
  const close = messages.find(({ part, exchange }) => part === 'close' && exchange === request.exchange);
  return Math.min(closedAt, close?.at ?? Infinity);
}

/** How far along its way a message is, from 0 to 1. A lost one never gets there. */
export function flightAt(message: Message, ms: number): number {
  const part = ms >= message.endAt ? 1 : Math.max(0, (ms - message.at) / (message.endAt - message.at));
  return message.dropped ? part * 0.6 : part;
}

const indexes = new WeakMap<OrderedMark[], Map<string, OrderedMark[]>>();

/** Views ask on every frame, so each name's marks are picked out once. */
export function marksNamed({ marks }: History, name: string, ms = Infinity): OrderedMark[] {
  const index = indexes.get(marks) ?? new Map<string, OrderedMark[]>();
  const named = index.get(name) ?? marks.filter((mark) => mark.name === name);
  indexes.set(marks, index.set(name, named));
  return named.slice(
    0,
    countUpTo(named, ms, ({ at }) => at),
  );
}

/** Where the history begins: at 0, unless a long run has dropped its start. */
export function startOf(history: History): number {
  return marksNamed(history, MARK.forgotten)[0]?.at ?? 0;
}

/** The state that a demo has set by `ms`. */
export function stateAt(history: History, ms: number): MarkData {
  const state: MarkData = {};
  for (const { data } of marksNamed(history, MARK.state, ms)) Object.assign(state, data);
  return state;
}

export function actorOf({ actors }: History, id: string): Actor {
  return actors.find((actor) => actor.id === id) ?? { id, name: id, role: 'third' };
}

/** The `order` after which the log begins, if the reader has cleared it by `ms`. Otherwise -1. */
export function clearedAt(history: History, ms: number): number {
  return marksNamed(history, MARK.cleared, ms).at(-1)?.order ?? -1;
}

/** Whether `text` was in anything that `actor` has sent or been given by `ms`, plainly or inside a JSON string. */
export function hasSeen({ messages }: History, actor: string, text: string, ms: number): boolean {
  const forms = [text, JSON.stringify(text).slice(1, -1)];
  return messages.some(
    (message) =>
      ((message.from === actor && message.at <= ms) || (message.to === actor && hasArrived(message, ms))) &&
      forms.some((form) => wireText(message).includes(form)),
  );
}

/** The part of a history that passes between these actors. */
export function among(history: History, ids: string[]): History {
  const inside = ({ from, to }: Message): boolean => ids.includes(from) && ids.includes(to);
  return {
    ...history,
    actors: ids.map((id) => actorOf(history, id)),
    messages: history.messages.filter(inside),
    exchanges: new Map([...history.exchanges].filter(([, { request }]) => inside(request))),
    marks: history.marks.filter(({ actor }) => actor === NETWORK || ids.includes(actor)),
  };
}
