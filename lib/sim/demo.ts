import type { Clock } from '../protocol/clock';
import type { Revision } from '../protocol/mcp/revisions';
import type { Actor, MarkData } from '../trace/format';
import type { History } from '../trace/history';
import type { MeterName } from '../trace/measures';
import type { Notes } from '../trace/sequence';
import type { Network } from './network';
import type { Random } from './random';
import type { Step } from './steps';

export type KnobValue = number | string;
export type KnobValues = Record<string, KnobValue>;

/** A setting of the whole run. Changing one replays the same inputs under the new value. */
export type Knob =
  | { label: string; min: number; max: number; step: number; initial: number; unit?: 'ms' | 'bytes' }
  | { label: string; options: Record<string, string>; initial: string };

/** Something that the reader can do. `when`, `unless` and `toggle` name flags set by `World.setState`. */
export interface Action {
  label: string;
  tone?: 'primary' | 'fault';
  when?: string;
  unless?: string;
  /** Drawn as a switch that shows this flag. Its value is `on` or `off`. */
  toggle?: string;
  /** Takes a line of text as its value. */
  field?: { label: string; initial: string };
  /** Takes a whole message as its value, from an editor that offers these texts by name. */
  editor?: { label: string; examples: Record<string, string> };
}

export interface Lane {
  actor: string;
  /** A few words under the name. `{knob}` stands for a knob's value. */
  detail: string;
}

export type View =
  | { type: 'sequence' }
  | { type: 'lanes'; lanes: Lane[]; meters: MeterName[] }
  | { type: 'inspector' }
  /** The bytes of a client's stream beside the events that they became. */
  | { type: 'stream'; actor: string }
  | { type: 'meters'; actor: string; meters: MeterName[] }
  | { type: 'progress' };

/** The action that every demo has: it sends an edited request, `value`, along the link `via`. */
export const RESEND = 'resend';

export interface Input {
  at: number;
  action: string;
  value?: string;
  via?: [from: string, to: string];
}

/** A question to answer before the run is played. The trace decides which option is right. */
export interface Check {
  question: string;
  options: string[];
  answer(history: History): number;
}

/** One way to tell a demo with no clicks. A lesson shows it as a figure. */
export interface Story {
  title: string;
  /** The one question that it asks, shown until the first step. */
  question: string;
  script: Input[];
  steps: Step[];
  /** The id of the step that it opens on. */
  still: string;
  /** Where it stops, for a run that would go on for ever. */
  untilMs?: number;
  knobs?: KnobValues;
  /** The actions and knobs that a lesson shows. The demo's own page shows them all. */
  controls: string[];
  views?: View[];
  check?: Check;
}

/** What a demo builds its actors with. */
export interface World {
  clock: Clock;
  network: Network;
  knobs: KnobValues;
  revision: Revision | undefined;
  random(purpose: string): Random;
  /** Actors stand from left to right in this order. */
  cast(...actors: Actor[]): void;
  mark(actor: string, name: string, data?: MarkData): void;
  setState(flags: Record<string, boolean>): void;
}

/** What each action does. A rejection that it lets through fails the run. */
export type Handlers = Record<string, (value: string) => unknown>;

/** The part of a demo that is plain data, and so can be put in a page without its engine. */
export interface DemoFace {
  id: string;
  /** Raise it when the same inputs would give another trace: share links then say that the demo has changed. */
  version: number;
  title: string;
  summary: string;
  lesson: string;
  revisions: Revision[];
  knobs: Record<string, Knob>;
  actions: Record<string, Action>;
  views: View[];
  notes?: Notes;
  /** What is modelled or left out, beyond the simulated network. Shown with the demo. */
  simplified?: string;
}

export interface Demo extends DemoFace {
  /** The first is the default. */
  stories: Record<string, Story>;
  start(world: World): Handlers;
}
