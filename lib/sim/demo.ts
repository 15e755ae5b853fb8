import type { Clock } from '../protocol/clock';
import type { JsonObject } from '../protocol/jsonrpc/message';
import type { Revision } from '../protocol/mcp/revisions';
import type { Actor, MarkData } from '../trace/format';
import type { Selector } from '../trace/select';
import type { Notes } from '../trace/sequence';
import type { Puzzle } from './fixes';
import type { Network } from './network';
import type { Random } from './random';
import type { CaptionContext, Step } from './steps';
import type { View } from './views';

export type { Lane, View } from './views';

export type KnobValue = number | string;
export type KnobValues = Record<string, KnobValue>;

export interface RangeKnob {
  label: string;
  min: number;
  max: number;
  step: number;
  initial: number;
  unit?: 'ms' | 'bytes';
}

/** A setting of the whole run. Changing one replays the same inputs under the new value. */
export type Knob = RangeKnob | { label: string; options: Record<string, string>; initial: string };

/** Something that the reader can do. `when`, `unless` and `toggle` name state keys set by `World.setState`. */
export interface Action {
  label: string;
  tone?: 'primary' | 'fault';
  when?: string;
  unless?: string;
  /** Drawn as a switch that shows this state key. Its value is `on` or `off`. */
  toggle?: string;
  /** Shows the `Dialog` in the state key `dialog`, as JSON, and takes a `DialogAnswer`. */
  dialog?: true;
  /** Takes a line of text as its value. */
  field?: { label: string; initial: string };
  /** Takes a whole message as its value, from an editor that offers these texts by name. */
  editor?: { label: string; examples: Record<string, string> };
}

/** A question for the person at the host. `schema` is a flat JSON Schema, as elicitation sends one. */
export interface Dialog {
  title: string;
  text: string;
  schema?: { properties: Record<string, JsonObject>; required?: string[] };
  /** The words on its buttons. Without a third, it cannot be dismissed. */
  buttons: [accept: string, decline: string, cancel?: string];
}

export interface DialogAnswer {
  action: 'accept' | 'decline' | 'cancel';
  content?: JsonObject;
}

/** The action that every demo has: it sends an edited request, `value`, along the link `via`. */
export const RESEND = 'resend';
/** The same for a pipe or socket, where `value` is written as it stands. */
export const REWRITE = 'rewrite';

/** The label of a run's own progress, beside those that `Demo.prepare` reports. */
export const SIMULATING = 'Running the simulation';

export interface Input {
  at: number;
  action: string;
  value?: string;
  via?: [from: string, to: string];
}

/** A question to answer before the run is played. The trace decides which option is right. */
interface Check {
  question: string;
  options: string[];
  /** It is given the end of the run. */
  answer(context: CaptionContext): number;
}

/** One way to tell a demo with no clicks. A lesson shows it as a figure. */
export interface Story {
  title: string;
  /** The one question that it asks, shown until the first step. */
  question: string;
  script: Input[];
  steps: Step[];
  /** The id of its key step, which is printed, and which the demo's own page opens on. */
  still: string;
  /** Where it stops, for a run that would go on for ever. */
  untilMs?: number;
  /** It is a race against the clock: it goes on for days while a stream merely stays open, and drops old history. */
  endless?: true;
  knobs?: KnobValues;
  /** Those that it can be told in, if not all of the demo's. */
  revisions?: Revision[];
  /** The one that it opens in, if not the newest. */
  revision?: Revision;
  /** Opens side by side with this revision. */
  compare?: Revision;
  /** Is always shown beside a run with these settings. The reader cannot move those knobs, and their values name the sides. */
  twin?: KnobValues;
  /** Fixes for the reader to try, before the twin shows the answer. */
  puzzle?: Puzzle;
  /** The messages that break the protocol on purpose. Tests require that these, and no others, fail its schema. */
  malformed?: Selector;
  /** The actions and knobs that a guided figure features, and `revision` for that picker. The demo's own page shows them all. */
  controls: string[];
  /** Those that it offers under More. */
  more?: string[];
  views?: View[];
  check?: Check;
}

/** What simulated actors are built with. */
export interface World<Knobs extends KnobValues = KnobValues> {
  clock: Clock;
  network: Network;
  knobs: Knobs;
  revision: Revision | undefined;
  random(purpose: string): Random;
  /** Actors stand from left to right in this order. */
  cast(...actors: Actor[]): void;
  mark(actor: string, name: string, data?: MarkData): void;
  /** Calls `listener` each time that something is written to the trace. */
  onEntry(listener: () => void): void;
  setState(state: Record<string, boolean | string>): void;
}

export interface DemoWorld<Knobs extends KnobValues = KnobValues> extends World<Knobs> {
  /** The id of the story being told. */
  story: string;
  /** What the fix that the reader picked changes. Without one, it is empty. */
  fix: MarkData;
}

/** What each action does. A rejection fails the run, unless it is a failure that the trace shows. */
export type Handlers = Record<string, (value: string) => unknown>;

/** The part of a demo that is plain data, and so can be put in a page without its engine. */
export interface DemoInfo {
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

export interface Demo extends DemoInfo {
  /** The first is the default. */
  stories: Record<string, Story>;
  /** Fetches whatever heavy thing these knobs need before a run can start. `report` takes a share from 0 to 1. */
  prepare?(knobs: KnobValues, report: (label: string, share: number) => void): Promise<void>;
  start(world: DemoWorld): Handlers;
}
