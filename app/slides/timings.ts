import { minutesOf } from '@/components/slides/deck';

/** Stops the build unless the pieces fill exactly the minutes that the whole promises. */
export function checkTimings(
  whole: string,
  promised: number,
  pieces: { title: string; minutes: number }[],
): void {
  const untimed = pieces.find(({ minutes }) => !(typeof minutes === 'number' && minutes > 0));
  if (untimed) throw new Error(`${whole}: "${untimed.title}" needs a number of minutes above 0.`);
  const sum = minutesOf(pieces);
  if (sum !== promised) throw new Error(`${whole} promises ${promised} minutes, but adds up to ${sum}.`);
}
