import { choose } from '../trace/choose';
import { readHistory } from '../trace/history';
import type { Notes } from '../trace/sequence';
import type { Comparison } from '../trace/trace-file';
import { SIMULATING, type Demo, type DemoInfo, type KnobValues, type View } from './demo';
import { NO_FIX, type Puzzle } from './fixes';
import type { DemoRecording, Recording } from './recording';
import { planRun, storyOf, type Run } from './run';
import { contextAt } from './steps';
import { Simulation } from './simulation';

/** What a player opens on: a recording, and how to show it. It is plain data, so a page can carry one. */
export interface Poster {
  title: string;
  /** The title of a demo's story. */
  subtitle?: string;
  /** The caption before the first step. */
  question: string;
  views: View[];
  /** An author chose these views, so no step opens the inspector beside them. */
  fixedViews?: boolean;
  /** Nobody wrote captions for it, so every arrival is a step and it is not shown as a guided figure. */
  uncaptioned?: true;
  notes?: Notes;
  recording: Recording;
  stillMs: number;
  /** How much time fits across the lanes, if that is not the length of `recording`. */
  spanMs?: number;
  /** The names of the two sides, where the story has a twin or a trace file has two runs. */
  sides?: Comparison['names'];
  /** Set if the reader is to pick the fix. */
  puzzle?: Puzzle;
  /** The demo that made the recording, if one did, with the controls that are offered. */
  demo?: Omit<DemoInfo, 'title' | 'views' | 'notes'> & {
    /** Whether it offers two revisions side by side. */
    comparable: boolean;
    /** The controls that a guided figure shows before More is pressed. */
    featured: string[];
  };
}

/** A story, run ahead of time. With it a page shows the still and plays the script before any engine is fetched. */
export interface DemoPoster extends Poster {
  demo: NonNullable<Poster['demo']>;
  recording: DemoRecording;
  /** The story's own settings, where it was run with others. */
  usualKnobs?: KnobValues;
  check?: { question: string; options: string[]; answer: number };
}

export interface PosterOptions {
  story?: string;
  /** The poster keeps every action, knob, lane and meter, not only those that the story names. */
  allControls?: boolean;
  revision?: string;
  /** `none` shows one revision where the story would show two. */
  compare?: string;
  knobs?: KnobValues;
  /** A story that has a puzzle opens on its broken run alone. */
  asPuzzle?: boolean;
  report?(label: string, share: number): void;
}

function nameSide({ knobs }: Demo, ids: string[], values: KnobValues): string {
  return ids
    .map((id) => {
      const knob = choose('knob', id, knobs);
      return 'options' in knob ? knob.options[String(values[id])] : `${knob.label} ${values[id]}`;
    })
    .join(', ');
}

/** The names of the two sides of a story that has a twin. */
export function twinNames(demo: Demo, run: Run): Poster['sides'] {
  const { twin } = storyOf(demo, run.story);
  return twin && [nameSide(demo, Object.keys(twin), run.knobs), nameSide(demo, Object.keys(twin), twin)];
}

/** Plans a run with the second revision that its story shows, unless `compare` names another, or `none`. */
export function planStoryRun(demo: Demo, wanted: Parameters<typeof planRun>[1], compare?: string): Run {
  const planned = planRun(demo, wanted);
  const beside = compare ?? storyOf(demo, planned.story).compare;
  return planRun(demo, {
    ...planned,
    compare: beside === 'none' || beside === planned.revision ? undefined : beside,
  });
}

export async function makePoster(
  demo: Demo,
  { allControls = false, report = () => {}, compare, asPuzzle, ...wanted }: PosterOptions = {},
): Promise<DemoPoster> {
  const planned = planStoryRun(demo, wanted, compare);
  const puzzle = asPuzzle && storyOf(demo, planned.story).puzzle;
  const run = puzzle ? { ...planned, fix: NO_FIX } : planned;
  await demo.prepare?.(run.knobs, report);
  const {
    title,
    question,
    still,
    controls: featured,
    more = [],
    views = demo.views,
    revisions = demo.revisions,
    check,
    twin,
  } = storyOf(demo, run.story);
  const recording = await new Simulation(demo, run).record(0, (share) => report(SIMULATING, share));
  // Under other settings than its own, a story may never reach its still.
  const stillMs = recording.steps.find(({ id }) => id === still)?.at ?? recording.endMs;

  const controls = [...featured, ...more];
  const shown = <T>(all: Record<string, T>): Record<string, T> =>
    Object.fromEntries(
      Object.entries(all).filter(
        ([id]) =>
          twin?.[id] === undefined && (allControls || controls.includes(id) || demo.actions[id]?.dialog),
      ),
    );
  const race = allControls ? demo.views.find((view) => view.type === 'lanes') : undefined;
  const { id, version, summary, lesson, notes, simplified } = demo;
  return {
    title: demo.title,
    subtitle: title,
    views: views.map((view) =>
      race && view.type === 'lanes'
        ? { ...race, meters: [...new Set([...race.meters, ...view.meters])] }
        : view,
    ),
    notes,
    demo: {
      id,
      version,
      summary,
      lesson,
      revisions: allControls || controls.includes('revision') || !run.revision ? revisions : [run.revision],
      simplified,
      featured,
      knobs: shown(demo.knobs),
      actions: shown(demo.actions),
      comparable: revisions.length > 1 && ((allControls && !twin) || run.compare !== undefined),
    },
    sides: twinNames(demo, run),
    ...(puzzle && { puzzle }),
    question,
    recording,
    stillMs,
    ...(wanted.knobs && { usualKnobs: planRun(demo, { story: run.story }).knobs }),
    check: check && {
      ...check,
      answer: check.answer(contextAt({ at: recording.endMs }, readHistory(recording.trace), run)),
    },
  };
}
