import { animate } from 'framer-motion/dom/mini';
import type { ReactNode } from 'react';
import { prefersReducedMotion } from './motion';

function unfold(element: HTMLElement | null): void {
  if (element && !prefersReducedMotion())
    animate(element, { gridTemplateRows: ['0fr', '1fr'] }, { duration: 0.2, ease: 'easeOut' });
}

/** Something that the reader has opened. It unfolds, so the eye can follow what moved. */
export default function Panel({ children }: { children: ReactNode }): ReactNode {
  return (
    <div ref={unfold} className="grid grid-cols-1">
      <div className="min-h-0 overflow-hidden">{children}</div>
    </div>
  );
}
