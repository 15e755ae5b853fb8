'use client';

import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';

/** Shows `children` until their button is pressed, and then fetches the lab and shows it in their place. */
export function StartLab({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const [lab, setLab] = useState<ReactNode>();
  const [state, setState] = useState<'loading' | 'failed'>();
  const still = useRef<HTMLDivElement & { earlyTap?: HTMLElement }>(null);

  // See `app/_site/early-taps.ts`.
  useEffect(() => {
    still.current?.toggleAttribute('data-live', true);
    still.current?.earlyTap?.click();
  }, []);

  async function start({ target }: MouseEvent): Promise<void> {
    if (!(target as Element).closest('button') || state === 'loading') return;
    setState('loading');
    try {
      setLab(await (await import('./lab-in-lesson')).openLab(id));
    } catch {
      setState('failed');
    }
  }

  if (lab) return lab;
  return (
    <div
      ref={still}
      data-lab={id}
      aria-busy={state === 'loading'}
      className="aria-busy:cursor-progress aria-busy:opacity-60"
      onClick={(event) => void start(event)}
    >
      {children}
      {state === 'failed' && (
        <p role="alert" className="border-t px-6 py-3 text-ui/5 text-fault">
          The lab could not be fetched. Check your connection, and try again.
        </p>
      )}
    </div>
  );
}
