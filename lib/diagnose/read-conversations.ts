import { createParser } from 'eventsource-parser';
import { header } from '../protocol/http';
import { isObject, type JsonObject } from '../protocol/jsonrpc/message';
import { writtenIds } from '../protocol/jsonrpc/parse';
import { findTooDeep } from '../protocol/limits';
import { REVISIONS } from '../protocol/mcp/revisions';
import { MARK, type Actor, type Sent, type Trace } from '../trace/format';
import type { Conversation, HttpExchange, Rpc, Stray } from './conversation';
import type { Side } from './import/trace-builder';
import { placeInRevisions } from './place-in-revisions';

/** Shorter text cannot nest deeply enough to trouble a rule that recurses. */
const SHALLOW_CHARS = 2000;

/** A pipe, a socket or an HTTP exchange. */
interface Carrier {
  client: string;
  talk: Talk;
  http: HttpExchange | undefined;
  /** Text that has yet to end its line, by stream. */
  unfinished: Record<string, Stray | undefined>;
  feed?(chunk: Sent): void;
}

/** A conversation while it is being read. */
interface Talk {
  conversation: Conversation;
  /** Requests that have no response yet, by sender and id. */
  pending: Record<Side, Map<string, Rpc>>;
  shookHands: boolean;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether it means to be JSON-RPC. An HTTP error's own `{ "error": "…" }` does not. */
function meansRpc(json: unknown): json is JsonObject {
  return (
    isObject(json) &&
    ('jsonrpc' in json || 'method' in json || ('id' in json && ('result' in json || 'error' in json)))
  );
}

function kindOf({ method, id, result, error }: JsonObject): Rpc['kind'] {
  if (typeof method === 'string') return id === undefined ? 'notification' : 'request';
  return method === undefined && (id !== undefined || result !== undefined || error !== undefined)
    ? 'response'
    : 'invalid';
}

/** Sorts a trace's packets into conversations, and pairs their messages. `parsed` spares parsing a text again. */
export function readConversations(
  { actors, entries, untimed }: Trace,
  parsed: unknown[] = [],
): Conversation[] {
  const talks: Talk[] = [];
  const carriers = new Map<number, Carrier>();
  /** The newest talk on each link, and each talk by what names its session. */
  const newest = new Map<string, Talk>();
  const sessions = new Map<string, Talk>();
  const arrivals = new Map<number, number>();
  const cast = new Map(actors.map((actor) => [actor.id, actor]));
  const actorOf = (id: string): Actor => cast.get(id) ?? { id, name: id, role: 'third' };
  const endAt = entries.at(-1)?.at ?? 0;

  function arrivalOf({ id }: Sent): number {
    if (arrivals.size === 0)
      for (const entry of entries) if (entry.type === 'delivered') arrivals.set(entry.id, entry.at);
    return arrivals.get(id) ?? Infinity;
  }

  function begin(client: string, server: string, transport: Conversation['transport']): Talk {
    const conversation: Conversation = {
      client: actorOf(client),
      server: actorOf(server),
      transport,
      messages: [],
      exchanges: [],
      strays: [],
      unended: [],
      stderr: [],
      signals: [],
      logged: [],
      revisions: REVISIONS,
      sessionId: undefined,
      timed: !untimed,
      arrivalOf,
      endAt,
    };
    const talk = { conversation, pending: { client: new Map(), server: new Map() }, shookHands: false };
    talks.push(talk);
    newest.set(`${client} ${server}`, talk);
    return talk;
  }

  /** HTTP goes by its session id or its HTTP+SSE endpoint, and else to the newest talk. A second handshake begins another. */
  function talkOf(packet: Sent, client: string, server: string, json: unknown): Talk {
    const link = `${client} ${server}`;
    const last = newest.get(link);
    const overHttp = packet.part !== 'data' && packet.part !== 'signal';
    const transport = overHttp ? 'http' : 'unknown';
    // What a host logged before any traffic belongs with the traffic that follows.
    if (last && isSilent(last.conversation)) {
      last.conversation.transport = transport;
      return last;
    }
    if (!overHttp || last?.conversation.transport !== 'http') return begin(client, server, transport);
    if (packet.part !== 'request') return last;
    const { url, headers } = packet.head;
    const known =
      sessions.get(`${link} ${header(headers, 'Mcp-Session-Id')}`) ?? sessions.get(`${link} ${url}`);
    return (
      known ??
      (last.shookHands && isObject(json) && json.method === 'initialize'
        ? begin(client, server, 'http')
        : last)
    );
  }

  function open(packet: Sent, json: unknown): Carrier {
    const stream = packet.part === 'data' ? packet.stream : packet.part;
    const upward =
      stream === 'logged' || stream === 'signal'
        ? actorOf(packet.to).role === 'server' || packet.text.startsWith('spawn')
        : ['request', 'stdin', 'close'].includes(stream);
    const [client, server] = upward ? [packet.from, packet.to] : [packet.to, packet.from];
    const talk = talkOf(packet, client, server, json);
    let http: HttpExchange | undefined;
    if (packet.part !== 'data' && packet.part !== 'signal') {
      http = {
        request: undefined,
        response: undefined,
        events: [],
        asked: [],
        answered: [],
        hangUp: undefined,
        revisions: REVISIONS,
      };
      talk.conversation.exchanges.push(http);
    }
    const carrier = { client, talk, http, unfinished: {} };
    carriers.set(packet.exchange, carrier);
    return carrier;
  }

  function addMessage(
    carrier: Carrier,
    packet: Sent,
    from: Side,
    json: JsonObject,
    key: string | undefined,
    batched: boolean,
    partial: boolean,
  ): void {
    const kind = kindOf(json);
    const { http } = carrier;
    // A log does not always say that a server was restarted, but a second handshake does.
    if (!http && carrier.talk.shookHands && json.method === 'initialize' && packet.line !== undefined) {
      const { client, server, transport } = carrier.talk.conversation;
      carrier.talk = begin(client.id, server.id, transport);
    }
    const { talk } = carrier;
    const method = typeof json.method === 'string' ? json.method : undefined;
    const message: Rpc = {
      packet,
      from,
      kind,
      json,
      partial,
      batched,
      method,
      key,
      partner: undefined,
      http,
      revisions: REVISIONS,
    };
    talk.conversation.messages.push(message);
    http?.[from === 'client' ? 'asked' : 'answered'].push(message);
    if (key === undefined) return;
    if (kind === 'request') talk.pending[from].set(key, message);
    if (kind !== 'response') return;

    const pending = talk.pending[from === 'client' ? 'server' : 'client'];
    const own =
      from === 'server'
        ? http?.asked.find((asked) => asked.kind === 'request' && asked.key === key && !asked.partner)
        : undefined;
    const request = own ?? pending.get(key);
    if (!request) return;
    if (pending.get(key) === request) pending.delete(key);
    request.partner = message;
    message.partner = request;
    message.method = request.method;
    if (request.method === 'initialize' && json.result !== undefined) talk.shookHands = true;
  }

  /** Takes the text of one message or batch. `quiet` text need not be JSON-RPC, as an HTTP body need not. */
  function take(carrier: Carrier, packet: Sent, text: string, json: unknown, quiet = false): void {
    const from = packet.from === carrier.client ? 'client' : 'server';
    const batched = Array.isArray(json);
    const members = batched ? json : [json];
    if (!members.some(meansRpc)) {
      if (!quiet && text.trim() !== '') carrier.talk.conversation.strays.push({ packet, from, text });
      return;
    }
    const tooDeep = text.length > SHALLOW_CHARS && findTooDeep(text) !== undefined;
    let written: string[] | undefined;
    members.forEach((member, index) => {
      let object = isObject(member) ? member : {};
      if (tooDeep)
        object = Object.fromEntries(
          Object.entries(object).map(([name, value]) => [name, typeof value === 'object' ? {} : value]),
        );
      const { id } = object;
      const rounded = typeof id === 'number' && !Number.isSafeInteger(id) && !tooDeep && !packet.gist;
      const key = rounded
        ? (written ??= writtenIds(text))[index]
        : typeof id === 'number'
          ? String(id)
          : JSON.stringify(id);
      addMessage(carrier, packet, from, object, key, batched, tooDeep || packet.gist !== undefined);
    });
  }

  function takeLines(carrier: Carrier, packet: Sent, stream: string): void {
    const before = carrier.unfinished[stream];
    const whole = before ? undefined : (packet.gist ?? parsed[packet.id]);
    if (whole !== undefined) return take(carrier, packet, packet.text, whole);
    const lines = packet.text.split('\n');
    lines[0] = (before?.text ?? '') + lines[0];
    const text = lines.pop();
    carrier.unfinished[stream] = text
      ? { packet, from: stream === 'stdin' ? 'client' : 'server', text }
      : undefined;
    for (const line of lines) take(carrier, packet, line, parse(line));
  }

  function takeChunk(carrier: Carrier, http: HttpExchange, chunk: Sent): void {
    if (chunk.gist) return take(carrier, chunk, chunk.text, chunk.gist);
    if (!carrier.feed) {
      let packet = chunk;
      const parser = createParser({
        onEvent(event) {
          http.events.push({ ...event, packet });
          if (event.event !== 'endpoint')
            return take(
              carrier,
              packet,
              event.data,
              parse(event.data),
              (event.event ?? 'message') !== 'message',
            );
          // Each stream of HTTP+SSE is a session of its own.
          const { client, server } = carrier.talk.conversation;
          if (carrier.talk.shookHands) {
            const { exchanges } = carrier.talk.conversation;
            exchanges.splice(exchanges.lastIndexOf(http), 1);
            carrier.talk = begin(client.id, server.id, 'http');
            carrier.talk.conversation.exchanges.push(http);
          }
          sessions.set(
            `${client.id} ${server.id} ${event.data.replace(/^https?:\/\/[^/]*/, '')}`,
            carrier.talk,
          );
        },
      });
      carrier.feed = (next) => parser.feed((packet = next).text);
    }
    carrier.feed(chunk);
  }

  function takePacket(packet: Sent): void {
    const whole =
      packet.part === 'request' ||
      packet.part === 'response' ||
      (packet.part === 'data' && ['logged', 'websocket'].includes(packet.stream));
    const json = whole
      ? (packet.gist ?? parsed[packet.id] ?? (packet.text === '' ? undefined : parse(packet.text)))
      : undefined;
    const carrier = carriers.get(packet.exchange) ?? open(packet, json);
    const { http, talk } = carrier;
    const { conversation } = talk;
    if (packet.part === 'signal') {
      conversation.signals.push(packet);
      if (!http) conversation.transport = 'stdio';
    } else if (packet.part === 'data') {
      const { stream } = packet;
      if (stream !== 'logged') conversation.transport = stream === 'websocket' ? stream : 'stdio';
      if (stream === 'stderr') conversation.stderr.push(packet);
      else if (whole) take(carrier, packet, packet.text, json);
      else takeLines(carrier, packet, stream);
    } else if (!http) return;
    else if (packet.part === 'chunk') takeChunk(carrier, http, packet);
    else if (packet.part === 'close') http.hangUp = packet;
    else if (packet.part === 'request') {
      http.request = packet;
      take(carrier, packet, packet.text, json, true);
    } else if (packet.part === 'response') {
      http.response = packet;
      const id = header(packet.head.headers, 'Mcp-Session-Id');
      if (id !== undefined && http.asked.some(({ method }) => method === 'initialize')) {
        conversation.sessionId = id;
        sessions.set(`${conversation.client.id} ${conversation.server.id} ${id}`, talk);
      }
      take(carrier, packet, packet.text, json, true);
    }
  }

  const client = actors.find(({ role }) => role === 'client')?.id ?? '';
  for (const entry of entries) {
    if (entry.type === 'sent' && entry.part !== 'call' && entry.part !== 'return') takePacket(entry);
    else if (entry.type === 'mark' && entry.name === MARK.log)
      (
        newest.get(`${client} ${entry.actor}`) ?? begin(client, entry.actor, 'unknown')
      ).conversation.logged.push(entry);
  }
  for (const carrier of carriers.values())
    for (const rest of Object.values(carrier.unfinished))
      if (rest) carrier.talk.conversation.unended.push(rest);

  return talks.map(({ conversation }) => placeInRevisions(conversation));
}

function isSilent({ messages, exchanges, strays, stderr, signals }: Conversation): boolean {
  return messages.length + exchanges.length + strays.length + stderr.length + signals.length === 0;
}
