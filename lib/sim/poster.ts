import { readHistory } from '../trace/history';
import type { Demo, DemoFace } from './demo';
import { planRun, storyOf } from './run';
import { Simulation, type Recording } from './simulation';

/** A story, run ahead of time. With it a page shows the still and plays the script before any engine is fetched. */
export interface Poster {
  face: DemoFace;
  title: string;
  question: string;
  recording: Recording;
  stillMs: number;
  check?: { question: string; options: string[]; answer: number };
}

/** With `allControls`, the face keeps every action, knob and lane, not only those that the story names. */
export async function makePoster(demo: Demo, storyId?: string, allControls = false): Promise<Poster> {
  const run = planRun(demo, { story: storyId });
  const { title, question, still, controls, views = demo.views, check } = storyOf(demo, run.story);
  const recording = await new Simulation(demo, run).record();
  const stillMs = recording.steps.find(({ id }) => id === still)?.at;
  if (stillMs === undefined)
    throw new Error(`${demo.id}: the story "${run.story}" never reaches its still, "${still}".`);

  const shown = <T>(all: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(all).filter(([id]) => allControls || controls.includes(id)));
  const lanes = allControls ? demo.views.find((view) => view.type === 'lanes')?.lanes : undefined;
  const { id, version, summary, lesson, revisions, notes, simplified } = demo;
  const face = {
    id,
    version,
    title: demo.title,
    summary,
    lesson,
    revisions,
    notes,
    simplified,
    views: views.map((view) => (lanes && view.type === 'lanes' ? { ...view, lanes } : view)),
    knobs: shown(demo.knobs),
    actions: shown(demo.actions),
  };
  return {
    face,
    title,
    question,
    recording,
    stillMs,
    check: check && { ...check, answer: check.answer(readHistory(recording.trace)) },
  };
}
