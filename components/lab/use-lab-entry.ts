import { useContext, useState } from 'react';
import { LAB_PREFIX, UNTOUCHED, type Entry } from '../exercises/progress';
import { ProgressStore } from '../exercises/progress-store';
import { progressStore, useProgress } from '../exercises/use-progress';
import { StoresEdits } from '../ui/stores-edits';

/** Stands in for storage in an embed, which promises to use none. The store then keeps everything in memory. */
const NO_STORAGE = { getItem: () => null, setItem() {} };

interface LabEntry {
  entry: Entry;
  /** Why the code can't be saved, if it should be and can't. */
  problem?: string;
  update(change: (entry: Entry) => Entry): void;
}

/** The learner's code, hints and tick for one lab. */
export function useLabEntry(id: string): LabEntry {
  const stored = useContext(StoresEdits);
  const [store] = useState(() => (stored ? progressStore : new ProgressStore(() => NO_STORAGE)));
  const { progress, problem } = useProgress(store);
  return {
    entry: progress.get(LAB_PREFIX + id) ?? UNTOUCHED,
    problem,
    update: (change) => store.update(LAB_PREFIX + id, change),
  };
}
