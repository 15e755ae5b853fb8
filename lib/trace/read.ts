import { isObject, type JsonObject } from '../protocol/jsonrpc/message';
import { findTooDeep } from '../protocol/limits';
import { PROTOCOLS, TRACE_VERSION, TRANSPORTS, type Trace } from './format';
import type { Notes } from './sequence';
import {
  COMPARISON_VERSION,
  STORY_VERSION,
  type Comparison,
  type TraceFile,
  type TraceStory,
} from './trace-file';

const MAX_ACTORS = 64;
const MAX_LINKS = 1000;
export const MAX_STORY_STEPS = 200;
/** Two runs side by side are drawn whole. A demo's run stops well before this. */
const MAX_COMPARED_ENTRIES = 50_000;

/** What each key must hold. Written by hand, because a JSON Schema validator is too slow for a long trace. */
export type Shape = Record<string, (value: unknown) => boolean>;

export const text = (value: unknown): boolean => typeof value === 'string';
const number = Number.isFinite;
export const oneOf =
  (...names: string[]) =>
  (value: unknown): boolean =>
    names.includes(value as string);
const recordOf =
  (fits: (value: unknown) => boolean) =>
  (value: unknown): boolean =>
    isObject(value) && Object.values(value).every(fits);
const shaped =
  (shape: Shape) =>
  (value: unknown): boolean =>
    isObject(value) && misfit(value, shape) === undefined;

const headers = recordOf(text);
const flat = recordOf((value) => value === null || typeof value !== 'object');
const isActor = shaped({ id: text, name: text, role: oneOf('client', 'server', 'third') });
const isLink = shaped({
  from: text,
  to: text,
  transport: oneOf(...TRANSPORTS),
  protocol: oneOf(...PROTOCOLS),
});
const isNotes = recordOf(
  shaped({ text, fault: (fault) => fault === undefined || typeof fault === 'boolean' }),
);

const PARTS: Record<string, Shape> = {
  request: { head: shaped({ method: text, url: text, headers }) },
  response: { head: shaped({ status: number, headers }) },
  chunk: {},
  close: {},
  data: { stream: oneOf('stdin', 'stdout', 'stderr', 'websocket', 'postMessage', 'logged') },
  signal: {},
  call: { name: text },
  return: { name: text },
};
/** Views tell packets apart by these keys, so no other kind may have them. */
const PART_KEYS = ['head', 'name'];

/** The first key whose value does not fit. */
export function misfit(value: JsonObject, shape: Shape): string | undefined {
  for (const key in shape) if (!shape[key]?.(value[key])) return key;
  return undefined;
}

/** The key at fault in the first entry that has one. */
function findFault(entries: unknown[], actors: Set<unknown>): { index: number; key: string } | undefined {
  const sent = new Set<unknown>();
  let lastAt = 0;
  const actor = (id: unknown): boolean => actors.has(id);
  const fate: Shape = { id: (id) => sent.has(id) };
  const shapes: Record<string, Shape> = {
    sent: {
      id: (id) => number(id) && !sent.has(id),
      exchange: number,
      from: actor,
      to: actor,
      text,
      part: oneOf(...Object.keys(PARTS)),
      gist: (gist) =>
        gist === undefined || (isObject(gist) && findTooDeep(JSON.stringify(gist)) === undefined),
    },
    delivered: fate,
    dropped: fate,
    closed: { exchange: number, by: oneOf('server', 'client', 'network') },
    mark: { actor: text, name: text, data: (data) => data === undefined || flat(data) },
  };
  const common: Shape = {
    type: oneOf(...Object.keys(shapes)),
    at: (at) => number(at) && Number(at) >= lastAt,
    line: (line) => line === undefined || number(line),
  };

  for (const [index, value] of entries.entries()) {
    const entry = isObject(value) ? value : {};
    let key = misfit(entry, common) ?? misfit(entry, shapes[entry.type as string] as Shape);
    if (!key && entry.type === 'sent') {
      const part = PARTS[entry.part as string] as Shape;
      key = misfit(entry, part) ?? PART_KEYS.find((name) => name in entry && !(name in part));
      sent.add(entry.id);
    }
    if (key) return { index, key };
    lastAt = entry.at as number;
  }
  return undefined;
}

