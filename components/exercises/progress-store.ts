import { LESSON_PREFIX, merge, UNTOUCHED, type Entry, type Progress } from './progress';
import { PROGRESS_VERSION, readProgress, writeProgress } from './progress-file';

export const STORAGE_KEY = `wirewalk-challenges-v${PROGRESS_VERSION}`;

const DENIED = 'This browser doesn’t let the site use storage.';
const FULL = 'This browser’s storage is full or read-only.';

export interface Kept {
  progress: Progress;
  /** Why it lasts only as long as the page, if so. */
  problem?: string;
}

export const NOTHING_KEPT: Kept = { progress: new Map() };

/** Keeps progress in storage where it can, and in memory regardless. */
export class ProgressStore {
  #kept = NOTHING_KEPT;
  /** Memory holds something that storage does not. */
  #unsaved = false;
  readonly #listeners = new Set<() => void>();

  /** `storage` is a function because where it is denied, even naming `localStorage` throws. */
  constructor(private readonly storage: () => Pick<Storage, 'getItem' | 'setItem'>) {}

  readonly getState = (): Kept => this.#kept;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Takes in what an earlier visit or another tab has stored. */
  readonly refresh = (): void => {
    const latest = this.#read();
    this.#show({ ...latest, problem: latest.problem ?? (this.#unsaved ? this.#kept.problem : undefined) });
  };

  update(id: string, change: (entry: Entry) => Entry): void {
    this.#change((progress) => new Map(progress).set(id, change(progress.get(id) ?? UNTOUCHED)));
  }

  markLesson(slug: string, done: boolean): void {
    this.update(LESSON_PREFIX + slug, (entry) => ({ ...entry, solved: done }));
  }

  add(imported: Progress): void {
    this.#change((progress) => merge(progress, imported));
  }

  /** Each change is made to what is stored at that moment, so it cannot undo another tab's. */
  #change(change: (progress: Progress) => Progress): void {
    const latest = this.#read();
    const progress = change(latest.progress);
    const problem = latest.problem ?? this.#write(progress);
    this.#unsaved = problem !== undefined;
    this.#show({ progress, problem });
  }

  #read(): Kept {
    const { progress } = this.#kept;
    let text: string | null;
    try {
      text = this.storage().getItem(STORAGE_KEY);
    } catch {
      return { progress, problem: DENIED };
    }
    if (text === null) return { progress };
    try {
      const stored = readProgress(text);
      if (!this.#unsaved) return { progress: stored };
      // Merging only adds, so by itself it would bring back a lesson's tick that the reader has just removed.
      const lessons = [...progress].filter(([id]) => id.startsWith(LESSON_PREFIX));
      return { progress: new Map([...merge(progress, stored), ...lessons]) };
    } catch (error) {
      return {
        progress,
        problem: `The progress saved in this browser can’t be read, so it has been left as it is. ${(error as Error).message} Clearing this site’s data would remove it.`,
      };
    }
  }

  #write(progress: Progress): string | undefined {
    try {
      this.storage().setItem(STORAGE_KEY, writeProgress(progress));
      return undefined;
    } catch {
      return FULL;
    }
  }

  #show(kept: Kept): void {
    this.#kept = kept;
    for (const listener of this.#listeners) listener();
  }
}
