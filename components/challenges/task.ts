import type { Verdict } from '@/lib/exercise/goal';
import type { Poster } from '@/lib/sim/poster';

/** One run of what was in the boxes, and what the goals made of it. */
export interface Outcome {
  texts: string[];
  poster: Poster;
  verdicts: Verdict[];
}

/** A challenge as plain data, so that a page can show it before any engine is fetched. */
export interface Task {
  id: string;
  topic: string;
  title: string;
  task: string;
  /** The actor that the reader plays. */
  side: 'client' | 'server';
  lesson: { name: string; path: string };
  boxes: { label: string; start: string; solution: string }[];
  hints: string[];
  moral: string;
  /** The run of the starting texts. */
  opening: Outcome;
}

/** Rejects, with a message for people, if the texts cannot be sent. */
export type RunTask = (id: string, texts: string[]) => Promise<Outcome>;
