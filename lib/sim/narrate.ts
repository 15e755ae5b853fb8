import { NETWORK } from '../trace/format';
import { latestAt, type History } from '../trace/history';
import { noteFor, type Notes } from '../trace/sequence';
import { messageSentence, noteSentence } from './sentences';
import type { FoundStep } from './steps';

/** Something that the reader did, with the label of its action. */
export interface Act {
  at: number;
  label: string;
}

/** After `fromMs` the story's captions no longer apply, so each act, arrival and note becomes a step of its own. */
export function narrate(history: History, notes: Notes, acts: Act[], fromMs: number): FoundStep[] {
  const steps = new Map<number, FoundStep>();
  const add = (at: number, caption: string, message?: number): void => {
    if (at >= fromMs && at < Infinity) steps.set(at, { id: `at-${at}`, at, caption, message });
  };
  for (const message of history.messages) {
    if (message.endAt >= fromMs) add(message.endAt, messageSentence(history, message), message.id);
  }
  for (const mark of history.marks) {
    const note = mark.actor !== NETWORK && noteFor(mark, notes);
    const arrival = steps.get(mark.at)?.message;
    // What went wrong on an arrival says more than the arrival does.
    if (note && (note.fault || arrival === undefined))
      add(mark.at, noteSentence(history, mark.actor, note), arrival);
  }
  for (const { at, label } of acts) {
    const sent = latestAt(history.messages, at);
    add(at, `You chose “${label}”.`, sent?.at === at ? sent.id : undefined);
  }
  return [...steps.values()].sort((a, b) => a.at - b.at);
}
