/** What the reader has done on one challenge or lab. A draft is the text of each box, or of each file that can be edited. */
export interface Entry {
  solved: boolean;
  /** How many have been shown. */
  hints: number;
  /** Absent while the boxes hold their starting texts. */
  draft?: string[];
  /** Drafts that something else took the place of, newest first. */
  setAside: string[][];
}

/** By the id of a challenge, a lab or a lesson. Unknown ids are kept, because a newer site may know them. */
export type Progress = ReadonlyMap<string, Entry>;

export const UNTOUCHED: Entry = { solved: false, hints: 0, setAside: [] };

// Lessons and labs are stored like challenges, and a lesson is `solved` when it is done. So the format is still
// version 1, and an older copy of the site keeps these entries when it saves.
export const LESSON_PREFIX = 'lesson:';
export const LAB_PREFIX = 'lab:';

export function isLabSolved(progress: Progress, id: string): boolean {
  return progress.get(LAB_PREFIX + id)?.solved ?? false;
}

export function isLessonDone(progress: Progress, slug: string): boolean {
  return progress.get(LESSON_PREFIX + slug)?.solved ?? false;
}

export function countDone(progress: Progress): { lessons: number; labs: number; challenges: number } {
  const ids = [...progress].flatMap(([id, { solved }]) => (solved ? [id] : []));
  const lessons = ids.filter((id) => id.startsWith(LESSON_PREFIX)).length;
  const labs = ids.filter((id) => id.startsWith(LAB_PREFIX)).length;
  return { lessons, labs, challenges: ids.length - lessons - labs };
}

export function isSameDraft(a: string[], b: string[]): boolean {
  return a.length === b.length && a.every((text, index) => text === b[index]);
}

/** `others` are set aside once each, unless they are the draft itself. */
function holding(entry: Entry, draft: string[] | undefined, others: (string[] | undefined)[]): Entry {
  const unique = new Map(others.flatMap((other) => (other ? [[JSON.stringify(other), other]] : [])));
  unique.delete(JSON.stringify(draft));
  return { ...entry, draft, setAside: [...unique.values()] };
}

/** Fills the boxes with another draft, or with none the starting texts, and sets aside what was there. */
export function replaceDraft(entry: Entry, draft: string[] | undefined): Entry {
  return holding(entry, draft, [entry.draft, ...entry.setAside]);
}

/** `seen` is the entry that was on screen. Text that was typed before a stored draft appeared must not overwrite that draft. */
export function typeDraft(entry: Entry, draft: string[], seen: Entry): Entry {
  return seen.draft ? { ...entry, draft } : replaceDraft(entry, draft);
}

/** What was in the boxes goes to the back, so that doing this again and again visits every draft. */
export function bringBack(entry: Entry): Entry {
  const [draft = entry.draft, ...rest] = entry.setAside;
  return holding(entry, draft, [...rest, entry.draft]);
}

/** Loses nothing from either. Where both have a draft, ours stays in the boxes and theirs is set aside. */
export function merge(ours: Progress, theirs: Progress): Progress {
  const merged = new Map(ours);
  for (const [id, other] of theirs) {
    const own = ours.get(id) ?? UNTOUCHED;
    const best = { ...own, solved: own.solved || other.solved, hints: Math.max(own.hints, other.hints) };
    merged.set(
      id,
      holding(best, own.draft ?? other.draft, [other.draft, ...own.setAside, ...other.setAside]),
    );
  }
  return merged;
}
