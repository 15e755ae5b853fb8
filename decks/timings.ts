import { minutesOf } from '@/components/slides/deck';

/** The pieces must fill exactly the minutes that the whole promises. If some have no minutes, they must leave room. */
export function checkTimings(
  whole: string,
  promised: number | undefined,
  pieces: { minutes?: number }[],
): void {
  if (promised === undefined) return;
  const timed = pieces.filter(({ minutes }) => minutes !== undefined);
  const sum = minutesOf(timed) ?? 0;
  if (timed.length === pieces.length ? sum !== promised : sum > promised)
    throw new Error(`${whole} promises ${promised} minutes, but adds up to ${sum}.`);
}
