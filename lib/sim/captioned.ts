// Makes a captioned trace of real traffic play like a story that was simulated.
import type { Entry, Trace } from '../trace/format';
import type { CaptionedStep, TraceStory } from '../trace/trace-file';
import type { FoundStep } from './steps';

/** Far less than any time that the player prints, so no time that the reader sees is changed. */
const FLIGHT_MS = 0.0004;
/** However many messages come between two steps, they share this many beats. */
const MAX_BEATS_IN_STEP = 12;

/** A step that names a field opens the inspector on it. */
export function stepsOf({ steps }: TraceStory): FoundStep[] {
  return steps.map(({ id, at, caption, message, field }) => ({
    id,
    at,
    caption,
    message,
    field,
    inspect: Boolean(field),
  }));
}

export function keyStepOf({ steps, still }: TraceStory): CaptionedStep | undefined {
  return steps.find(({ id }) => id === still);
}

/** A recording sees each message at only one end, so it arrives as it is sent. This gives its arrow a moment to cross in. */
export function withFlights(trace: Trace): Trace {
  const entries = trace.entries.map((entry, index, all): Entry => {
    const next = all[index + 1];
    const instant =
      entry.type === 'sent' && next?.type === 'delivered' && next.id === entry.id && next.at === entry.at;
    if (!instant) return entry;
    return { ...entry, at: entry.at - Math.min(FLIGHT_MS, (entry.at - (all[index - 1]?.at ?? 0)) / 2) };
  });
  return { ...trace, entries };
}

/** The moments that get an equal playing time, whether they are a microsecond or an hour apart. Every step is one. */
export function beatsOf({ entries }: Trace, { steps }: TraceStory): Float64Array {
  const beats: number[] = [];
  let next = 0;
  for (const stepMs of [...steps.map(({ at }) => at), Infinity]) {
    const moments: number[] = [];
    for (let entry; (entry = entries[next]) && entry.at < stepMs; next++)
      if ('id' in entry && entry.at > (moments.at(-1) ?? beats.at(-1) ?? 0)) moments.push(entry.at);
    if (stepMs < Infinity && stepMs > 0) moments.push(stepMs);
    const stride = Math.ceil(moments.length / MAX_BEATS_IN_STEP);
    beats.push(...moments.filter((_, index) => (moments.length - 1 - index) % stride === 0));
  }
  return new Float64Array(beats);
}
