import type { Locator, Page } from '@playwright/test';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const SWIPE_PIXELS = 500;
const MOVE_PIXELS = 50;
/** More than the longest lesson needs, because a busy page can miss a swipe. */
const MAX_SWIPES = 60;

/** Drags a finger up the page's margin, which scrolls it down. */
async function swipe(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove', pixels: number): Promise<unknown> =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [{ x: 4, y: PHONE.viewport.height - 100 - pixels }],
    });
  await touch('touchStart', 0);
  for (let pixels = MOVE_PIXELS; pixels <= SWIPE_PIXELS; pixels += MOVE_PIXELS)
    await touch('touchMove', pixels);
  // After `touchEnd`, the page would go on scrolling by itself.
  await session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
}

/** Swipes until the target is on the screen, and gives the point at its middle. */
export async function swipeTo(target: Locator): Promise<{ x: number; y: number }> {
  for (let swipes = 0; swipes < MAX_SWIPES; swipes++) {
    const box = await target.boundingBox();
    if (!box || box.y < 0) break;
    if (box.y + box.height < PHONE.viewport.height)
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    await swipe(target.page());
  }
  throw new Error(`Swiping does not bring the target onto the screen of ${target.page().url()}.`);
}
