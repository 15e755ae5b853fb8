'use client';

import type { ReactNode } from 'react';
import { isLessonDone } from '@/components/exercises/progress';
import { Tick } from '@/components/exercises/tick';
import { useProgress } from '@/components/exercises/use-progress';

// A mark is the same size before and after progress is read, so reading it moves nothing.

export function LessonMark({ slug }: { slug: string }): ReactNode {
  const done = isLessonDone(useProgress().progress, slug);
  return <Tick done={done} label={done ? 'Done:' : undefined} />;
}

export function SolvedMark({ challenge }: { challenge: string }): ReactNode {
  const solved = useProgress().progress.get(challenge)?.solved;
  return (
    solved && (
      <span className="ml-auto flex items-center gap-1.5 text-server">
        <Tick done /> Solved
      </span>
    )
  );
}