function checkRun(file: JsonObject): Trace {
  const { actors, entries, links = [] } = file;
  if (!Array.isArray(actors) || actors.length > MAX_ACTORS || !actors.every(isActor))
    throw new Error(
      `Its "actors" must be a list of at most ${MAX_ACTORS}, each with an id, a name and a role.`,
    );
  if (!Array.isArray(links) || links.length > MAX_LINKS || !links.every(isLink))
    throw new Error(
      `Its "links" must be a list of at most ${MAX_LINKS}, each with "from", "to", a "transport" (${TRANSPORTS.join(', ')}) and a "protocol" (${PROTOCOLS.join(', ')}).`,
    );
  if (!Array.isArray(entries)) throw new Error('It has no list of "entries".');
  const fault = findFault(entries, new Set(actors.map(({ id }: JsonObject) => id)));
  if (fault) throw new Error(`In entry ${fault.index + 1}, "${fault.key}" is missing or wrong.`);
  return { ...file, version: TRACE_VERSION } as unknown as Trace;
}

function checkComparison(first: Trace, sides: unknown, compared: unknown): Comparison {
  if (!Array.isArray(sides) || sides.length !== 2 || !sides.every(text) || !isObject(compared))
    throw new Error('A side-by-side trace needs two names in "sides", and its second run in "compared".');
  let trace: Trace;
  try {
    trace = checkRun(compared);
  } catch (cause) {
    throw new Error(`Its second run, "compared", is wrong. ${(cause as Error).message}`, { cause });
  }
  if (Math.max(first.entries.length, trace.entries.length) > MAX_COMPARED_ENTRIES)
    throw new Error(`Each run of a side-by-side trace may have at most ${MAX_COMPARED_ENTRIES} entries.`);
  return { names: sides as Comparison['names'], trace };
}

function checkStory({ entries }: Trace, story: unknown): TraceStory {
  const optionalText = (value: unknown): boolean => value === undefined || text(value);
  if (!shaped({ title: text, question: optionalText, still: optionalText, steps: Array.isArray })(story))
    throw new Error('Its "story" must have a "title" and a list of "steps".');
  const { steps } = story as { steps: unknown[] };
  if (steps.length > MAX_STORY_STEPS) throw new Error(`Its story has more than ${MAX_STORY_STEPS} steps.`);
  const packets = new Set<unknown>(entries.map((entry) => (entry.type === 'sent' ? entry.id : undefined)));
  let lastAt = -1;
  for (const [index, step] of steps.entries()) {
    const key = misfit(isObject(step) ? step : {}, {
      id: text,
      at: (at) => number(at) && Number(at) > lastAt,
      caption: text,
      message: (id) => id === undefined || packets.has(id),
      field: optionalText,
    });
    if (key) throw new Error(`In step ${index + 1} of its story, "${key}" is missing or wrong.`);
    lastAt = (step as { at: number }).at;
  }
  return story as TraceStory;
}

/** Reads a trace file. It throws a message for people if the views could not show it. */
export function readTraceFile(json: string): TraceFile {
  let file: unknown;
  try {
    file = JSON.parse(json);
  } catch (cause) {
    const why = /^\s*</.test(json) ? 'it looks like a web page' : (cause as Error).message;
    throw new Error(`It is not JSON: ${why}.`, { cause });
  }
  if (!isObject(file) || file.format !== 'wirewalk-trace')
    throw new Error('It is JSON, but has no "format": "wirewalk-trace".');
  if (![TRACE_VERSION, COMPARISON_VERSION, STORY_VERSION].includes(file.version as number))
    throw new Error(
      `Its version is ${JSON.stringify(file.version)}, and this Wirewalk reads ${TRACE_VERSION} to ${STORY_VERSION}.`,
    );
  // Only the embed's frame reads the still. It repeats some of the trace's text, so no export may carry it along.
  delete file.prerendered;
  const { notes, sides, compared, story, ...run } = file;
  const trace = checkRun(run);
  if (notes !== undefined && !isNotes(notes))
    throw new Error('Its "notes" must be an object in which each note has a "text".');
  return {
    trace,
    notes: notes as Notes | undefined,
    comparison: compared === undefined ? undefined : checkComparison(trace, sides, compared),
    story: story === undefined ? undefined : checkStory(trace, story),
  };
}

/** Reads only the first run in a trace file. */
export function readTrace(json: string): Trace {
  return readTraceFile(json).trace;
}
