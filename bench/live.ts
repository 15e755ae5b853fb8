import type { Browser } from '@playwright/test';
import { startInspect, unruly } from '@/test/inspect';
import type { Row } from './row';
import { longestTask, slowedPage } from './slowed-page';

const MESSAGES = 100_000;
const PER_SECOND = 1000;
const MAX_TASK_MS = 50;
/** The page has kept up if it shows the last message within this share of the time that the server took. */
const KEPT_UP = 1.05;
const SCRUBS = 60;

/** Watches a real stdio server's flood in `wirewalk inspect`. Halfway, it drags the slider back and returns to live. */
export async function benchLive(browser: Browser): Promise<Row[]> {
  const { url, stop } = await startInspect(...unruly());
  const page = await slowedPage(browser, 1);
  try {
    page.setDefaultTimeout((3000 * MESSAGES) / PER_SECOND);
    await page.goto(url);
    const form = page.locator('details', { hasText: 'It will flood' });
    await form.locator('summary').click();
    await form.getByLabel('messages').fill(`${MESSAGES}`);
    await form.getByLabel('perSecond').fill(`${PER_SECOND}`);
    const slider = page.locator('[aria-label=Time]');
    const { x = 0, y = 0, width = 0, height = 0 } = (await slider.boundingBox()) ?? {};
    // Playwright's own selectors would run on the page's thread for every frame.
    const untilShown = (count: number): Promise<unknown> =>
      page.waitForFunction(
        (least) =>
          Number(/Step (\d+)/.exec(document.querySelector('[data-caption]')?.textContent ?? '')?.[1]) >=
          least,
        count,
        { polling: 100 },
      );
    await longestTask(page);
    const startMs = performance.now();
    await form.locator('button', { hasText: 'Call' }).click();

    await untilShown(MESSAGES / 2);
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 10, y + height / 2, { steps: SCRUBS });
    await page.mouse.up();
    await page.locator('button', { hasText: 'Back to live' }).click();
    await untilShown(MESSAGES);
    const seconds = (performance.now() - startMs) / 1000;
    const longestMs = await longestTask(page);

    await slider.press('Home');
    await page.locator('[data-message="1"]').waitFor();
    return [
      {
        work: `Live traffic, ${MESSAGES.toLocaleString('en')} messages`,
        ours: `all kept, ${Math.round(MESSAGES / seconds)} a second, longest task ${longestMs === 0 ? `under ${MAX_TASK_MS}` : longestMs} ms`,
        peer: 'Inspector keeps 1,000 (not run)',
        ratio: '',
        target: {
          text: `keeps up with ${PER_SECOND.toLocaleString('en')} a second, no task over ${MAX_TASK_MS} ms`,
          met: longestMs <= MAX_TASK_MS && seconds <= (KEPT_UP * MESSAGES) / PER_SECOND,
        },
      },
    ];
  } finally {
    await page.close();
    await stop();
  }
}
