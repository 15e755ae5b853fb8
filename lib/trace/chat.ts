import { isObject, type JsonObject } from '../protocol/jsonrpc/message';
import { MARK } from './format';
import { hasArrived, marksNamed, type Exchange, type History, type Message } from './history';
import { fieldsOf } from './meaning/words';
import { messageIndex, type RpcItem } from './pairs';

/** Something said in a chat. An `app` bubble is a notice from the application itself. */
export interface Bubble {
  type: 'bubble';
  order: number;
  from: 'user' | 'assistant' | 'app';
  text: string;
}

/** `failed` is a tool's own error, `refused` is a protocol error, and `lost` means that no reply will come. */
export type CallState = 'running' | 'asking' | 'done' | 'failed' | 'refused' | 'cancelled' | 'lost';

/** A call to a tool, resource or prompt, as far as the application knows of it. */
export interface Card {
  type: 'card';
  order: number;
  kind: 'tool' | 'resource' | 'prompt';
  name: string;
  arguments: JsonObject;
  state: CallState;
  /** The result's text, the error's message or the last progress report's message. */
  text: string;
  progress?: { done: number; total: number };
}

/** A request that gets a card, with the notifications about it. */
interface Call {
  item: RpcItem;
  kind: Card['kind'];
  /** The last progress report that has arrived. */
  report?: RpcItem;
  cancellation?: RpcItem;
  /** If the call became a task, the last answer to a poll that has arrived. */
  poll?: RpcItem;
}

/** What is looked up once for all calls, because a chat is worked out again on every frame. */
interface Connections {
  carriers: Map<number, Exchange | undefined>;
  lastPackets: Map<string, Message>;
}

const KINDS = new Map<unknown, Card['kind']>([
  ['tools/call', 'tool'],
  ['resources/read', 'resource'],
  ['prompts/get', 'prompt'],
]);

const TASK_STATES = new Map<unknown, CallState>([
  ['input_required', 'asking'],
  ['failed', 'failed'],
  ['cancelled', 'cancelled'],
]);

const paramsOf = ({ json }: RpcItem): JsonObject => fieldsOf(json.params);
const keyFor = (client: string, server: string, id: unknown): string => JSON.stringify([client, server, id]);

function textOf({ content, contents, messages }: JsonObject): string {
  return [content ?? contents ?? messages ?? []]
    .flat()
    .map((block) => fieldsOf(fieldsOf(block).content ?? block))
    .map(({ text, uri, resource }) => text ?? uri ?? fieldsOf(resource).text ?? fieldsOf(resource).uri ?? '')
    .join('\n')
    .trim();
}

function outcomeOf(json: JsonObject): Pick<Card, 'state' | 'text'> {
  if (isObject(json.error)) return { state: 'refused', text: String(json.error.message) };
  const result = fieldsOf(json.result);
  const { taskId, status, statusMessage = '' } = result;
  if (taskId) {
    if (result.result) return outcomeOf(result);
    return { state: TASK_STATES.get(status) ?? 'running', text: String(statusMessage) };
  }
  if (result.resultType === 'input_required') return { state: 'asking', text: '' };
  return { state: result.isError ? 'failed' : 'done', text: textOf(result) };
}

/** A timeout is sent as a cancellation too, and only its reason tells the two apart. A reason that just says “cancelled” is left out. */
function cancelledBy(cancellation: RpcItem): Pick<Card, 'state' | 'text'> {
  const { reason } = paramsOf(cancellation);
  return { state: 'cancelled', text: typeof reason === 'string' && !/cancel/i.test(reason) ? reason : '' };
}

/** Finds the exchange that should bring a call's reply. On HTTP+SSE, a POST gets only a 202, and the reply comes on a GET's stream. */
function carriersOf({ exchanges }: History): Map<number, Exchange | undefined> {
  const streams = new Map<string, Exchange>();
  const carriers = new Map<number, Exchange | undefined>();
  for (const [id, exchange] of exchanges) {
    const { from, to, head } = exchange.request;
    const [response] = exchange.replies;
    const accepted = response?.part === 'response' && response.head.status === 202;
    carriers.set(id, accepted ? streams.get(`${from} ${to}`) : exchange);
    if (head.method === 'GET') streams.set(`${from} ${to}`, exchange);
  }
  return carriers;
}

/** The latest packet of each kind that can end a call, by its exchange and kind. */
function lastPacketsAt({ messages }: History, ms: number): Map<string, Message> {
  const last = new Map<string, Message>();
  for (const message of messages) {
    const { exchange, part, from, at } = message;
    if (at > ms) continue;
    if (part === 'signal') last.set(`${exchange} signal ${from}`, message);
    if (part === 'close' || (part === 'response' && hasArrived(message, ms)))
      last.set(`${exchange} ${part}`, message);
  }
  return last;
}

