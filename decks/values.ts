import { LAYOUTS } from '@/components/slides/deck';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import type { KnobValues } from '@/lib/sim/demo';
import { choose, chooseName } from '@/lib/trace/choose';

// The kinds of value that an attribute or a setting can have. Each returns the value, or says what it should be.

export type Kinds = Record<string, (value: unknown, name: string) => unknown>;
export type Values<Of extends Kinds> = { [Name in keyof Of]?: ReturnType<Of[Name]> };

function refuse(name: string, wanted: string, value: unknown): never {
  throw new Error(`"${name}" must be ${wanted}, not ${JSON.stringify(value)}.`);
}

export function text(value: unknown, name: string): string {
  const written = typeof value === 'number' ? String(value) : value;
  return typeof written === 'string' && written.trim() ? written : refuse(name, 'some text', value);
}

export function words(value: unknown, name: string): string[] {
  return text(value, name).trim().split(/\s+/);
}

export function minutes(value: unknown, name: string): number {
  const number = typeof value === 'string' ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) && number > 0
    ? number
    : refuse(name, 'a number of minutes above 0', value);
}

export function flag(value: unknown, name: string): boolean {
  return ['true', 'false'].includes(String(value))
    ? String(value) === 'true'
    : refuse(name, 'true or false', value);
}

export function flagOrWords(value: unknown, name: string): boolean | string[] {
  return typeof value === 'boolean' ? value : words(value, name);
}

export function slideId(value: unknown, name: string): string {
  const id = text(value, name);
  return /^[a-z][a-z0-9-]*$/.test(id) ? id : refuse(name, 'a lower-case word such as "long-polling"', value);
}

export function layout(value: unknown): (typeof LAYOUTS)[number] {
  return chooseName('layout', String(value), LAYOUTS);
}

export function knobs(value: unknown, name: string): KnobValues {
  return isObject(value)
    ? (value as KnobValues)
    : refuse(name, 'an object such as {{ latencyMs: 300 }}', value);
}

export function sitePath(value: unknown, name: string): string {
  const path = text(value, name);
  return /^\/(?![/\\])/.test(path) ? path : refuse(name, 'a path such as "/traffic/"', value);
}

/** It has no slash at its end. */
export function siteUrl(value: unknown, name: string): string {
  const url = text(value, name);
  return /^https?:\/\//.test(url) && URL.canParse(url)
    ? url.replace(/\/+$/, '')
    : refuse(name, 'an address such as https://example.com/wirewalk', value);
}

/** Checks one named value. `what` is the word for such a name, in case it is unknown. */
export function readValue(what: string, kinds: Kinds, name: string, value: unknown): unknown {
  return choose(what, name, kinds)(value, name);
}
