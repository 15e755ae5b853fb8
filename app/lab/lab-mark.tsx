'use client';

import type { ReactNode } from 'react';
import { isLabSolved } from '@/components/exercises/progress';
import { Tick } from '@/components/exercises/tick';
import { useProgress } from '@/components/exercises/use-progress';

export function LabMark({ id }: { id: string }): ReactNode {
  const solved = isLabSolved(useProgress().progress, id);
  return <Tick done={solved} label={solved ? 'Solved:' : undefined} />;
}
