import { useEffect, useState } from 'react';
import { CODE_FRAGMENT, decodeCode } from '@/lib/exercise/code-link';
import type { LabInfo } from '@/lib/exercise/lab';
import { replaceDraft, type Entry } from '../exercises/progress';
import { editableFiles } from './lab-draft';
import { useLabEntry, type LabEntry } from './use-lab-entry';

export interface OpenedLink {
  /** The editor holds code from a share link, and the user hasn't run it yet. */
  waiting?: boolean;
  /** Why the link in the address can't be opened. */
  problem?: string;
}

export interface LinkedEntry extends LabEntry {
  link: OpenedLink;
  /** Ends the wait for Run. Call it when the user runs the code, or with the `change` that replaces the code. */
  accept(change?: (entry: Entry) => Entry): void;
}

/**
 * A lab's entry, with the code of any share link in the page's address laid over it. Nothing is saved until the user
 * runs or changes that code, and their own code is then set aside.
 */
export function useLinkedEntry(
  { id, files }: Pick<LabInfo, 'id' | 'files'>,
  followsLinks: boolean,
): LinkedEntry {
  const stored = useLabEntry(id);
  const [link, setLink] = useState<OpenedLink & { unsaved?: string[] }>({});
  const { unsaved } = link;
  const overlaid = (entry: Entry): Entry => (unsaved ? replaceDraft(entry, unsaved) : entry);
  const entry = overlaid(stored.entry);

  useEffect(() => {
    if (!followsLinks) return undefined;
    async function open(): Promise<void> {
      const { hash } = location;
      if (!hash.startsWith(CODE_FRAGMENT)) return;
      const names = editableFiles(files).map(({ name }) => name);
      const opened = await decodeCode(hash.slice(CODE_FRAGMENT.length), id, names).then(
        (draft) => ({ waiting: true, unsaved: draft, problem: undefined }),
        (error: Error) => ({ problem: error.message }),
      );
      if (hash === location.hash) setLink((before) => ({ ...before, ...opened }));
    }
    void open();
    addEventListener('hashchange', open);
    return () => removeEventListener('hashchange', open);
  }, [id, files, followsLinks]);

  /** Once the code is saved, a reload must not put the link's code over it again. */
  function save(change: (entry: Entry) => Entry): void {
    stored.update((now) => change(overlaid(now)));
    setLink(({ waiting }) => ({ waiting }));
    if (location.hash.startsWith(CODE_FRAGMENT))
      history.replaceState(null, '', location.pathname + location.search);
  }

  return {
    entry,
    problem: stored.problem,
    link,
    update: (change) =>
      unsaved && change(entry).draft !== entry.draft ? save(change) : stored.update(change),
    accept(change = (same) => same) {
      if (unsaved || link.problem) save(change);
      else if (change(entry) !== entry) stored.update(change);
      setLink({});
    },
  };
}
