import { header } from '../../protocol/http';
import { describe, eventsIn } from '../../trace/describe';
import type { Packet } from '../../trace/format';
import type { ServerStep } from './schema';

// Values that one step reads from its message, and that captions and later steps use.

export type Values = Map<string, unknown>;

/** Where a path in `read` can start. */
export const READ_ROOTS = {
  body: (packet) => describe(packet).json,
  head: (packet) => ('head' in packet ? packet.head : undefined),
  event: (packet) => (packet.part === 'chunk' ? eventsIn(packet.text)?.[0] : undefined),
} satisfies Record<string, (packet: Packet) => unknown>;

/** A name in an HTTP path, as in `/jobs/{job}`. */
export const PATH_NAME = /\{([^{}]*)\}/g;

function memberOf(holder: unknown, key: string): unknown {
  return holder !== null && holder !== undefined && Object.hasOwn(holder, key)
    ? (holder as Record<string, unknown>)[key]
    : undefined;
}

/** Throws if the path leads nowhere, and says where it could have gone. */
export function readValue(packet: Packet, path: string): unknown {
  const [root = '', ...keys] = path.split('.');
  let value: unknown = READ_ROOTS[root as keyof typeof READ_ROOTS](packet);
  if (value === undefined)
    throw new Error(`The step’s message has no ${root === 'body' ? 'JSON body' : root}.`);
  for (let done = root; keys.length > 0;) {
    // A key may have dots of its own, as those in `_meta` do.
    const parts = keys.findIndex(
      (_, last) => memberOf(value, keys.slice(0, last + 1).join('.')) !== undefined,
    );
    const key = keys.splice(0, Math.max(1, parts + 1)).join('.');
    const next =
      done === 'head.headers' ? header(value as Record<string, string>, key) : memberOf(value, key);
    if (next === undefined) {
      const choices = typeof value === 'object' && value ? Object.keys(value).slice(0, 20) : [];
      const advice = choices.length > 0 ? ` The choices are: ${choices.join(', ')}.` : '';
      throw new Error(`The step’s message has no "${key}" in ${done}.${advice}`);
    }
    [value, done] = [next, `${done}.${key}`];
  }
  return value;
}

export function readValues({ read = {} }: ServerStep, packet: Packet, into: Values): void {
  for (const [name, path] of Object.entries(read)) into.set(name, readValue(packet, path));
}

function withMember(holder: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const member = withMember(memberOf(holder, key), rest, value);
  return Array.isArray(holder) && /^\d{1,4}$/.test(key)
    ? Object.assign([...holder], { [key]: member })
    : { ...(typeof holder === 'object' && holder), [key]: member };
}

/** A copy of a step's `send` or `answer`, with the values that it uses put in. */
export function withValues<T extends object>(written: T, { use = {} }: ServerStep, values: Values): T {
  const path = memberOf(written, 'path');
  const fill = (_: string, name: string): string => encodeURIComponent(String(values.get(name)));
  return Object.entries(use).reduce(
    (filled, [place, name]) => withMember(filled, place.split('.'), values.get(name)) as T,
    typeof path === 'string' ? { ...written, path: path.replace(PATH_NAME, fill) } : written,
  );
}
