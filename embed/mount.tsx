import { Suspense, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { DemoBoundary } from '@/components/player/boundary';

/** Resolves once `player` is in the page and has an element that matches `ready`. That may wait for a view to be fetched. */
export function mount(container: HTMLElement, player: ReactNode, ready = '[data-caption]'): Promise<void> {
  return new Promise((resolve) => {
    function check(): void {
      if (!container.querySelector(`${ready}, [role=alert]`)) return;
      observer.disconnect();
      resolve();
    }
    // Preact draws what it can and takes it away again if a view is missing, so look once it has settled.
    const observer = new MutationObserver(() => setTimeout(check));
    observer.observe(container, { childList: true, attributes: true, subtree: true });
    createRoot(container).render(
      <DemoBoundary>
        <Suspense>{player}</Suspense>
      </DemoBoundary>,
    );
  });
}
