import type { Conversation } from '@/lib/diagnose/conversation';
import { diagnose, type Finding } from '@/lib/diagnose/diagnose';
import { TraceBuilder, type Place, type Side } from '@/lib/diagnose/import/trace-builder';
import { readConversations } from '@/lib/diagnose/read-conversations';
import type { Rule } from '@/lib/diagnose/rule';
import { JSON_TYPE, SSE_TYPE } from '@/lib/protocol/http';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import { encodeHeaderValue, mirroredHeaders } from '@/lib/protocol/mcp/modern/headers';
import { isModern, META } from '@/lib/protocol/mcp/modern/wire';
import { LAST_LEGACY, LATEST } from '@/lib/protocol/mcp/revisions';
import type { Logged, Packet, Trace } from '@/lib/trace/format';

// Small logs, written as lists of steps. Each packet and each remark of the host takes one line, from 1.
//
//   findingsOf([handshake(), client(request(1, 'ping')), wait(50), server(result(1, 'pong'))])

interface Pen {
  builder: TraceBuilder;
  time: number | undefined;
  server: string | undefined;
  place(): Place;
}

export type Step = ((pen: Pen) => void) | Step[];
/** An object is written as JSON, and a string as it is. */
export type Body = object | string;
type Gaps = Omit<Logged, 'line'>;
/** A header that is `undefined` is left out. */
type Headers = Record<string, string | undefined>;

export const request = (id: unknown, method: string, params?: unknown) => ({
  jsonrpc: '2.0',
  id,
  method,
  params,
});
export const notification = (method: string, params?: unknown) => ({ jsonrpc: '2.0', method, params });
export const result = (id: unknown, result: unknown = {}) => ({ jsonrpc: '2.0', id, result });
export const failure = (id: unknown, code: unknown, message = 'It failed.', data?: unknown) => ({
  jsonrpc: '2.0',
  id,
  error: { code, message, data },
});

/** A request of the modern era. `meta` adds to its `_meta`. */
export const modern = (id: unknown, method: string, params: JsonObject = {}, meta: JsonObject = {}) =>
  request(id, method, { ...params, _meta: { [META.version]: LATEST, [META.capabilities]: {}, ...meta } });
/** A result of the modern era. */
export const complete = (id: unknown, fields: JsonObject = {}) =>
  result(id, { resultType: 'complete', ...fields });

const INFO = { name: 'test', version: '1.0.0' };
const OFFERS = { tools: {}, resources: {}, prompts: {}, logging: {} };

export const initialize = (protocolVersion: string = LAST_LEGACY, capabilities: unknown = {}) =>
  request(0, 'initialize', { protocolVersion, capabilities, clientInfo: INFO });
export const initializeResult = (protocolVersion: string = LAST_LEGACY, capabilities: unknown = OFFERS) =>
  result(0, { protocolVersion, capabilities, serverInfo: INFO });
export const INITIALIZED = notification('notifications/initialized');

const textOf = (body: Body = ''): string => (typeof body === 'string' ? body : JSON.stringify(body));

/** Any packet. Without `exchange`, it goes on the server's pipe. */
export const packet =
  (from: Side, sent: Packet & Gaps, exchange?: number): Step =>
  ({ builder, place }) =>
    builder.send(from, place(), sent, { exchange });

/** A line on stdin or stdout. */
export const client = (body: Body, gaps?: Gaps): Step =>
  packet('client', { part: 'data', stream: 'stdin', text: `${textOf(body)}\n`, ...gaps });
export const server = (body: Body, gaps?: Gaps): Step =>
  packet('server', { part: 'data', stream: 'stdout', text: `${textOf(body)}\n`, ...gaps });
export const stderr = (text: string): Step =>
  packet('server', { part: 'data', stream: 'stderr', text: `${text}\n` });
/** A message in a log that does not say how it travelled. */
export const logged = (from: Side, body: Body, gaps?: Gaps): Step =>
  packet(from, { part: 'data', stream: 'logged', text: textOf(body), ...gaps });
/** A message that the logger cut or summed up, of which only `gist` is known. */
export const summed = (from: Side, gist: JsonObject): Step => logged(from, '…', { gist });
/** Such as `spawn node server.js` from the client, or `exit 1` from the server. */
export const signal = (from: Side, text: string): Step => packet(from, { part: 'signal', text });
/** A line of the host's own. */
export const host =
  (text: string, level = 'error'): Step =>
  ({ builder, place }) =>
    builder.log(place(), text, level);

export const wait =
  (ms: number): Step =>
  (pen) =>
    void (pen.time = (pen.time ?? 0) + ms);
