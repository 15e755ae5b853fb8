'use client';

import type { ReactNode } from 'react';
import { Workbench, type WorkbenchProps } from '@/components/lab/workbench';
import { href } from '@/components/ui/href';

export function LiveLab(props: Pick<WorkbenchProps, 'lab' | 'heading' | 'next'>): ReactNode {
  return <Workbench {...props} runtimeUrl={href('/lab-runtime/')} shareable />;
}
