/** Numbers in [0, 1). */
export type Random = () => number;

/**
 * A repeatable stream of numbers (Mulberry32). Each `purpose` has a stream of its own, so drawing
 * more for one, as another client's jitter does, leaves the others as they were.
 */
export function seededRandom(seed: number, purpose: string): Random {
  let state = seed | 0;
  for (const char of purpose) state = Math.imul(state ^ char.charCodeAt(0), 0x01000193);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}
