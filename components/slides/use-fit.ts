import { useLayoutEffect, useRef, type RefObject } from 'react';

/** The height of the deck's buttons, at the bottom of a slide. */
const BAR_PX = 30;
const LEAST_PERCENT = 30;
const STEP_PERCENT = 5;

function fit(body: HTMLElement): void {
  const slide = body.parentElement as HTMLElement;
  const overflows = (): boolean => {
    const { bottom, width } = slide.getBoundingClientRect();
    const end = body.lastElementChild?.getBoundingClientRect().bottom ?? -Infinity;
    return end > bottom - (BAR_PX * width) / slide.offsetWidth;
  };
  body.style.zoom = '';
  for (let percent = 100; percent > LEAST_PERCENT && overflows();)
    body.style.zoom = `${(percent -= STEP_PERCENT)}%`;
}

/** A ref for a slide's body. Text that is too long for the slide shrinks, so that the room and the PDF get all of it. */
export function useFit(slideId: string): RefObject<HTMLDivElement | null> {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const refit = (): void => void (body.current && fit(body.current));
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    refit();
    addEventListener('resize', refit, options);
    document.fonts.addEventListener('loadingdone', refit, options);
    // An image in a line of text has no height until it has loaded.
    body.current?.addEventListener('load', refit, options);
    return () => stop.abort();
  }, [slideId]);
  return body;
}
