import { header } from '../protocol/http';
import { isObject, isResponse, type JsonObject } from '../protocol/jsonrpc/message';
import { isJsonRpc, shorten, tryParse } from '../trace/describe';
import type { History, Message } from '../trace/history';
import { startLine } from '../trace/http-text';
import { messageIndex, type RpcItem } from '../trace/pairs';
import { Miss, need } from './goal';

// What goals ask of a trace. Each question gives its answer, or throws a `Miss` that says why there is none.

/** A value from the wire, as code within a sentence. */
export function quote(value: unknown): string {
  const text = typeof value === 'string' ? value : String(JSON.stringify(value));
  return `\`${shorten(text.trim(), 60).replaceAll('`', "'").replaceAll('\n', '↵')}\``;
}

/** One JSON-RPC message. Each member of a batch is one. */
export type Said = RpcItem;

export interface Answered extends Said {
  request: Said;
  result: JsonObject;
}

export function saidBy(history: History, actor: string): Said[] {
  return messageIndex(history).items.filter(({ packet }) => packet.from === actor);
}

export function replies(history: History): Said[] {
  return saidBy(history, 'server').filter(({ json }) => isResponse(json));
}

export function paramsOf({ json: { params } }: Said): JsonObject {
  return isObject(params) ? params : {};
}

export function codeOf({ json: { error } }: Said): unknown {
  return isObject(error) ? error.code : undefined;
}

/** Requires that every line that `actor` wrote to a pipe, and every JSON body that it sent, is a message. */
export function needOnlyMessages({ messages }: History, actor: string): void {
  for (const packet of messages) {
    const piped = packet.part === 'data';
    if (packet.from !== actor || !(piped || 'head' in packet)) continue;
    for (const text of piped ? packet.text.split('\n') : [packet.text]) {
      if (text.trim() === '') continue;
      const json = tryParse(text);
      const why = piped
        ? `The line ${quote(text)} is not JSON, and on stdio each line must be one whole message.`
        : `The body ${quote(text)} is not JSON.`;
      need(json !== undefined, why, packet);
      need(isJsonRpc(json), `${quote(text)} lacks \`"jsonrpc": "2.0"\`.`, packet);
    }
  }
}

export function allSent(history: History, method: string, tool?: string): Said[] {
  return saidBy(history, 'client').filter(
    (said) => said.json.method === method && (tool === undefined || paramsOf(said).name === tool),
  );
}

/** The client's last message with this method. */
export function sent(history: History, method: string, tool?: string): Said {
  const said = allSent(history, method, tool).at(-1);
  if (said) return said;
  needOnlyMessages(history, 'client');
  throw new Miss(`No \`${method}\`${tool ? ` for \`${tool}\`` : ''} has been sent yet.`);
}

/** The well-formed response that bears the request's id. */
export function replyTo(history: History, request: Said): Said {
  const { id, method } = request.json;
  need(id !== undefined, `${quote(method)} has no \`id\`, so it gets no reply.`, request.packet);
  const reply = request.partner;
  if (!reply) {
    needAccepted(history, request.packet);
    needOnlyMessages(history, 'server');
    const { exchange, order } = request.packet;
    const stray = replies(history).find(
      (other) => !other.request && other.packet.exchange === exchange && other.packet.order > order,
    );
    if (isObject(stray?.json.error) && (stray.json.id ?? null) === null)
      throw new Miss(`The reply has no \`id\`, and is ${wordsOf(stray.json.error)}`, stray.packet);
    const other = stray?.json.id === undefined ? 'missing' : quote(JSON.stringify(stray.json.id));
    throw new Miss(
      `There is no reply to ${quote(method)}, whose \`id\` is ${quote(JSON.stringify(id))}.${stray ? ` One reply did arrive, but its \`id\` is ${other}.` : ''}`,
      (stray ?? request).packet,
    );
  }
  const { jsonrpc, result, error } = reply.json;
  need(jsonrpc === '2.0', 'The reply needs `"jsonrpc": "2.0"`.', reply.packet);
  if (error === undefined) return reply;
  need(result === undefined, 'A reply has a `result` or an `error`, never both.', reply.packet);
  need(
    isObject(error) && Number.isInteger(error.code) && typeof error.message === 'string',
    'An `error` is an object with an integer `code` and a `message`.',
    reply.packet,
  );
  return reply;
}

function wordsOf(error: JsonObject): string {
  const reason = isObject(error.data) ? error.data.reason : undefined;
  const words = shorten(
    [reason, error.message].find((text) => typeof text === 'string') ?? 'no message',
    200,
  );
  return `error ${quote(error.code)}: ${words.replaceAll('`', "'").replace(/\.?$/, '.')}`;
}

export function successOf(history: History, request: Said): Said {
  const reply = replyTo(history, request);
  const { error } = reply.json;
  if (isObject(error)) throw new Miss(`${quote(request.json.method)} got ${wordsOf(error)}`, reply.packet);
  return reply;
}

/** The result of an MCP request, which is always an object. */
export function resultOf(history: History, request: Said): Answered {
  const reply = successOf(history, request);
  const { result } = reply.json;
  need(isObject(result), 'In MCP a `result` is an object.', reply.packet);
  return { ...reply, request, result };
}

/** Passes if any one of the client's tries does, and otherwise says what is wrong with the last. */
export function someCall<T>(
  history: History,
  [method, tool]: [method: string, tool?: string],
  check: (request: Said) => T,
): T {
  for (const request of allSent(history, method, tool).slice(0, -1)) {
    try {
      return check(request);
    } catch (error) {
      if (!(error instanceof Miss)) throw error;
    }
  }
  return check(sent(history, method, tool));
}

/** The client's HTTP requests with this method and path, whatever their query. */
export function requestsTo({ exchanges }: History, method: string, path: string): Message[] {
  return [...exchanges.values()]
    .map(({ request }) => request)
    .filter(({ head }) => head.method === method && head.url.split('?')[0]?.endsWith(path));
}

export function responseTo(history: History, request: Message): (Message & { part: 'response' }) | undefined {
  const [response] = history.exchanges.get(request.exchange)?.replies ?? [];
  return response?.part === 'response' ? response : undefined;
}

/** Requires that HTTP did not refuse the request, if it went by HTTP. */
export function needAccepted(history: History, request: Message): void {
  const response = responseTo(history, request);
  if (!response || response.head.status < 300) return;
  const json = tryParse(response.text);
  const said =
    isObject(json) && isObject(json.error)
      ? `, with ${wordsOf(json.error)}`
      : `. ${shorten(response.text, 200).replaceAll('`', "'")}`;
  throw new Miss(`The server answered ${quote(startLine(response.head))}${said}`.trim(), response);
}

export function headerOf(packet: Message | undefined, name: string): string | undefined {
  return packet && 'head' in packet ? header(packet.head.headers, name) : undefined;
}
