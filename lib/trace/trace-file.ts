import type { Trace } from './format';
import type { Notes } from './sequence';

/** The version of a file with two runs. An older Wirewalk refuses it, where it would otherwise show only one run. */
export const COMPARISON_VERSION = 2;

/** The version of a file with an author's story. */
export const STORY_VERSION = 3;

export interface CaptionedStep {
  id: string;
  /** Each step is later than the one before it. */
  at: number;
  /** Plain text, in which backticks mark code. */
  caption: string;
  /** The id of the packet that the step is about. */
  message?: number;
  /** The header or JSON key that the inspector opens on. */
  field?: string;
}

/** What an author says about a trace. */
export interface TraceStory {
  title: string;
  /** Shown before the first step. */
  question?: string;
  /** The id of the key step, which is printed, and which the full player opens on. */
  still?: string;
  steps: CaptionedStep[];
}

/** The second of two runs that are shown side by side, and the names of both. */
export interface Comparison {
  names: [left: string, right: string];
  trace: Trace;
}

/** What a trace file holds. */
export interface TraceFile {
  trace: Trace;
  notes?: Notes;
  comparison?: Comparison;
  story?: TraceStory;
}

export function writeTraceFile(trace: Trace, notes?: Notes, comparison?: Comparison): string {
  const file = {
    ...trace,
    notes,
    ...(comparison && { version: COMPARISON_VERSION, sides: comparison.names, compared: comparison.trace }),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** `extra` is for what only the writer reads again, such as its report. Players ignore it. */
export function writeStoryFile(trace: Trace, story: TraceStory, extra: object = {}): string {
  return `${JSON.stringify({ ...trace, version: STORY_VERSION, story, ...extra }, null, 2)}\n`;
}

/** A name to save it under, with no extension, such as `closing-a-ticket`. */
export function fileNameOf({ story }: TraceFile): string {
  const words = story?.title
    .slice(0, 60)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join('-') ?? 'trace';
}
