import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { header } from '@/lib/protocol/http';
import { isObject, isResponse, type JsonObject } from '@/lib/protocol/jsonrpc/message';
import { writtenIds } from '@/lib/protocol/jsonrpc/written-ids';
import { isJsonRpc, tryParse } from '@/lib/trace/describe';
import type { Logged, Packet } from '@/lib/trace/format';
import { startLine } from '@/lib/trace/http-text';

/**
 * One line that says what a packet holds, for a test to compare. It is kept apart from the diagram's
 * labels on purpose, so that rewording a label breaks no test of a protocol.
 */
export function summarise(packet: Packet & Logged): string {
  if (packet.gist) return summariseRpc(packet.gist, packet.text);
  if (packet.part === 'close') return 'closes the connection';
  if (packet.part === 'signal') return cut(packet.text);
  if (packet.part === 'chunk') return summariseChunk(packet.text);
  if ('name' in packet) return cut(packet.name);

  const json = packet.part === 'data' && packet.stream === 'stderr' ? undefined : tryParse(packet.text);
  if (isJsonRpc(json)) return summariseRpc(json, packet.text);
  if (packet.part === 'data') return cut(`${packet.stream}: ${packet.text.replaceAll('\n', '↵')}`);

  const line = startLine(packet.head).replace(/\?.{40,}/s, '?…');
  if (packet.part === 'response') {
    if (packet.streams) return `${line}, stream opens`;
    if (!isObject(json) || !Array.isArray(json.events)) return line;
    const { length } = json.events;
    return `${line}, ${length === 0 ? 'no' : length.toLocaleString('en')} event${length === 1 ? '' : 's'}`;
  }
  const { headers } = packet.head;
  const isForm = header(headers, 'Content-Type')?.startsWith('application/x-www-form-urlencoded');
  const isProse = header(headers, 'Content-Type')?.startsWith('text/plain') && !/^\s*[[{]/.test(packet.text);
  if (packet.text !== '' && json === undefined && !isForm && !isProse) return cut(`${line}, unreadable`);
  return cut(headers['Last-Event-ID'] ? `${line}, Last-Event-ID: ${headers['Last-Event-ID']}` : line);
}

function summariseChunk(text: string): string {
  if (!/^(:|(data|event|id|retry):)/.test(text) || !text.endsWith('\n\n'))
    return cut(text.replaceAll('\n', '↵'));
  const events: EventSourceMessage[] = [];
  createParser({ onEvent: (event) => events.push(event) }).feed(text);
  if (events.length > 1) return `${events.length} events in one chunk`;
  const data = events[0]?.data ?? '';
  const json = tryParse(data);
  return isJsonRpc(json) ? summariseRpc(json, data) : cut(text.trim().replaceAll('\n', ' · '));
}

function summariseRpc(json: unknown, text: string): string {
  if (Array.isArray(json)) {
    if (!json.every(isResponse)) return `batch of ${json.length}`;
    return cut(`replies ${json.map(({ id }: JsonObject) => `#${JSON.stringify(id)}`).join(' ')}`);
  }
  const { id, method, params } = json as JsonObject;
  const isRounded = typeof id === 'number' && !Number.isSafeInteger(id);
  const tag = id === undefined ? '' : ` #${isRounded ? writtenIds(text)[0] : JSON.stringify(id)}`;
  if (isResponse(json)) return cut(summariseReply(json) + tag);
  if (typeof method !== 'string') return cut(`no method name${tag}`);
  return cut(method + summariseParams(params)) + cut(tag);
}

function summariseReply({ result, error }: JsonObject): string {
  if (isObject(error)) return `error ${JSON.stringify(error.code)}`;
  if (!isObject(result)) return 'result';
  if (result.isError === true) return 'result with isError';
  return result.resultType === 'input_required' ? 'result: input_required' : 'result';
}

function summariseParams(params: unknown): string {
  if (!isObject(params)) return '';
  const { name, progress, total } = params;
  if (typeof name === 'string') return ` ${name}`;
  if (typeof progress !== 'number') return '';
  return typeof total === 'number' ? ` ${progress}/${total}` : ` ${progress}`;
}

function cut(text: string): string {
  return text.length > 72 ? `${text.slice(0, 71).replace(/[\ud800-\udbff]$/, '')}…` : text;
}
