import { isUtf8 } from 'node:buffer';
import { STAND_IN } from '@/lib/diagnose/redact/stand-ins';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import { describe, eventsIn, isJsonRpc, shorten, tryParse } from '@/lib/trace/describe';
import type { Packet } from '@/lib/trace/format';
import { PATH_STAND_IN } from './local-paths';

// What `--check` counts as a change in one message.

const TIME =
  /\b(?:\d{4}-\d\d-\d\d[T ]|\w{3}, \d\d \w{3} \d{4} |\w{3} \w{3} \d\d \d{4} |\d\d?[/.]\d\d?[/.]\d{4},? )?\d\d?:\d\d:\d\d(?:[.,]\d+)?(?:\s?[AP]M|Z|[+-]\d\d:?\d\d)?/gi;
/** A key that names a time, whose value is then ignored if it is a Unix time too. */
const TIME_KEY = /(?:[a-z]At|_at|[tT]ime(?:stamp)?|^ts|^now)$/;
const UNIX_TIME = /^1\d{9}(?:\d{3}|\.\d+)?$/;
/** These hold a request's id, or state that only the server can read. */
const ALWAYS_VARY = [
  'requestId',
  'progressToken',
  'io.modelcontextprotocol/subscriptionId',
  'requestState',
  'elicitationId',
  'sessionId',
  'taskId',
];
const ABSOLUTE_PATH = /(?<=^|[\s"'(=]|file:\/\/)(?:[A-Z]:\\|\/)[^\s"']*/g;
const MAX_SHOWN_CHARS = 160;
const CONTEXT_CHARS = 40;

export interface Difference {
  path: string[];
  /** As JSON. Left out where one side has nothing. */
  before?: string;
  after?: string;
}

/** A message as plain data, with the roots that `read` has. Headers other than the content type are not compared. */
function contentOf(packet: Packet): unknown {
  const { json } = describe(packet);
  if (isJsonRpc(json) && isObject(json)) return { body: { ...json, id: undefined } };
  if (packet.part === 'request') return { head: { method: packet.head.method } };
  if (packet.part === 'response')
    return {
      head: { status: packet.head.status, type: packet.head.headers['content-type']?.split(';')[0] },
      body: json ?? packet.text,
    };
  const [event] = (packet.part === 'chunk' && eventsIn(packet.text)) || [];
  return event ? { event: { event: event.event }, body: json ?? event.data } : { body: packet.text };
}

/** Tools often repeat their structured result as JSON in text, and a resource's text may come in base64. */
function unpacked(value: unknown, key: string | undefined): unknown {
  if (typeof value !== 'string') return value;
  const bytes = key === 'blob' ? Buffer.from(value, 'base64') : undefined;
  const text = bytes && isUtf8(bytes) ? bytes.toString() : value;
  return (/^\s*[[{]/.test(text) && tryParse(text)) || text;
}

function steady(value: unknown, key = ''): string | undefined {
  if (TIME_KEY.test(key) && UNIX_TIME.test(String(value))) return 'time';
  return (typeof value === 'string' ? `"${value}"` : JSON.stringify(value))
    ?.replace(TIME, 'time')
    .replace(STAND_IN, 'hidden');
}

/** A file from “Save as story” has the paths of the computer that it was made on, which this run has taken out. */
function differOnlyInPaths(before: unknown, after: unknown): boolean {
  if (typeof before !== 'string' || typeof after !== 'string') return false;
  if (before.includes(PATH_STAND_IN) || !after.includes(PATH_STAND_IN)) return false;
  return steady(before.replace(ABSOLUTE_PATH, '/')) === steady(after.replace(ABSOLUTE_PATH, '/'));
}

function isStandIn(value: unknown): boolean {
  return typeof value === 'string' && value !== '' && value.replace(STAND_IN, '') === '';
}

function varies(path: string[], vary: string[]): boolean {
  const parts = path.flatMap((key) => key.split('.'));
  return [...ALWAYS_VARY, ...vary].some((field) => {
    const wanted = field.split('.');
    return (
      wanted.length <= parts.length &&
      wanted.every((key, index) => ['*', parts.at(index - wanted.length)].includes(key))
    );
  });
}

/** Long texts are shown from just before their first difference. */
function shown(path: string[], ...values: [unknown, unknown]): Difference {
  const [before, after] = values.map((value) => JSON.stringify(value) as string | undefined);
  let same = 0;
  while (before && same < before.length && before[same] === after?.[same]) same++;
  const cut = (text?: string): string | undefined =>
    text &&
    shorten(same > MAX_SHOWN_CHARS / 2 ? `…${text.slice(same - CONTEXT_CHARS)}` : text, MAX_SHOWN_CHARS);
  return { path, before: cut(before), after: cut(after) };
}

/** Items that have names, such as tools, are paired by name. Otherwise one new tool would change all that follow it. */
function membersOf(value: object, byName: boolean): Map<string, unknown> {
  return new Map(
    byName ? (value as { name: string }[]).map((item) => [item.name, item]) : Object.entries(value),
  );
}

function hasNamedItems(value: unknown): boolean {
  if (!Array.isArray(value) || !value.every((item) => isObject(item) && typeof item.name === 'string'))
    return false;
  return membersOf(value, true).size === value.length;
}

function differences(old: unknown, now: unknown, path: string[], vary: string[]): Difference[] {
  if (varies(path, vary)) return [];
  // The redactor judges some values by how random they look, so it may take one out in only some runs.
  if (typeof old === typeof now && (isStandIn(old) || isStandIn(now))) return [];
  const [before, after] = [unpacked(old, path.at(-1)), unpacked(now, path.at(-1))];
  if (!(isObject(before) && isObject(after)) && !(Array.isArray(before) && Array.isArray(after)))
    return steady(before, path.at(-1)) === steady(after, path.at(-1)) || differOnlyInPaths(before, after)
      ? []
      : [shown(path, before, after)];
  const byName = ['tools', 'prompts'].includes(path.at(-1) ?? '') && [before, after].every(hasNamedItems);
  const [left, right] = [membersOf(before, byName), membersOf(after as object, byName)];
  return [...new Set([...left.keys(), ...right.keys()])].flatMap((key) =>
    differences(left.get(key), right.get(key), [...path, key], vary),
  );
}

export function compareMessages(before: Packet, after: Packet, vary: string[]): Difference[] {
  return differences(contentOf(before), contentOf(after), [], vary);
}
