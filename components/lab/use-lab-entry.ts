import { createContext, useContext } from 'react';
import { LAB_PREFIX, UNTOUCHED, type Entry } from '../exercises/progress';
import { progressStore, useProgress } from '../exercises/use-progress';

/** Where a lab keeps its code. An embed promises to use no storage, so it provides a store of its own. */
export const LabStore = createContext(progressStore);

export interface LabEntry {
  entry: Entry;
  /** Why the code can't be saved, if it should be and can't. */
  problem?: string;
  update(change: (entry: Entry) => Entry): void;
}

/** The learner's code, hints and tick for one lab. */
export function useLabEntry(id: string): LabEntry {
  const store = useContext(LabStore);
  const { progress, problem } = useProgress(store);
  return {
    entry: progress.get(LAB_PREFIX + id) ?? UNTOUCHED,
    problem,
    update: (change) => store.update(LAB_PREFIX + id, change),
  };
}
