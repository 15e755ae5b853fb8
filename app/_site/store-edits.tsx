'use client';

import type { ReactNode } from 'react';
import { Drafts } from '@/components/ui/drafts';
import { StoresEdits } from '@/components/ui/stores-edits';
import { TabStore } from './tab-store';

const store = new TabStore();

/** Lets the editors and fields on the site's pages keep their text across a reload. */
export function StoreEdits({ children }: { children: ReactNode }): ReactNode {
  return (
    <StoresEdits value={true}>
      <Drafts value={store}>{children}</Drafts>
    </StoresEdits>
  );
}
