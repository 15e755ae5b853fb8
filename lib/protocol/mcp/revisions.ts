import type { Dialect } from '../jsonrpc/dialect';

export interface Features {
  /** Which module speaks the revision. In the modern era each request stands alone. */
  era: 'modern';
  dialect: Dialect;
}

/** All that differs between revisions. Nothing else compares revision strings. */
export const FEATURES = {
  '2026-07-28': { era: 'modern', dialect: { batches: false, strict: true, unreadableId: 'omitted' } },
} as const satisfies Record<string, Features>;

export type Revision = keyof typeof FEATURES;

export const REVISIONS = Object.keys(FEATURES) as Revision[];
export const LATEST: Revision = '2026-07-28';

export function isRevision(text: unknown): text is Revision {
  return REVISIONS.includes(text as Revision);
}
