import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { header } from '../protocol/http';
import { writtenIds } from '../protocol/jsonrpc/written-ids';
import { isObject, isResponse, type JsonObject } from '../protocol/jsonrpc/message';
import { findTooDeep, isTooLarge } from '../protocol/limits';
import type { Logged, Packet } from './format';
import { startLine } from './http-text';

/** What a packet is, which decides its arrow. */
export type Kind = 'request' | 'response' | 'notification' | 'close';

export interface Description {
  kind: Kind;
  /** One short line. */
  label: string;
  /** For JSON-RPC, the two ends of `label`: the method or the outcome, and the id. */
  rpc?: { name: string; tag: string };
  fault: boolean;
  /** Its JSON body or event data, if it has any that parses. */
  json?: unknown;
}

/** The longest wire name that fits across a phone. */
const MAX_WIRE_CHARS = 45;
const MAX_TAG_CHARS = 12;

const known = new WeakMap<Packet, Description>();

/** Worked out on demand and remembered, so a long trace pays only for the rows on screen. */
export function describe(packet: Packet): Description {
  let description = known.get(packet);
  if (!description) known.set(packet, (description = describeAnew(packet)));
  return description;
}

/** The short form of a label, which stands under an arrow's meaning. It keeps the id, which pairs it with another. */
export function wireNameOf(packet: Packet): string {
  if ('name' in packet)
    return packet.part === 'call' ? 'function call' : packet.failed ? 'exception' : 'return value';
  const { label, rpc } = describe(packet);
  if (!rpc) return shorten(label, MAX_WIRE_CHARS);
  const tag = shorten(rpc.tag, MAX_TAG_CHARS);
  const status = packet.part === 'response' && packet.head.status >= 400 ? `${packet.head.status}, ` : '';
  return shorten(status + rpc.name, MAX_WIRE_CHARS - tag.length) + tag;
}