/** How a call with no reply has ended, if it has. A resumed call is alive again once a report arrives. */
function endingOf(
  { item: { whole: request }, report }: Call,
  { carriers, lastPackets }: Connections,
  ms: number,
): Pick<Card, 'state' | 'text'> | undefined {
  function later(kind: string): Message | undefined {
    const packet = lastPackets.get(`${request.exchange} ${kind}`);
    return packet && packet.order > request.order ? packet : undefined;
  }
  if (later('close')) return { state: 'cancelled', text: '' };
  const response = later('response');
  if (response?.part === 'response' && response.head.status >= 400)
    return { state: 'refused', text: `HTTP ${response.head.status}` };
  const exchange = carriers.get(request.exchange);
  const heardMs = report?.whole.endAt ?? 0;
  const lost =
    (request.dropped && request.endAt <= ms) ||
    later(`signal ${request.to}`) ||
    (exchange &&
      exchange.closedAt <= ms &&
      heardMs <= exchange.closedAt &&
      (exchange.closedBy === 'network' ||
        exchange.replies.length === 0 ||
        exchange.replies.some(({ dropped, endAt }) => dropped && endAt <= ms)));
  return lost ? { state: 'lost', text: '' } : undefined;
}

/** The calls that `clients` have sent by `ms`, in order. */
function callsAt(history: History, clients: string[], ms: number): Call[] {
  const calls: Call[] = [];
  const byId = new Map<string, Call | undefined>();
  const byToken = new Map<string, Call | undefined>();
  const byTask = new Map<unknown, Call | undefined>();
  for (const item of messageIndex(history).items) {
    const { json, whole, partner } = item;
    if (whole.at > ms || !('method' in json)) continue;
    const { from, to } = whole;
    const params = paramsOf(item);
    if (json.method === 'notifications/progress') {
      const call = byToken.get(keyFor(to, from, params.progressToken));
      if (call && hasArrived(whole, ms)) call.report = item;
    } else if (json.method === 'notifications/cancelled') {
      const call = byId.get(keyFor(from, to, params.requestId));
      if (call) call.cancellation = item;
    } else if (params.taskId) {
      const call = byTask.get(params.taskId);
      if (call && json.method === 'tasks/cancel') call.cancellation = item;
      // The last poll's question has its answer now.
      if (call && json.method === 'tasks/update') call.poll = undefined;
      if (call && json.method === 'tasks/get' && partner && hasArrived(partner.whole, ms))
        call.poll = partner;
    } else {
      const kind = KINDS.get(json.method);
      const call = kind && clients.includes(from) ? { item, kind } : undefined;
      // After a new session starts, the same id or token belongs to another request.
      byId.set(keyFor(from, to, json.id), call);
      byToken.set(keyFor(from, to, fieldsOf(params._meta).progressToken), call);
      byTask.set(fieldsOf(partner?.json.result).taskId, call);
      if (call) calls.push(call);
    }
  }
  return calls;
}

function cardOf(call: Call, connections: Connections, ms: number): Card {
  const { item, kind, report, cancellation } = call;
  const { whole: request, partner: reply } = item;
  const params = paramsOf(item);
  const { progress, total, message = '' } = report ? paramsOf(report) : {};
  const outcome = cancellation
    ? cancelledBy(cancellation)
    : reply && hasArrived(reply.whole, ms)
      ? outcomeOf((call.poll ?? reply).json)
      : endingOf(call, connections, ms);
  return {
    type: 'card',
    order: request.order,
    kind,
    name: String(params.name ?? params.uri),
    arguments: fieldsOf(params.arguments),
    ...(outcome ?? { state: 'running', text: String(message) }),
    ...(typeof total === 'number' && { progress: { done: Number(progress), total } }),
  };
}

/** What a chat window shows at `ms`: the `chat` marks, and a card for each call that one of `clients` has sent. */
export function chatAt(history: History, clients: string[], ms: number): (Bubble | Card)[] {
  const connections = { carriers: carriersOf(history), lastPackets: lastPacketsAt(history, ms) };
  const cards: Card[] = [];
  const asking = new Map<string, Card[]>();
  for (const call of callsAt(history, clients, ms)) {
    const card = cardOf(call, connections, ms);
    const waiting = asking.get(card.name) ?? [];
    asking.set(card.name, waiting);
    // A call that is sent again with the user's answers is still one call to the user.
    const first = 'inputResponses' in paramsOf(call.item) ? waiting.pop() : undefined;
    if (first) Object.assign(first, card, { order: first.order });
    else cards.push(card);
    if (card.state === 'asking') waiting.push(first ?? card);
  }
  for (const { order } of marksNamed(history, MARK.abandoned, ms)) {
    const dropped = cards.findLast((card) => card.state === 'asking' && card.order < order);
    if (dropped) dropped.state = 'cancelled';
  }
  const bubbles = marksNamed(history, MARK.chat, ms).map(({ order, data }): Bubble => ({
    type: 'bubble',
    order,
    from: data?.from as Bubble['from'],
    text: String(data?.text),
  }));
  return [...bubbles, ...cards].sort((a, b) => a.order - b.order);
}
