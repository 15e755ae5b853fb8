import type { Files, LabFile } from '@/lib/exercise/lab';
import { bringBack, isSameDraft, replaceDraft, type Entry } from '../exercises/progress';

// A lab's draft is the text of each file that can be edited, in order.

export function editableFiles(files: LabFile[]): LabFile[] {
  return files.filter(({ solution }) => solution !== undefined);
}

export function draftOf(files: LabFile[], { draft }: Entry): string[] {
  return editableFiles(files).map(({ start }, index) => draft?.[index] ?? start);
}

/** Every file of the lab, with the learner's changes. */
export function filesWith(files: LabFile[], { draft }: Entry): Files {
  const editable = editableFiles(files);
  return Object.fromEntries(files.map((file) => [file.name, draft?.[editable.indexOf(file)] ?? file.start]));
}

export function solutionOf(files: LabFile[]): string[] {
  return files.flatMap(({ solution }) => solution ?? []);
}

/** The solution and the starting code each have a button, so only the learner's own code is kept aside. */
function keepingOwn(files: LabFile[], entry: Entry): Entry {
  const given = [solutionOf(files), editableFiles(files).map(({ start }) => start)];
  const setAside = entry.setAside.filter((draft) => !given.some((other) => isSameDraft(draft, other)));
  return { ...entry, setAside };
}

export function withSolution(files: LabFile[], entry: Entry): Entry {
  return keepingOwn(files, replaceDraft(entry, solutionOf(files)));
}

export function withStart(files: LabFile[], entry: Entry): Entry {
  return keepingOwn(files, replaceDraft(entry, undefined));
}

export function withOwnCode(files: LabFile[], entry: Entry): Entry {
  return keepingOwn(files, bringBack(entry));
}
