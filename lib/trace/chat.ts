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

const KINDS = new Map<unknown, Card['kind']>([
  ['tools/call', 'tool'],
  ['resources/read', 'resource'],
  ['prompts/get', 'prompt'],
]);

const paramsOf = ({ json }: RpcItem): JsonObject => fieldsOf(json.params);

function textOf({ content, contents, messages }: JsonObject): string {
  return [content ?? contents ?? messages ?? []]
    .flat()
    .map((block) => fieldsOf(fieldsOf(block).content ?? block))
    .map(({ text, uri, resource }) => text ?? uri ?? fieldsOf(resource).text ?? fieldsOf(resource).uri ?? '')
    .join('\n')
    .trim();
}

function outcomeOf({ json }: RpcItem): Pick<Card, 'state' | 'text'> {
  if (isObject(json.error)) return { state: 'refused', text: String(json.error.message) };
  const result = fieldsOf(json.result);
  if (result.resultType === 'input_required') return { state: 'asking', text: '' };
  return { state: result.isError ? 'failed' : 'done', text: textOf(result) };
}

/** The exchange that should bring a call's reply. On HTTP+SSE, a POST gets only a 202, and the reply comes on a GET's stream. */
function carrierOf({ exchanges }: History, call: Message): Exchange | undefined {
  const own = exchanges.get(call.exchange);
  const [response] = own?.replies ?? [];
  if (response?.part !== 'response' || response.head.status !== 202) return own;
  return [...exchanges.values()].findLast(
    ({ request }) =>
      request.head.method === 'GET' &&
      request.from === call.from &&
      request.to === call.to &&
      request.order < call.order,
  );
}

/** How a call with no reply has ended, if it has. A resumed call is alive again once a report arrives. */
function endingOf(
  history: History,
  request: Message,
  heardMs: number,
  ms: number,
): Pick<Card, 'state' | 'text'> | undefined {
  const exchange = carrierOf(history, request);
  const later = history.messages.filter(
    ({ exchange, at, order }) => exchange === request.exchange && order > request.order && at <= ms,
  );
  if (later.some(({ part }) => part === 'close')) return { state: 'cancelled', text: '' };
  for (const reply of later)
    if (reply.part === 'response' && reply.head.status >= 400 && hasArrived(reply, ms))
      return { state: 'refused', text: `HTTP ${reply.head.status}` };
  const lost =
    (request.dropped && request.endAt <= ms) ||
    later.some((message) => message.part === 'signal' && message.from === request.to) ||
    (exchange &&
      exchange.closedAt <= ms &&
      heardMs <= exchange.closedAt &&
      (exchange.closedBy === 'network' || exchange.replies.length === 0));
  return lost ? { state: 'lost', text: '' } : undefined;
}

function cardOf(history: History, call: RpcItem, kind: Card['kind'], later: RpcItem[], ms: number): Card {
  const { whole: request, partner: reply } = call;
  const params = paramsOf(call);
  const token = fieldsOf(params._meta).progressToken;
  const report = later.findLast(
    (item) =>
      item.json.method === 'notifications/progress' &&
      item.whole.from === request.to &&
      paramsOf(item).progressToken === token &&
      hasArrived(item.whole, ms),
  );
  const cancelled = later.some(
    (item) =>
      item.json.method === 'notifications/cancelled' &&
      item.whole.from === request.from &&
      paramsOf(item).requestId === call.json.id,
  );
  const { progress, total, message = '' } = report ? paramsOf(report) : {};
  const outcome = cancelled
    ? ({ state: 'cancelled', text: '' } as const)
    : reply && hasArrived(reply.whole, ms)
      ? outcomeOf(reply)
      : endingOf(history, request, report?.whole.endAt ?? 0, ms);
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
  const items = messageIndex(history).items.filter(({ whole }) => whole.at <= ms);
  const cards: Card[] = [];
  for (const [index, item] of items.entries()) {
    const kind = KINDS.get(item.json.method);
    if (!kind || !clients.includes(item.whole.from)) continue;
    const later = items.slice(index + 1);
    // After a new session starts, the same id belongs to another call.
    const reused = later.findIndex(
      ({ key, whole, json }) => key === item.key && whole.from === item.whole.from && 'method' in json,
    );
    const card = cardOf(history, item, kind, reused < 0 ? later : later.slice(0, reused), ms);
    // A call that is sent again with the user's answers is still one call to the user.
    const first = cards.findLast(({ state, name }) => state === 'asking' && name === card.name);
    if (first && 'inputResponses' in paramsOf(item)) Object.assign(first, card, { order: first.order });
    else cards.push(card);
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
