import { createScanner } from 'jsonc-parser';
import type { Revision } from '../protocol/mcp/revisions';
import { count, describe } from '../trace/describe';
import type { Entry, Trace } from '../trace/format';
import { countUpTo, readHistory } from '../trace/history';
import type { TraceFile } from '../trace/trace-file';
import { formatBytes } from '../trace/units';
import { beatsOf, keyStepOf, stepsOf, withFlights } from './captioned';
import { narrate } from './narrate';
import type { Poster } from './poster';
import type { Recording } from './recording';

/** An excerpt has this many entries on each side of the cursor, and is replaced once the cursor has gone half of that. */
const REACH = 160;
/** A trace with no more entries than this is given whole. */
const MAX_WHOLE = 1600;
/** In a message longer than this, long strings are collapsed. */
const MAX_SHOWN_CHARS = 20_000;
const MAX_STRING_CHARS = 2000;
const KEPT_CHARS = 80;
/** One that is still longer than this is cut. */
const MAX_COLLAPSED_CHARS = 200_000;

/** How a reel starts. */
export interface ReelStart {
  poster: Poster;
  /** The moment of each step in the whole trace, where they are to be evenly spaced. */
  times: Float64Array | undefined;
  /** In a captioned trace, the moments that are an equal playing time apart. */
  beats?: Float64Array;
}

function cut(text: string, keep: number): string {
  // Half an escape would break the JSON around it.
  return `${text
    .slice(0, keep)
    .replace(/\\[^"]{0,4}$/, '')
    .replace(/\\+$/, '')}… ${formatBytes(text.length)} collapsed`;
}

/** An image in a message would otherwise be copied, parsed and laid out. */
function collapsed(entry: Entry): Entry {
  if (entry.type !== 'sent' || entry.part === 'close' || entry.text.length <= MAX_SHOWN_CHARS) return entry;
  const scanner = createScanner(entry.text);
  let text = '';
  while (scanner.getPosition() < entry.text.length && text.length <= MAX_COLLAPSED_CHARS) {
    scanner.scan();
    const token = entry.text.slice(scanner.getTokenOffset(), scanner.getPosition());
    text +=
      token.length > MAX_STRING_CHARS ? cut(token, KEPT_CHARS) + (token.startsWith('"') ? '"' : '') : token;
  }
  return { ...entry, text: text.length > MAX_COLLAPSED_CHARS ? cut(entry.text, MAX_SHOWN_CHARS) : text };
}

/** A live trace gets a new reel each time that it grows, so these outlast any one reel. */
const collapsedForms = new WeakMap<Entry, Entry>();

function shownFormOf(entry: Entry): Entry {
  const shown = collapsedForms.get(entry) ?? collapsed(entry);
  if (shown !== entry) collapsedForms.set(entry, shown);
  return shown;
}

/** The arrival of the last message, if all that follows it is an orderly shutdown. */
function beforeShutdown({ entries }: Trace): number | undefined {
  const isGoodbye = (entry: Entry): boolean =>
    entry.type === 'sent' && entry.part === 'signal' && !describe(entry).fault;
  const index = entries.findLastIndex((entry) => entry.type === 'sent' && !isGoodbye(entry));
  const [last, ...rest] = entries.slice(index);
  if (last?.type !== 'sent' || !rest.some(isGoodbye)) return undefined;
  return rest.find((entry) => 'id' in entry && entry.id === last.id)?.at;
}

/**
 * A trace with no demo behind it. Its steps are its author's, or else each arrival is one. The player is given only
 * the part around its cursor, so it is as quick on a long log as on a short one.
 */
export class Reel {
  readonly #trace: Trace;
  readonly #times: Float64Array;

  constructor(
    trace: Trace,
    private readonly revision?: Revision,
    private readonly extras: Omit<TraceFile, 'trace'> = {},
    /** The reader can edit this actor's messages and send them again, so they are never collapsed. */
    private readonly editableSender?: string,
  ) {
    // A story with no steps has nothing to guide the reader through.
    if (extras.story?.steps.length === 0) this.extras = { ...extras, story: undefined };
    this.#trace = this.extras.story ? withFlights(trace) : trace;
    const times: number[] = [];
    for (const { type, at } of trace.entries)
      if ((type === 'delivered' || type === 'dropped') && at !== times.at(-1)) times.push(at);
    this.#times = new Float64Array(times);
  }

  /** A captioned trace opens on its key step or else its first, under its own title. Any other opens on its last message. */
  start(title: string): ReelStart {
    const { notes, comparison, story } = this.extras;
    const openingMs = story ? ((keyStepOf(story) ?? story.steps[0])?.at ?? 0) : beforeShutdown(this.#trace);
    const recording = this.excerptAt(openingMs ?? Infinity);
    const poster: Poster = {
      title: story?.title.trim() || title,
      views: [{ type: 'sequence' }, { type: 'inspector' }],
      notes,
      sides: comparison?.names,
      question:
        story?.question ?? `A recording in ${count(story?.steps.length ?? this.#times.length, 'step')}.`,
      recording,
      stillMs: openingMs ?? recording.endMs,
    };
    if (story) return { poster, times: undefined, beats: beatsOf(this.#trace, story) };
    const fromLog = this.#trace.entries.some((entry) => 'line' in entry);
    return {
      poster: { ...poster, uncaptioned: true },
      times: fromLog || recording.excerpt ? this.#times : undefined,
    };
  }

  excerptAt(ms: number): Recording {
    const { entries: all, actors } = this.#trace;
    const { notes = {}, comparison, story } = this.extras;
    // Messages are paired across the two sides of a comparison, which needs all of them.
    const whole = all.length <= MAX_WHOLE || comparison !== undefined;
    const middle = countUpTo(all, ms, ({ at }) => at);
    const entries = (whole ? all : all.slice(Math.max(0, middle - REACH), middle + REACH)).map((entry) =>
      entry.type === 'sent' && entry.from === this.editableSender ? entry : shownFormOf(entry),
    );
    const speaking = new Set(
      [...entries, ...(comparison?.trace.entries ?? [])].flatMap((entry) =>
        entry.type === 'sent'
          ? [entry.from, entry.to]
          : entry.type === 'mark' && Object.hasOwn(notes, entry.name)
            ? [entry.actor]
            : [],
      ),
    );
    const trace = {
      ...this.#trace,
      entries,
      actors: actors.filter(({ id }) => speaking.size === 0 || speaking.has(id)),
    };
    const steps = story ? stepsOf(story) : narrate(readHistory(trace), {}, [], 0);
    return {
      revision: this.revision,
      trace,
      steps,
      compared: comparison && {
        ...comparison.trace,
        entries: comparison.trace.entries.map(shownFormOf),
      },
      endMs: Math.max(all.at(-1)?.at ?? 0, comparison?.trace.entries.at(-1)?.at ?? 0, steps.at(-1)?.at ?? 0),
      ending: 'done',
      excerpt: whole
        ? undefined
        : {
            fromMs: Math.min(ms, all[middle - REACH / 2]?.at ?? 0),
            toMs: Math.max(ms, all[middle + REACH / 2]?.at ?? Infinity),
            stepsBefore: story
              ? 0
              : Math.max(0, countUpTo(this.#times, steps.at(-1)?.at ?? ms, (at) => at) - steps.length),
            stepCount: story ? steps.length : this.#times.length,
          },
    };
  }
}
