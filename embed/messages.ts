import type { WirewalkStep } from './api';

export type Method = 'play' | 'pause' | 'next' | 'previous';

/** A trace or an author's code, or why there is none. */
export type Fetched = { bytes: ArrayBuffer } | { problem: string };

/** What the element has for a frame that has just loaded. */
export interface HostFiles {
  /** The file that `trace` or `code` names. */
  fetched?: Fetched;
  /** What the reader did to this lab or code in an earlier frame. */
  edits?: string;
}

/** What the element tells its frame. */
export type ToFrame =
  | { wirewalk: 'call'; id: number; method: Method }
  | { wirewalk: 'theme'; theme: string; backdrop: boolean }
  | ({ wirewalk: 'files' } & HostFiles);

/** What the frame tells its element. */
export type ToHost =
  | { wirewalk: 'ready' }
  | { wirewalk: 'size'; height: number; title: string }
  | { wirewalk: 'step'; step: WirewalkStep }
  | { wirewalk: 'done'; id: number; result: boolean }
  | { wirewalk: 'edits'; edits: string }
  | { wirewalk: 'key'; type: string; init: KeyboardEventInit };
