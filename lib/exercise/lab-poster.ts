import { narrate } from '../sim/narrate';
import type { Poster } from '../sim/poster';
import { readHistory } from '../trace/history';
import type { LabRun, LabScene } from './lab';

/** One run of a lab, as the player takes it. */
export function labPoster(
  { title, views, notes }: LabScene & { title: string },
  { trace, endMs }: LabRun,
): Poster {
  const steps = narrate(readHistory(trace), notes, [], 0);
  return {
    title,
    question: '',
    views,
    notes,
    recording: { trace, steps, endMs, ending: 'done', actedMs: 0 },
    stillMs: endMs,
  };
}
