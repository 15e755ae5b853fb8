import { Suspense, type ReactNode } from 'react';
import { Workbench } from '@/components/lab/workbench';
import { href } from '@/components/ui/href';
import { loadScript } from '@/components/ui/load-script';
import type { LabInfo } from '@/lib/exercise/lab';

/** The button that had the focus has just gone, so the lab takes it. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

export async function openLab(id: string): Promise<ReactNode> {
  const lab = await loadScript<LabInfo>(href(`/embed/labs/${id}.js`));
  return (
    <div ref={takeFocus} tabIndex={-1} className="outline-none">
      <Suspense fallback={<div className="h-96" />}>
        <Workbench lab={lab} runtimeUrl={href('/lab-runtime/')} />
      </Suspense>
    </div>
  );
}
