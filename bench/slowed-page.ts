import type { Browser, BrowserContextOptions, Page } from '@playwright/test';

/** A CPU that is made this many times slower is about a mid-range phone's. */
export const PHONE_SLOWDOWN = 4;
export const SLOWDOWNS = [1, PHONE_SLOWDOWN];

export function slowed(work: string, rate: number): string {
  return rate === 1 ? work : `${work}, CPU slowed ${rate}x`;
}

declare global {
  interface Window {
    longTasks: number[];
  }
}

const DESKTOP = { viewport: { width: 1440, height: 1400 } };

export async function slowedPage(
  browser: Browser,
  rate: number,
  device: BrowserContextOptions = DESKTOP,
): Promise<Page> {
  const page = await browser.newPage(device);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
  await page.addInitScript(() => {
    window.longTasks = [];
    new PerformanceObserver((list) =>
      window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
  });
  return page;
}

/** The longest task since the last call. Chromium reports only those over 50 ms, so 0 means none such. */
export function longestTask(page: Page): Promise<number> {
  return page.evaluate(() => Math.max(0, ...window.longTasks.splice(0)));
}

/** The mean time that a frame takes while the first slider is moved from its start to its end, a step a frame. */
export function scrubFrameMs(page: Page): Promise<number> {
  return page
    .locator('[aria-label=Time]')
    .first()
    .evaluate(async (slider: HTMLInputElement) => {
      const frames = 30;
      // React hides a value that is set through the element's own property.
      const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value') ?? {};
      const startMs = performance.now();
      for (let frame = 1; frame <= frames; frame++) {
        set?.call(slider, (Number(slider.max) * frame) / frames);
        slider.dispatchEvent(new Event('input', { bubbles: true }));
        await new Promise(requestAnimationFrame);
      }
      return (performance.now() - startMs) / frames;
    });
}

/**
 * From a click to the player's answer. Whatever the reader does, the new run begins to play.
 * The click is made by script, unless `press` makes a real one.
 */
export async function actMs(page: Page, control: string, press?: () => Promise<void>): Promise<number> {
  const timing = await page
    .locator(control)
    .first()
    .evaluateHandle((button: HTMLElement, byScript) => {
      const player = button.closest('[data-demo]');
      const isPlaying = (): boolean => Boolean(player?.querySelector('[aria-label=Pause]'));
      if (isPlaying()) throw new Error('The player is already playing, so its answer cannot be timed.');
      // An event's own time includes its wait for a busy main thread.
      const clicked = new Promise<Event>((resolve) => button.addEventListener('click', resolve));
      const ms = clicked.then(async ({ timeStamp }) => {
        while (!isPlaying()) {
          const refusal = player?.querySelector('[role=alert]');
          if (refusal) throw new Error(refusal.textContent);
          await new Promise(requestAnimationFrame);
        }
        return performance.now() - timeStamp;
      });
      if (byScript) button.click();
      return { ms };
    }, !press);
  await press?.();
  return timing.evaluate(({ ms }) => ms);
}
