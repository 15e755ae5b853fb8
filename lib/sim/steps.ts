import { describe } from '../trace/describe';
import type { MarkData } from '../trace/format';
import { actorOf, latestAt, type History, type Message } from '../trace/history';
import { measure, type Measures } from '../trace/measures';
import { noteFor, type Notes } from '../trace/sequence';
import type { KnobValues } from './demo';

/** A place in a trace. */
export interface Moment {
  at: number;
  message?: Message;
  data?: MarkData;
}

/** Finds the first fitting moment later than `afterMs`. `endMs` is where the run ends. */
export type Finder = (history: History, afterMs: number, endMs: number) => Moment | undefined;

export interface CaptionContext extends Moment {
  history: History;
  knobs: KnobValues;
  /** A client's figures at this moment. */
  measure(actor: string): Measures;
}

export interface Step {
  id: string;
  find: Finder;
  /** Backticks mark code. Any figure in it comes from the context, so it stays true when a knob moves. */
  caption: string | ((context: CaptionContext) => string);
  /** The header or key that the inspector explains first. */
  field?: string;
}

/** A step as it fell in one run: plain data. */
export interface FoundStep {
  id: string;
  at: number;
  caption: string;
  message?: number;
  field?: string;
}

/** A pattern is tried on the message's label, as the diagram shows it. */
export type Matcher = RegExp | ((message: Message) => boolean);

function messageAt(matcher: Matcher, when: (message: Message) => number): Finder {
  return ({ messages }, afterMs) => {
    const message = messages.find(
      (candidate) =>
        when(candidate) > afterMs &&
        when(candidate) < Infinity &&
        (matcher instanceof RegExp ? matcher.test(describe(candidate).label) : matcher(candidate)),
    );
    return message && { at: when(message), message };
  };
}

export function arrives(matcher: Matcher): Finder {
  return messageAt(matcher, ({ endAt, dropped }) => (dropped ? Infinity : endAt));
}

/** Catches a message a little over half way. */
export function inFlight(matcher: Matcher): Finder {
  return messageAt(matcher, ({ at, endAt }) => at + Math.round((endAt - at) * 0.6));
}

export function marked(
  name: string,
  matches: (data: MarkData, actor: string) => boolean = () => true,
): Finder {
  return ({ marks }, afterMs) => {
    const mark = marks.find(
      ({ at, name: found, data = {}, actor }) => at > afterMs && found === name && matches(data, actor),
    );
    return mark && { at: mark.at, data: mark.data };
  };
}

export const atEnd: Finder = (_history, afterMs, endMs) => (endMs > afterMs ? { at: endMs } : undefined);

/** Looks for each step after the one before. A step that did not happen under these knobs is left out. */
export function findSteps(steps: Step[], history: History, knobs: KnobValues, endMs: number): FoundStep[] {
  const found: FoundStep[] = [];
  for (const { id, find, caption, field } of steps) {
    const moment = find(history, found.at(-1)?.at ?? -1, endMs);
    if (!moment) continue;
    const context = {
      ...moment,
      history,
      knobs,
      measure: (actor: string) => measure(history, actor, moment.at),
    };
    found.push({
      id,
      at: moment.at,
      caption: typeof caption === 'string' ? caption : caption(context),
      message: moment.message?.id,
      field,
    });
  }
  return found;
}

/** Where the reader has left the script, each act, arrival and note is a step, told from the trace. */
export function narrate(history: History, notes: Notes, acts: { at: number; label: string }[]): FoundStep[] {
  const fromMs = acts[0]?.at ?? Infinity;
  const name = (actor: string): string => actorOf(history, actor).name;
  const steps = new Map<number, FoundStep>();
  const add = (at: number, caption: string, message?: Message): void => {
    if (at >= fromMs && at < Infinity) steps.set(at, { id: `at-${at}`, at, caption, message: message?.id });
  };
  for (const mark of history.marks) {
    const note = noteFor(mark, notes);
    if (note && mark.actor !== 'network') add(mark.at, `${name(mark.actor)}: ${note.text}.`);
  }
  for (const message of history.messages) {
    if (message.endAt >= fromMs)
      add(message.endAt, arrivalCaption(message, name(message.from), name(message.to)), message);
  }
  for (const { at, label } of acts) {
    const sent = latestAt(history.messages, at);
    add(at, `You chose “${label}”.`, sent?.at === at ? sent : undefined);
  }
  return [...steps.values()].sort((a, b) => a.at - b.at);
}

function arrivalCaption(message: Message, from: string, to: string): string {
  const label = `\`${describe(message).label.replaceAll('`', "'")}\``;
  if (message.part === 'close') return `${to} learns that ${from} has closed the connection.`;
  return message.dropped ? `${label} never reaches ${to}.` : `${to} gets ${label} from ${from}.`;
}
