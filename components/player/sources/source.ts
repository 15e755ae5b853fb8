import type { Input } from '@/lib/sim/demo';
import type { Poster } from '@/lib/sim/poster';
import type { Run } from '@/lib/sim/run';
import type { TraceFile } from '@/lib/trace/trace-file';
import type { Pacing } from '../playback/pace';
import type { Playback } from '../playback/playback';

/** Where a playback gets its recordings. The simplest source is `{ poster }`, which can only be watched. */
export interface Source {
  /** What is shown at first. */
  poster: Poster;
  /** The file that the recordings come from, if they do. Share exports this, since a recording may be only a part. */
  file?: TraceFile;
  /** Replaces the usual pace, which is worked out from each recording. */
  pace?: Pacing;
  /** The moment of every step, if a recording holds only an excerpt of the steps. */
  stepTimes?: Float64Array;
  /** Called once, by a source that shows new recordings without being asked. */
  attach?(playback: Playback): void;
  /** The reader is offered no way to act. The source may still be asked for more of an endless run. */
  watchOnly?: boolean;
  /** Does ahead of time whatever makes the reader's first change quick. It is called once at most. */
  preload?(): Promise<void>;
  /** Only a source that accepts actions has this. It is called when the reader first changes something. */
  connect?(playback: Playback): Promise<Runner>;
}

/** Makes the recordings that the reader asks for, and shows each in its playback. It gets one call at a time. */
export interface Runner {
  act(input: Omit<Input, 'at'>): Promise<void>;
  /** Records more of an endless run. */
  extend?(aheadMs: number): Promise<void>;
  /** Runs the same actions with other settings. `knobs` names only the knobs that change. */
  replay?(change: Settings): Promise<void>;
  showStory?(story: string): Promise<void>;
  openLink?(link: string): Promise<void>;
}

export type Settings = Partial<Pick<Run, 'revision' | 'compare' | 'knobs' | 'fix' | 'inputs'>>;
