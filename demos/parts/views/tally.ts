import type { World } from '@/lib/sim/demo';
import { MARK, NETWORK } from '@/lib/trace/format';

export interface Tally {
  /** Adds one to this interval's figure of that name. */
  count(key: string): void;
  /** Adds a duration. The interval's figures are then `<key>50` and `<key>95`, its median and 95th percentile. */
  time(key: string, ms: number): void;
}

/**
 * Writes the marks that a chart draws: a `sample` at the end of each interval, and a `partial-sample` whenever something
 * else is recorded in between. So a chart has the event that a caption describes, and nothing that comes after it.
 */
export function createTally(
  world: World,
  everyMs: number,
  levels: () => Record<string, number> = () => ({}),
): Tally {
  const { clock } = world;
  let counts: Record<string, number> = {};
  let durations: Record<string, number[]> = {};
  let pending = false;
  let lastWritten = '';
  let partialDue = false;

  function figures(): Record<string, number> {
    const found = { ...counts };
    for (const [key, values] of Object.entries(durations)) {
      values.sort((a, b) => a - b);
      for (const rank of [50, 95])
        found[key + rank] = values[Math.ceil((values.length * rank) / 100) - 1] ?? 0;
    }
    return { ...found, ...levels() };
  }

  function sample(): void {
    world.mark(NETWORK, MARK.sample, figures());
    [counts, durations, pending] = [{}, {}, false];
    lastWritten = JSON.stringify(figures());
    clock.after(everyMs, sample, { background: true });
  }
  clock.after(everyMs, sample, { background: true });

  function sampleSoFar(): void {
    const soFar = figures();
    const written = JSON.stringify(soFar);
    if (written !== lastWritten) world.mark(NETWORK, MARK.partialSample, soFar);
    [lastWritten, partialDue] = [written, false];
  }
  world.onEntry(() => {
    // An outcome is counted just after the message that brings it is recorded, so this waits for that.
    if (!partialDue) clock.after(0, sampleSoFar, { background: true });
    partialDue = true;
  });

  /** Sampling alone does not keep a run going, but the run waits for figures that are not yet written. */
  function awaitSample(): void {
    if (!pending) clock.after(everyMs - (clock.now() % everyMs), () => {});
    pending = true;
  }

  return {
    count(key) {
      counts[key] = (counts[key] ?? 0) + 1;
      awaitSample();
    },
    time(key, ms) {
      (durations[key] ??= []).push(ms);
      awaitSample();
    },
  };
}

/**
 * Writes samples only `during` some work. A story with `untilMs` runs to that time, and `createTally` would
 * fill it with empty samples; with this one, the run ends when its crowd does.
 */
export function createBurstTally(
  world: World,
  everyMs: number,
  levels?: () => Record<string, number>,
): Tally & { during(work: () => Promise<unknown>): Promise<void> } {
  let untilMs = 0;
  const mark: World['mark'] = (...sample) => {
    if (world.clock.now() <= untilMs) world.mark(...sample);
  };
  return {
    ...createTally({ ...world, mark }, everyMs, levels),
    async during(work) {
      // This closes the idle interval, or the first bar would be drawn across it.
      if (world.clock.now() > untilMs) world.mark(NETWORK, MARK.sample, levels?.());
      untilMs = Infinity;
      await work();
      untilMs = world.clock.now() + everyMs;
    },
  };
}
