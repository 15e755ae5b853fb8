import { describe } from '../../trace/describe';
import type { Trace } from '../../trace/format';
import { countUpTo, type History, type Message } from '../../trace/history';
import { fieldsOf } from '../../trace/meaning/words';
import { pairedOf } from '../../trace/pairs';
import { outcomeOf } from '../../trace/select';

/** How many messages away to look for the ones that a message depends on. */
const REACH = 500;

export const paramsOf = (message: Message): Record<string, unknown> =>
  fieldsOf(fieldsOf(describe(message).json).params);

/** Whether a packet of a pipe or stream stops in the middle of a message. */
function isUnfinished(packet: Message): boolean {
  if (packet.gist) return false;
  if (packet.part === 'chunk') return !/\n\r?\n$/.test(packet.text.slice(-4));
  return packet.part === 'data' && /^std(in|out)$/.test(packet.stream) && !packet.text.endsWith('\n');
}

/** The messages that a reader needs in order to follow this one, and that a replay needs in order to get to it. */
function contextOf(history: History, message: Message): (Message | undefined)[] {
  const { messages, exchanges } = history;
  const index = countUpTo(messages, message.order, ({ order }) => order) - 1;
  const between = ({ from, to }: Message): boolean =>
    [from, to].every((id) => id === message.from || id === message.to);
  const before = messages.slice(Math.max(0, index - REACH), index).filter(between);
  const methodOf = (other: Message): string | undefined => pairedOf(history, other).method;
  const { method, request, reply } = pairedOf(history, message);
  const exchange = exchanges.get(message.exchange);
  const context = [request, reply, exchange?.request, exchange?.replies[0]];

  const previous = before.findLast(
    ({ exchange: id, from }) => id === message.exchange && from === message.from,
  );
  if (previous && isUnfinished(previous)) context.push(previous);
  // A call's reply may have waited for the answer to a question.
  if (request)
    context.push(
      ...before.filter((other) => other.order > request.order && methodOf(other) === 'elicitation/create'),
    );
  const { inputResponses, progressToken, requestId } = paramsOf(message);
  const last = (fits: (other: Message) => boolean): void => void context.push(before.findLast(fits));
  if (inputResponses !== undefined) last((other) => methodOf(other) === method);
  const next = (fits: (other: Message) => boolean): void =>
    void context.push(messages.slice(index, index + REACH).find((other) => between(other) && fits(other)));
  if (outcomeOf(message) === 'input-required') next((other) => paramsOf(other).inputResponses !== undefined);
  // Part of a handshake would look like a broken one.
  if (message.part === 'signal' && message.text.startsWith('spawn'))
    next((other) => methodOf(other) === 'initialize');
  if (method === 'initialize') next((other) => methodOf(other) === 'notifications/initialized');
  if (method === 'notifications/initialized') last((other) => methodOf(other) === 'initialize');
  if (progressToken !== undefined)
    last((other) => fieldsOf(paramsOf(other)._meta).progressToken === progressToken);
  if (requestId !== undefined)
    last((other) => other.from === message.from && fieldsOf(describe(other).json).id === requestId);
  if (method === 'elicitation/create')
    last(
      (other) => other.to === message.from && (pairedOf(history, other).reply?.order ?? 0) > message.order,
    );
  return context;
}

/** The ids of these messages, and of all that they depend on. */
export function withContext(history: History, picked: Message[]): Set<number> {
  const kept = new Map(picked.map((message) => [message.id, message]));
  // A map's loop also visits what is added on the way.
  for (const message of kept.values())
    for (const other of contextOf(history, message))
      if (other && !kept.has(other.id)) kept.set(other.id, other);
  return new Set(kept.keys());
}

/** A trace with only these packets, and the actors that they pass between. */
export function excerptOf(
  { format, version, actors, links, untimed, entries: all }: Trace,
  ids: Set<number>,
): Trace {
  const [exchanges, cast] = [new Set<number>(), new Set<string>()];
  const entries = all.filter((entry) => {
    if (entry.type === 'closed') return exchanges.has(entry.exchange);
    if (entry.type === 'mark' || !ids.has(entry.id)) return false;
    if (entry.type === 'sent') {
      exchanges.add(entry.exchange);
      cast.add(entry.from).add(entry.to);
    }
    return true;
  });
  return {
    format,
    version,
    actors: actors.filter(({ id }) => cast.has(id)),
    ...(links && { links: links.filter(({ from, to }) => cast.has(from) && cast.has(to)) }),
    ...(untimed && { untimed }),
    entries,
  };
}
