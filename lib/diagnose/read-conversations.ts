import { MARK, type Actor, type Sent, type Trace } from '../trace/format';
import type { Conversation } from './conversation';
import { placeInRevisions } from './place-in-revisions';
import { Carrier } from './reading/carrier';
import { parse } from './reading/envelope';
import { Link } from './reading/link';
import { readSigns } from './reading/signs';

/** Whether the first packet of an exchange goes from its client to its server. */
function goesUp(packet: Sent, from: Actor, to: Actor): boolean {
  const stream = packet.part === 'data' ? packet.stream : packet.part;
  if (stream === 'signal' && packet.text.startsWith('spawn')) return true;
  return ['signal', 'logged', 'websocket'].includes(stream)
    ? from.role === 'client' || to.role === 'server'
    : ['request', 'stdin', 'close'].includes(stream);
}

/** Sorts a trace's packets into conversations, and pairs their messages. `parsed` spares parsing a text again. */
export function readConversations(
  { actors, entries, untimed }: Trace,
  parsed: unknown[] = [],
): Conversation[] {
  const conversations: Conversation[] = [];
  const carriers = new Map<number, Carrier>();
  /** By server, and then by client. */
  const links = new Map<string, Map<string, Link>>();
  const cast = new Map(actors.map((actor) => [actor.id, actor]));
  const actorOf = (id: string): Actor => cast.get(id) ?? { id, name: id, role: 'third' };
  const host = actors.find(({ role }) => role === 'client') ?? actorOf('client');
  const endAt = entries.at(-1)?.at ?? 0;

  let arrivals: Map<number, number> | undefined;
  function arrivalOf({ id }: Sent): number {
    if (!arrivals) {
      arrivals = new Map();
      for (const entry of entries) if (entry.type === 'delivered') arrivals.set(entry.id, entry.at);
    }
    return arrivals.get(id) ?? Infinity;
  }

  function linkOf(client: Actor, server: Actor): Link {
    let byClient = links.get(server.id);
    if (!byClient) links.set(server.id, (byClient = new Map()));
    let link = byClient.get(client.id);
    if (!link) {
      const setting = { client, server, timed: !untimed, arrivalOf, endAt };
      byClient.set(
        client.id,
        (link = new Link(setting, ({ conversation }) => conversations.push(conversation))),
      );
    }
    return link;
  }

  function take(packet: Sent): void {
    // An MCP App and its host have a protocol of their own, which no rule is about.
    if (packet.part === 'data' && packet.stream === 'postMessage') return;
    const json =
      packet.gist ?? parsed[packet.id] ?? (packet.part === 'request' ? parse(packet.text) : undefined);
    let carrier = carriers.get(packet.exchange);
    if (!carrier) {
      const [from, to] = [actorOf(packet.from), actorOf(packet.to)];
      carrier = new Carrier(goesUp(packet, from, to) ? linkOf(from, to) : linkOf(to, from), packet, json);
      carriers.set(packet.exchange, carrier);
    }
    carrier.take(packet, json);
  }

  for (const entry of entries) {
    if (entry.type === 'sent' && entry.part !== 'call' && entry.part !== 'return') take(entry);
    else if (entry.type === 'mark' && entry.name === MARK.log)
      linkOf(host, actorOf(entry.actor)).newest.conversation.logged.push(entry);
  }
  for (const carrier of carriers.values()) carrier.finish();
  for (const byClient of links.values()) for (const { builders } of byClient.values()) readSigns(builders);
  return conversations.map(placeInRevisions);
}
