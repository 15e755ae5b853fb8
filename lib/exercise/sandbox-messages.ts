import type { LabJob } from './lab';
import type { LibraryName } from './libraries';

/** The page sends either libraries to load, which the sandbox answers with `ready`, or a job. */
export interface ToSandbox {
  scripts: { name: LibraryName; text: string }[];
  job?: LabJob;
}

export type FromSandbox =
  | { type: 'ready' }
  /** The code is starting on another of the lab's cases. */
  | { type: 'case' }
  /** `json` is a `LabResult`. A `spoiled` sandbox must not be used again. */
  | { type: 'result'; json: string; spoiled: boolean };

/** The most cases that a lab may have. */
export const MAX_CASES = 6;
