import { minutesOf, plannedMinutes } from '@/components/slides/deck';

/** The pieces must fill exactly the minutes that the whole promises. If some have no minutes, they must leave room. */
export function checkTimings(
  whole: string,
  promised: number | undefined,
  pieces: { minutes?: number }[],
): void {
  if (promised === undefined) return;
  const sum = plannedMinutes(pieces);
  if (minutesOf(pieces) === undefined ? sum > promised : sum !== promised)
    throw new Error(`${whole} promises ${promised} minutes, but adds up to ${sum}.`);
}