/** As the first step, makes a log that has no times. */
export const untimed: Step = (pen) => void (pen.time = undefined);
/** What follows is about the server of this name. */
export const about =
  (name: string): Step =>
  (pen) =>
    void (pen.server = name);

/** Three lines on stdio. The handshake's id is 0. */
export const handshake = (revision?: string, declared: { client?: unknown; server?: unknown } = {}): Step => [
  client(initialize(revision, declared.client)),
  server(initializeResult(revision, declared.server)),
  client(INITIALIZED),
];

export interface Asked extends Gaps {
  method?: string;
  url?: string;
  headers?: Headers;
  body?: Body;
}

export interface Answered extends Gaps {
  /** By default 200, or 202 where there is no body. */
  status?: number;
  headers?: Headers;
  body?: Body;
  /** The chunks of a stream, a line each. An object is sent as an event, a string as it is, and a step is taken there. */
  events?: (Body | Step)[];
  /** How the stream ends. By default the server ends it. */
  end?: 'hang up' | 'open';
}

const headersOf = (headers: Headers) => JSON.parse(JSON.stringify(headers)) as Record<string, string>;

/** An exchange: a line for the request and, unless it is `null`, one for the response. A modern request gets its mirrored headers. */
export function http(
  { method = 'POST', url = '/mcp', headers, body, ...gaps }: Asked,
  answered: Answered | null = {},
): Step {
  const mirrored = typeof body === 'object' && isModern(body) ? mirroredHeaders(body as never) : {};
  const usual = {
    Accept: `${JSON_TYPE}, ${SSE_TYPE}`,
    ...Object.fromEntries(Object.entries(mirrored).map(([name, value]) => [name, encodeHeaderValue(value)])),
  };
  return (pen) => {
    const exchange = pen.builder.newExchange();
    const head = { method, url, headers: headersOf({ ...usual, ...headers }) };
    take(pen, packet('client', { part: 'request', head, text: textOf(body), ...gaps }, exchange));
    if (answered) respond(pen, exchange, answered);
  };
}

function respond(
  pen: Pen,
  exchange: number,
  { status, headers, body, events, end, ...gaps }: Answered,
): void {
  const type = events ? SSE_TYPE : body && JSON_TYPE;
  const head = {
    status: status ?? (type ? 200 : 202),
    headers: headersOf({ 'Content-Type': type, ...headers }),
  };
  const streams = events && { streams: true as const };
  take(pen, packet('server', { part: 'response', head, text: textOf(body), ...streams, ...gaps }, exchange));
  for (const event of events ?? []) {
    const text = typeof event === 'string' ? event : `data: ${JSON.stringify(event)}\n\n`;
    const isStep = typeof event === 'function' || Array.isArray(event);
    take(pen, isStep ? (event as Step) : packet('server', { part: 'chunk', text }, exchange));
  }
  if (end === 'hang up') take(pen, packet('client', { part: 'close', text: '' }, exchange));
  if (end !== 'open') pen.builder.close(exchange, end ? 'client' : 'server');
}

/** The headers of every request after `httpHandshake`. */
export const inSession = (id = 'session-1', revision: string = LAST_LEGACY): Headers => ({
  'Mcp-Session-Id': id,
  'MCP-Protocol-Version': revision,
});

/** Four lines on Streamable HTTP. */
export const httpHandshake = (id = 'session-1', revision?: string): Step => [
  http(
    { body: initialize(revision) },
    { body: initializeResult(revision), headers: { 'Mcp-Session-Id': id } },
  ),
  http({ body: INITIALIZED, headers: inSession(id, revision) }),
];

function take(pen: Pen, step: Step): void {
  if (Array.isArray(step)) for (const inner of step) take(pen, inner);
  else step(pen);
}

export function traceOf(steps: Step): Trace {
  let line = 0;
  const pen: Pen = {
    builder: new TraceBuilder(),
    time: 0,
    server: undefined,
    place: () => ({ line: ++line, time: pen.time, server: pen.server }),
  };
  take(pen, steps);
  return pen.builder.finish('test').trace;
}

export const conversationsOf = (steps: Step): Conversation[] => readConversations(traceOf(steps));

/** By default, under all the rules. */
export const findingsOf = (steps: Step, rules?: Rule[]): Finding[] =>
  diagnose(conversationsOf(steps), rules).findings;

/** The ids of the rules that found something. */
export const rulesOf = (steps: Step, rules?: Rule[]): string[] =>
  findingsOf(steps, rules).map(({ rule }) => rule);
