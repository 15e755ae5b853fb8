import type { Commands } from './commands';

const MIN_SWIPE_PX = 50;

/** Sliders, text fields, code that scrolls and a page that is zoomed in all have their own use for a drag. */
function isDragging(target: Element): boolean {
  const code = target.closest('pre');
  return (
    target.closest('input:not([type=radio]), textarea, dialog') !== null ||
    (code !== null && code.scrollWidth > code.clientWidth) ||
    (visualViewport?.scale ?? 1) > 1.01
  );
}

export function listenToSwipes({ next, previous }: Commands, signal: AbortSignal): void {
  let start: Touch | undefined;
  const options = { passive: true, signal };
  addEventListener(
    'touchstart',
    ({ touches, target }) =>
      (start = touches.length === 1 && !isDragging(target as Element) ? touches[0] : undefined),
    options,
  );
  addEventListener(
    'touchend',
    ({ changedTouches }) => {
      const end = changedTouches[0];
      if (!start || !end) return;
      const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
      if (Math.abs(across) > Math.max(MIN_SWIPE_PX, 2 * Math.abs(down))) (across < 0 ? next : previous).run();
    },
    options,
  );
}
