import type { Role } from '../trace/format';
import type { MeterName } from '../trace/measures';

export interface Lane {
  actor: string;
  /** A few words under the name. `{knob}` stands for a knob's value. */
  detail: string;
  /** Nobody is waiting for this client's events, so their delays aren't drawn. */
  unhurried?: true;
}

/** Columns run the way that requests do. Four columns fit a phone, and three rows fit a slide. */
export interface TopologyNode {
  actor: string;
  /** From 0. Halves are allowed. */
  at: [column: number, row: number];
  detail?: string;
  /** A key of the samples. Once its total is above 0, the total and these words replace `detail`. */
  total?: [key: string, words: string];
  /** A state key: the node is there only while it is set. */
  when?: string;
  /** A state key: while it is set, the node is drawn as out of service. */
  down?: string;
  /** A state key: while it is set, the node is drawn as taking requests and never answering. */
  hanging?: string;
}

export interface Topology {
  type: 'topology';
  nodes: TopologyNode[];
  /** Drawn before any traffic has used them. A link that has carried a message is drawn anyway. */
  links?: { from: string; to: string; label?: string; when?: string }[];
  /** A process, machine or company, drawn around these actors. */
  boundaries?: { label: string; actors: string[] }[];
}

/** An app or a service. It is there while the state key of its own name is set. */
export interface PairsEnd {
  actor: string;
  /** The client or server that it uses when there is a shared protocol. */
  through: string;
  icon: 'book' | 'bot' | 'bug' | 'calendar' | 'chat' | 'code' | 'shop' | 'terminal';
}

/** A topology in which every app is joined to every service, and the code between them is counted. */
export interface Pairs {
  type: 'topology';
  apps: PairsEnd[];
  services: PairsEnd[];
  /** A state key: while it is set, they share one protocol. */
  shared: string;
}

export interface HexagonSide {
  port: string;
  /** At most three. Each is plugged in while its state key is set, and names the actor beyond it, if there is one. */
  adapters: { actor: string; when: string; beyond?: string }[];
}

export interface Hexagon {
  type: 'hexagon';
  core: string;
  driving: HexagonSide;
  driven: HexagonSide;
}

export interface Pipeline {
  type: 'pipeline';
  actor: string;
  /**
   * Each is passed when the actor makes the mark of that name, and a `fail` mark fails the one after
   * the last passed, or the one that its `stage` names; its `text` says why. `once` stages are not begun anew for each message, as start-up is not.
   */
  stages: {
    mark: string;
    label: string;
    owner: string;
    /** The reader would write this stage, and not get it from a library. */
    yours?: true;
    detail: string;
    once?: true;
    /** How the request, or with `reply` its reply, is shown: as text, or with `keys` as an object with those picked out. */
    sees?: { title: string; keys?: string[]; reply?: true };
  }[];
}

/** Shows marks whose data is `{ heading, text, fault? }`: all of them, or with `latest`, the newest for each heading. */
export interface Board {
  type: 'board';
  title: string;
  mark: string;
  empty: string;
  latest?: true;
  /** Its texts are sentences, and not code. */
  prose?: true;
  /** The name of a drawing in `components/views/pictures/`, which is shown in place of the list. If it reads only messages, `mark` is empty. */
  picture?: string;
  /** The picture draws things on their way, so it needs the cursor on every frame. */
  moving?: true;
}

/** For each actor, whether any message that reached or left it held each text. Marks named `mark` give them, as `{ label, text }`. */
export interface Sightings {
  type: 'sightings';
  title: string;
  actors: string[];
  mark: string;
}

/** Timed stages, from the marks `span` and `span-end`. Each root starts at zero, and all share one scale. */
export interface Waterfall {
  type: 'waterfall';
  title: string;
  empty: string;
  /** How many of the newest roots to show. */
  roots: number;
  /** How many of the newest show their stages, if not all. The others show only their totals. */
  open?: number;
  /** Draws each root as one track of a race, and not as a row for each stage. */
  tracks?: true;
}

export interface ChartPanel {
  label: string;
  /** `bars` are counts in each interval: stacked, with their sums so far. `lines` are levels, with their latest values. */
  draw: 'bars' | 'lines';
  /** `key` names a figure in the samples. `one` is the label for exactly 1. Lines after the first are dashed. */
  series: { key: string; label: string; one?: string; role: Role | 'fault' | 'quiet' }[];
  unit?: 'ms' | '%';
  /** Panels that name the same scale share it. */
  scale?: string;
  /** A state key: the panel is there only while it is set. */
  when?: string;
}

/** Figures over time, from the marks `sample`. A mark `event` draws a line across, with its `text`. */
export interface Chart {
  type: 'chart';
  title: string;
  panels: ChartPanel[];
}

/** It starts in its first state, and moves on each mark named `mark`, whose data is `{ state, why? }`. */
export interface Machine {
  type: 'machine';
  title: string;
  mark: string;
  states: { id: string; label: string; detail: string; role: Role | 'fault' }[];
  moves: { from: string; to: string; label: string }[];
  /** A drawing to show in place of the state diagram. */
  picture?: 'breaker';
}

/** A chat window. It shows the marks `chat` as bubbles, each call that one of `clients` sends as a card, and any dialog. */
export interface Chat {
  type: 'chat';
  title: string;
  clients: string[];
  /** Gives the window a text box, which sends its text to this action. An empty box sends the example. */
  ask?: { action: string; example: string };
  /** The actor whose MCP App the window runs. A click in the app goes to the action `click`, with the button's id. */
  app?: string;
}

/** A browser tab that `app` opens. Each mark named `mark` is a page, `{ address, text? }`, and a dialog is shown as its content. A mark with no address closes the tab. */
export interface Browser {
  type: 'browser';
  title: string;
  mark: string;
  /** Shown in the browser's place until the tab opens, and again when something new happens in it. */
  app: Chat;
}

/** An app's list of the feed's events, with those that are late or missing. Each of `clients` gets a window. */
export interface Notifications {
  type: 'notifications';
  title: string;
  clients: string[];
  /** A button that does an action. It is in the first window. */
  button?: { action: string; label: string };
}

/** The views that show what a person sees. One of them stands beside the main pane, and holds any dialog. */
const SCREENS: View['type'][] = ['browser', 'chat', 'notifications'];

/** A strip goes under the panes, across their whole width. */
export function isStrip({ type }: View): boolean {
  return type === 'meters' || type === 'progress';
}

export function isScreen({ type }: View): boolean {
  return SCREENS.includes(type);
}

/** The first pane that is not a screen is the main one, and the others share a side pane as tabs. Meters and progress are strips below. */
export type View =
  | { type: 'sequence'; /** Only these lifelines, and the messages between them. */ actors?: string[] }
  | { type: 'lanes'; lanes: Lane[]; meters: MeterName[] }
  | Topology
  | Pairs
  | Hexagon
  | Pipeline
  | Browser
  | Chat
  | Notifications
  | Board
  | Sightings
  | Waterfall
  | Chart
  | Machine
  | { type: 'inspector' }
  /** The bytes of a client's stream beside the events that they became. */
  | { type: 'stream'; actor: string }
  | { type: 'meters'; actor: string; meters: MeterName[] }
  | { type: 'progress' };