/** Text that gives a value here is within the limits, and so safe for a parser that recurses. */
export function tryParse(text: string): unknown {
  try {
    return !isTooLarge(text) && findTooDeep(text) === undefined ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

export function isJsonRpc(json: unknown): boolean {
  return Array.isArray(json) ? json.some(isJsonRpc) : isObject(json) && 'jsonrpc' in json;
}

function describeAnew(packet: Packet & Logged): Description {
  if (packet.gist) return { ...describeRpc(packet.gist, packet.text), json: undefined };
  if (packet.part === 'close') return { kind: 'close', label: 'closes the connection', fault: false };
  if (packet.part === 'signal')
    return {
      kind: 'close',
      label: shorten(packet.text),
      fault: /^(crashed|killed|exit [1-9])/.test(packet.text),
    };
  if (packet.part === 'chunk') return describeChunk(packet.text);
  if (packet.part === 'data') return describeData(packet.stream, packet.text);
  if ('name' in packet) {
    return {
      kind: packet.part === 'call' ? 'request' : 'response',
      label: shorten(packet.name),
      fault: packet.failed ?? false,
      json: tryParse(packet.text),
    };
  }
  const json = tryParse(packet.text);
  if (isJsonRpc(json)) return describeRpc(json, packet.text);
  // A long query would crowd out the path.
  const line = startLine(packet.head).replace(/\?.{40,}/s, '?…');
  if (packet.part === 'request') {
    const resumes = packet.head.headers['Last-Event-ID'];
    const type = header(packet.head.headers, 'Content-Type') ?? '';
    // `fetch` also sends JSON as `text/plain` when nobody sets the type.
    const notJson =
      type.startsWith('application/x-www-form-urlencoded') ||
      (type.startsWith('text/plain') && !/^\s*[[{]/.test(packet.text));
    const malformed = packet.text !== '' && json === undefined && !notJson;
    const label = malformed ? `${line}, unreadable` : resumes ? `${line}, Last-Event-ID: ${resumes}` : line;
    return { kind: 'request', label: shorten(label), fault: malformed, json };
  }
  const events =
    isObject(json) && Array.isArray(json.events) ? `, ${count(json.events.length, 'event')}` : '';
  return {
    kind: 'response',
    label: line + (packet.streams ? ', stream opens' : events),
    fault: packet.head.status >= 400,
    json,
  };
}

function describeData(stream: string, text: string): Description {
  const json = stream === 'stderr' ? undefined : tryParse(text);
  return isJsonRpc(json)
    ? describeRpc(json, text)
    : {
        kind: 'notification',
        label: shorten(`${stream}: ${text.slice(0, 200).replaceAll('\n', '↵')}`),
        fault: false,
      };
}

/** The events in a chunk, unless it starts or ends in the middle of one. */
export function eventsIn(text: string): EventSourceMessage[] | undefined {
  if (!/^(:|(data|event|id|retry):)/.test(text) || !/\n\r?\n$/.test(text)) return undefined;
  const events: EventSourceMessage[] = [];
  createParser({ onEvent: (event) => events.push(event) }).feed(text);
  return events;
}

/** A chunk is whatever the network made of the stream: several events, one, or a piece of one. */
function describeChunk(text: string): Description {
  const whole = eventsIn(text);
  const events = whole ?? [];
  const [event] = events;
  const json = event && events.length === 1 ? tryParse(event.data) : undefined;
  if (event && isJsonRpc(json)) return describeRpc(json, event.data);
  let label = whole ? text.trim().replace(/\r?\n/g, ' · ') : text.replaceAll('\n', '↵');
  if (events.length > 1) label = `${events.length} events in one chunk`;
  return { kind: 'notification', label: shorten(label), fault: false, json };
}

function describeRpc(json: unknown, text: string): Description {
  if (Array.isArray(json)) {
    const replies = json.every(isResponse);
    const label = replies
      ? `replies ${json.map((reply: JsonObject) => idLabel(reply.id)).join(' ')}`
      : `batch of ${json.length}`;
    return { kind: replies ? 'response' : 'request', label: shorten(label), fault: false, json };
  }
  const { id, method, params, result, error } = json as JsonObject;
  const tag =
    id === undefined
      ? ''
      : ` ${typeof id === 'number' && !Number.isSafeInteger(id) ? `#${writtenIds(text)[0]}` : idLabel(id)}`;
  if (isResponse(json)) {
    const {
      isError,
      resultType,
      taskId,
      status,
      result: ofTask,
    } = isObject(result) ? result : ({} as JsonObject);
    const toolFailed =
      isError === true ||
      (!!taskId && (status === 'failed' || (isObject(ofTask) && ofTask.isError === true)));
    const detail = resultType === 'input_required' || resultType === 'task' ? resultType : taskId && status;
    const label = isObject(error)
      ? `error ${JSON.stringify(error.code)}`
      : typeof detail === 'string' && detail
        ? `result: ${shorten(detail, 20)}`
        : toolFailed
          ? 'result with isError'
          : 'result';
    return { kind: 'response', ...tagged(label, tag), fault: error !== undefined || toolFailed, json };
  }
  if (typeof method !== 'string')
    return { kind: 'request', ...tagged('no method name', tag), fault: true, json };
  return {
    kind: id === undefined ? 'notification' : 'request',
    ...tagged(method, tag, subjectOf(params)),
    fault: false,
    json,
  };
}

function tagged(name: string, tag: string, subject = ''): Pick<Description, 'label' | 'rpc'> {
  return { label: shorten(name + subject) + shorten(tag), rpc: { name, tag } };
}

function subjectOf(params: unknown): string {
  if (!isObject(params)) return '';
  const { name, progress, total } = params;
  if (typeof name === 'string') return ` ${name}`;
  return typeof progress === 'number' ? ` ${progress}${typeof total === 'number' ? `/${total}` : ''}` : '';
}

/** A string keeps its quotes, because `"1"` and `1` are different ids. */
export function idLabel(id: unknown): string {
  return `#${JSON.stringify(id)}`;
}

export function shorten(text: string, most = 72): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

export function count(amount: number, noun: string): string {
  return `${amount === 0 ? 'no' : amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}
