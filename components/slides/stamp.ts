/**
 * Dates a change, later than the one before it. Both windows read the same machine's clock, so the
 * higher stamp is the newer state. A window that has only just loaded has 0, and so gives way.
 */
export function stampAfter(last: number): number {
  return Math.max(last + 1, Date.now());
}
