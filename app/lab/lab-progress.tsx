'use client';

import type { ReactNode } from 'react';
import { isLabSolved } from '@/components/exercises/progress';
import { Transfer } from '@/components/exercises/transfer';
import { progressStore, useProgress } from '@/components/exercises/use-progress';
import { href } from '@/components/ui/href';

// Each of these keeps its place when the browser fills in the reader's progress.

/** One bar for each lab of a track, and how many are solved. */
export function TrackProgress({ ids }: { ids: string[] }): ReactNode {
  const { progress } = useProgress();
  const solved = ids.map((id) => isLabSolved(progress, id));
  return (
    <p className="mt-2 flex items-center gap-3 text-ui text-quiet tabular-nums">
      <span aria-hidden className="flex gap-1">
        {solved.map((done, index) => (
          <span key={index} className={`h-1.5 w-4 rounded-full ${done ? 'bg-server' : 'bg-quiet/25'}`} />
        ))}
      </span>
      {`${solved.filter(Boolean).length} of ${ids.length} solved`}
    </p>
  );
}

/** Leads to the first lab that isn't solved. */
export function StartLink({ ids }: { ids: string[] }): ReactNode {
  const { progress } = useProgress();
  const next = ids.find((id) => !isLabSolved(progress, id)) ?? ids[0];
  return (
    <a href={href(`/lab/${next}/`)} data-tone="primary" className="btn w-40 rounded-lg text-sm">
      <span key={next}>{next === ids[0] ? 'Start the first lab' : 'Go to your next lab'}</span>
    </a>
  );
}

export function SavedProgress(): ReactNode {
  const { problem } = useProgress();
  return (
    <>
      <p className="mt-2 mb-4 max-w-160 font-serif text-prose/7">
        {problem
          ? `${problem} Your code and progress will be lost when you leave a lab.`
          : 'This browser saves your code as you type. To move your labs, challenges and lessons to another browser, export a file and import it there. Importing never removes anything.'}
      </p>
      <Transfer store={progressStore} />
    </>
  );
}
