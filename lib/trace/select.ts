import { header } from '../protocol/http';
import { isObject, isResponse, type JsonObject } from '../protocol/jsonrpc/message';
import { describe, eventsIn } from './describe';
import type { History, Message } from './history';
import { pairedOf } from './pairs';

/** A list means any of its items. */
export type OneOrMore<T> = T | T[];

export type Outcome = 'result' | 'error' | 'tool-error' | 'input-required';

/** Plain data that picks out messages by what they are, and never by how a diagram labels them. Every member must fit. */
export interface Selector {
  from?: OneOrMore<string>;
  to?: OneOrMore<string>;
  /** A JSON-RPC request or notification with this method. */
  method?: OneOrMore<string>;
  /** The `name` in its params, such as a tool's. */
  name?: OneOrMore<string>;
  /** A JSON-RPC reply to a request that fits. A string is the request's method. */
  replyTo?: OneOrMore<string> | Selector;
  /** What kind of JSON-RPC reply it is. */
  outcome?: OneOrMore<Outcome>;
  /** A JSON-RPC batch, or the replies to one. */
  batch?: true;
  /** Its JSON has these members, at any depth. */
  json?: Record<string, unknown>;
  /** An HTTP request with this method. */
  http?: OneOrMore<string>;
  /** An HTTP request whose URL holds this text. */
  url?: string;
  /** An HTTP response with this status. */
  status?: OneOrMore<number>;
  /** An HTTP request or response that has this header. */
  header?: string;
  /** An HTTP response, or a chunk of one, to a request that fits. */
  responseTo?: Selector;
  /** A chunk that holds a server-sent event of this type. An event with no type is a `message`. */
  event?: string;
  /** A process's or a socket's signal that starts with this, such as `spawn`, `exit` or `SIGTERM`. */
  signal?: OneOrMore<string>;
  /** A function call inside a program, or its return, whose name starts with this. */
  call?: OneOrMore<string>;
  part?: OneOrMore<Message['part']>;
  stream?: OneOrMore<(Message & { part: 'data' })['stream']>;
  /** Its text holds this. */
  text?: string;
  anyOf?: Selector[];
  not?: Selector;
}

export function listOf<T>(wanted: OneOrMore<T>): T[] {
  return Array.isArray(wanted) ? wanted : [wanted];
}

function isAmong(value: unknown, wanted: OneOrMore<unknown>): boolean {
  return listOf(wanted).includes(value);
}

/** Whether `value` has every member of `wanted`. */
export function hasMembers(value: unknown, wanted: unknown): boolean {
  if (typeof wanted !== 'object' || wanted === null) return value === wanted;
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(wanted).every(([key, member]) =>
    hasMembers((value as Record<string, unknown>)[key], member),
  );
}

export function outcomeOf(message: Message): Outcome | undefined {
  const { json } = describe(message);
  if (!isResponse(json)) return undefined;
  const { error, result } = json;
  const { taskId, status, resultType } = Object(result) as JsonObject;
  // A poll's outcome is that of its task.
  const ofTask = taskId && resultType === 'complete' && status;
  if (error !== undefined || ofTask === 'failed') return 'error';
  if (describe(message).fault) return 'tool-error';
  return (ofTask || resultType) === 'input_required' ? 'input-required' : 'result';
}

type Test<Key extends keyof Selector> = (
  wanted: NonNullable<Selector[Key]>,
  message: Message,
  history: History,
) => boolean;

const TESTS: { [Key in keyof Required<Selector>]: Test<Key> } = {
  from: (wanted, { from }) => isAmong(from, wanted),
  to: (wanted, { to }) => isAmong(to, wanted),
  method: (wanted, message, history) => isAmong(pairedOf(history, message).method, wanted),
  name: (wanted, message) =>
    listOf(wanted).some((name) => hasMembers(describe(message).json, { params: { name } })),
  replyTo(wanted, message, history) {
    const { request } = pairedOf(history, message);
    return (
      request !== undefined &&
      fits(history, request, isObject(wanted) ? wanted : { method: wanted as OneOrMore<string> })
    );
  },
  outcome: (wanted, message) => isAmong(outcomeOf(message), wanted),
  batch: (_wanted, message) => Array.isArray(describe(message).json),
  json: (wanted, message) => hasMembers(describe(message).json, wanted),
  http: (wanted, message) => message.part === 'request' && isAmong(message.head.method, wanted),
  url: (wanted, message) => message.part === 'request' && message.head.url.includes(wanted),
  status: (wanted, message) => message.part === 'response' && isAmong(message.head.status, wanted),
  header: (wanted, message) => 'head' in message && header(message.head.headers, wanted) !== undefined,
  responseTo(wanted, { part, exchange }, history) {
    const request = history.exchanges.get(exchange)?.request;
    return (
      (part === 'response' || part === 'chunk') && request !== undefined && fits(history, request, wanted)
    );
  },
  event: (wanted, { part, text }) =>
    part === 'chunk' &&
    (eventsIn(text)?.some(({ event = 'message' }) => event === wanted) ??
      text.split('\n').includes(`event: ${wanted}`)),
  signal: (wanted, { part, text }) =>
    part === 'signal' && listOf(wanted).some((start) => text.startsWith(start)),
  call: (wanted, message) =>
    'name' in message && listOf(wanted).some((start) => message.name.startsWith(start)),
  part: (wanted, { part }) => isAmong(part, wanted),
  stream: (wanted, message) => message.part === 'data' && isAmong(message.stream, wanted),
  text: (wanted, { text }) => text.includes(wanted),
  anyOf: (wanted, message, history) => wanted.some((selector) => fits(history, message, selector)),
  not: (wanted, message, history) => !fits(history, message, wanted),
};

export function fits(history: History, message: Message, selector: Selector): boolean {
  return Object.entries(selector).every(([key, wanted]) =>
    (TESTS[key as keyof Selector] as Test<never>)(wanted as never, message, history),
  );
}

/** The messages that fit, in the order sent. */
export function select(history: History, selector: Selector): Message[] {
  return history.messages.filter((message) => fits(history, message, selector));
}
