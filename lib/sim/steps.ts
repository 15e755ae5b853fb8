import { FEATURES, LATEST, type Features, type Revision } from '../protocol/mcp/revisions';
import { describe } from '../trace/describe';
import type { MarkData } from '../trace/format';
import type { History, Message } from '../trace/history';
import { measure, type Measures } from '../trace/measures';
import type { KnobValues } from './demo';
import type { Run } from './run';

/** A place in a trace. */
export interface Moment {
  at: number;
  message?: Message;
  data?: MarkData;
}

/** Finds the first fitting moment later than `afterMs`. `endMs` is where the run ends. */
export type Finder = (history: History, afterMs: number, endMs: number) => Moment | undefined;

export interface CaptionContext<Knobs extends KnobValues = KnobValues> extends Moment {
  history: History;
  knobs: Knobs;
  revision: Revision;
  features: Features;
  /** A client's figures at this moment. */
  measure(actor: string): Measures;
}

export interface Step {
  id: string;
  find: Finder;
  /** Backticks mark code. Any figure in it comes from the context, so it stays true when a knob moves. */
  caption(context: CaptionContext): string;
  /** The caption as its file has it, with its placeholders. */
  wording: string;
  /** The revisions that have this step, if not all. */
  only?(features: Features): boolean;
  /** Looked for from the start. For a moment that happens once, and that a slow network may move ahead of others. */
  anyOrder?: true;
  /** The header or key that the inspector explains first. */
  field?: string;
  /** The step is about that field, so a guided figure opens the inspector by itself. */
  inspect?: boolean;
}

/** A step as it fell in one run: plain data. */
export interface FoundStep {
  id: string;
  at: number;
  caption: string;
  message?: number;
  field?: string;
  inspect?: boolean;
}

/** The JSON of a step's message. */
export function bodyOf<Body>({ message }: Moment): Body {
  return (message && describe(message).json) as Body;
}

export const isLegacy = ({ era }: Features): boolean => era === 'legacy';

/** The steps that a story has in this revision. */
export function stepsFor(steps: Step[], revision: Revision | undefined): Step[] {
  return steps.filter(({ only }) => only?.(FEATURES[revision ?? LATEST]) ?? true);
}

export function contextAt(
  moment: Moment,
  history: History,
  { knobs, revision = LATEST }: Run,
): CaptionContext {
  const measureOf = (actor: string): Measures => measure(history, actor, moment.at);
  return { ...moment, history, knobs, revision, features: FEATURES[revision], measure: measureOf };
}

/**
 * Looks for each step after those before it. A step that did not happen under these knobs is left out, and so is one that
 * comes after the reader took over.
 */
export function findSteps(steps: Step[], history: History, run: Run, endMs: number): FoundStep[] {
  const found: FoundStep[] = [];
  const times: number[] = [];
  const actedMs = run.inputs[0]?.at ?? Infinity;
  for (const { id, find, caption, field, inspect, anyOrder } of stepsFor(steps, run.revision)) {
    const moment = find(history, anyOrder ? -1 : Math.max(-1, ...times), endMs);
    if (!moment || times.includes(moment.at)) continue;
    times.push(moment.at);
    if (moment.at >= actedMs) continue;
    found.push({
      id,
      at: moment.at,
      caption: caption(contextAt(moment, history, run)),
      message: moment.message?.id,
      field,
      ...(inspect && { inspect }),
    });
  }
  return found.sort((a, b) => a.at - b.at);
}
