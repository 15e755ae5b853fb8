import { useEffect, useRef, type RefObject } from 'react';

/** A ref for the element that has `data-lab`. It makes the press that came before the page's scripts: see `app/_site/early-taps.ts`. */
export function useEarlyTap(): RefObject<HTMLDivElement | null> {
  const frame = useRef<HTMLDivElement & { earlyTap?: HTMLElement }>(null);
  // The press waits a moment, so that it acts on stored or early text.
  useEffect(() => {
    const element = frame.current;
    element?.toggleAttribute('data-live', true);
    const timer = setTimeout(() => element?.earlyTap?.click());
    return () => clearTimeout(timer);
  }, []);
  return frame;
}
