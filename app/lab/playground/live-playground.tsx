'use client';

import type { ReactNode } from 'react';
import { Playground, type PlaygroundProps } from '@/components/playground/playground';
import { href } from '@/components/ui/href';

export function LivePlayground(props: Pick<PlaygroundProps, 'lab' | 'heading'>): ReactNode {
  return <Playground {...props} runtimeUrl={href('/lab-runtime/')} shareable />;
}
