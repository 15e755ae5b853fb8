import type { ReactNode } from 'react';
import type { LinkedEntry } from './use-linked-entry';

const NOTICE = 'shrink-0 border-t bg-glow px-4 py-2 text-ui/5';

/** Says under the editor where its code came from, and whether it is being saved. */
export function CodeNotices({ saved: { entry, problem, link } }: { saved: LinkedEntry }): ReactNode {
  return (
    <>
      {link.waiting && (
        <p role="note" className={NOTICE}>
          <b className="font-semibold">This code came from a share link.</b> It won’t run until you press Run,
          and it can’t reach your network or your data.
          {entry.setAside.length > 0 && ' “Bring back my code” returns to what you had before.'}
        </p>
      )}
      {link.problem && (
        <p role="alert" className={NOTICE}>
          <b className="font-semibold">The shared code can’t be opened.</b> {link.problem}
        </p>
      )}
      {problem && entry.draft && (
        <p role="alert" data-unsaved className={NOTICE}>
          <b className="font-semibold">Your code isn’t being saved.</b> {problem} Copy your code before you
          leave this page.
        </p>
      )}
    </>
  );
}
