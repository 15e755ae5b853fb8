// What a lab's page and its sandbox both know. All of it is plain data.
import type { View } from '../sim/views';
import type { Trace } from '../trace/format';
import type { Notes } from '../trace/sequence';
import type { Verdict } from './goal';

/** The tracks, in the order of the course. */
export const TRACKS = {
  polling: 'Polling',
  streams: 'Streams',
  'json-rpc': 'JSON-RPC',
  'mcp-server': 'Build an MCP server',
  'mcp-client': 'Build an MCP client',
  design: 'Design and production',
} as const;

export type Track = keyof typeof TRACKS;

/** It is built like a lab, but has no track, goals or solution. */
export const PLAYGROUND = 'playground';

/** The text of each file, by its name. */
export type Files = Record<string, string>;

export interface LabFile {
  name: string;
  start: string;
  /** Only a file that the learner can edit has this. */
  solution?: string;
}

/** A paragraph, in which backticks mark code, or a block of code. One paragraph states the `task`. */
export type TextBlock = { paragraph: string; task?: boolean } | { code: string };

/** What the editor offers as the learner types. `name` is a whole path, such as `feed.since`. */
export interface Completion {
  name: string;
  detail: string;
}

/** What the player needs to show a lab's runs. */
export interface LabScene {
  /** The actor that the learner's code plays. */
  you: string;
  views: View[];
  notes: Notes;
}

/** All that a page needs to show a lab before any code has run. */
export interface LabInfo extends LabScene {
  /** It is in people's links and saved progress, so it never changes. */
  id: string;
  title: string;
  /** One sentence for lists of labs. */
  summary: string;
  /** The slug of the lesson that teaches it. */
  lesson: string;
  track?: Track;
  /** What the first file is, which decides how a downloaded project starts it. */
  program: 'mcp-server' | 'http-server' | 'script' | 'module';
  text: TextBlock[];
  /** The files that the learner edits come first. */
  files: LabFile[];
  completions: Completion[];
  /** From a nudge to nearly the answer. */
  hints: string[];
  /** Shown once the lab is solved. */
  moral: string;
  /** What the starting files do. */
  opening: LabResult;
}

/** What the sandbox is asked to run. */
export interface LabJob {
  lab: string;
  files: Files;
  /** Takes the place of the lab's own cases. The playground passes its settings and calls here. */
  input?: unknown;
}

/** Something wrong with the code itself, such as a syntax error or an endless loop. `line` counts from 1. */
export interface Problem {
  message: string;
  file?: string;
  line?: number;
}

/** The code is run once for each of a lab's cases. The first is the example that the lab's text describes. */
export interface LabRun {
  name: string;
  trace: Trace;
  endMs: number;
}

/** If the code could not be run at all, there is only a problem. */
export interface LabResult {
  runs: LabRun[];
  verdicts: Verdict[];
  problem?: Problem;
}

export function isSolved({ verdicts, problem }: LabResult): boolean {
  return !problem && verdicts.length > 0 && verdicts.every(({ miss }) => !miss);
}

/** The name of the script that plays and judges a lab. The labs of a track share one. */
export function workerOf({ id, track }: Pick<LabInfo, 'id' | 'track'>): string {
  return `worker-${track ?? id}`;
}

export function filesOf({ files }: Pick<LabInfo, 'files'>, which: 'start' | 'solution'): Files {
  return Object.fromEntries(files.map((file) => [file.name, file[which] ?? file.start]));
}

/** The marks that the runtime makes. Each has `{ text, file?, line? }`. */
export const LAB_MARK = {
  /** The code called `console.log`, `info` or `debug`. */
  log: 'console',
  /** The code called `console.error` or `warn`, or it threw. */
  error: 'console-error',
} as const;

/** The most text that a lab's files may hold together. */
export const MAX_CODE_CHARS = 100_000;
