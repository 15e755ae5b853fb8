import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { PHONE, swipeTo } from '../test/touch';
import { expect, playerOn, test, visit } from './fixtures';

const CHUNKS = 'out/_next/static/chunks';
const codeOf = (url: string) => readFileSync(`${CHUNKS}/${url.split('/').at(-1)}`, 'utf8');
const ENGINE_FILES = readdirSync(CHUNKS).filter(
  (file) => file.endsWith('.js') && codeOf(file).includes('The demo has no handler for'),
);

/** Opens a lesson, and notes the scripts that it fetches from then on. */
async function openLesson(page: Page, slug = 'polling') {
  await visit(page, `/learn/${slug}/`);
  await page.waitForLoadState('networkidle');
  const scripts: string[] = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  const action = page
    .locator('.figure:not(.folded *) [data-toolbar] button.btn:not([aria-disabled=true])')
    .first();
  return {
    scripts,
    action,
    player: playerOn(page.locator('.figure', { has: page.locator('[data-toolbar] button.btn') }).first()),
    hasEngine: () => scripts.some((url) => ENGINE_FILES.some((file) => url.endsWith(file))),
  };
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('swiping to a figure fetches the engine before the first tap', async ({ page }) => {
    const { action, hasEngine, player } = await openLesson(page);
    expect(hasEngine()).toBe(false);
    const { x, y } = await swipeTo(action);
    await expect.poll(hasEngine).toBe(true);
    await page.touchscreen.tap(x, y);
    await expect(player.button('Start over')).toBeVisible();
  });
});

test('Tab fetches the engine for a figure on the screen, and scrolling does not', async ({ page }) => {
  const { action, hasEngine } = await openLesson(page);
  await page.mouse.move(1430, 450);
  await page.mouse.wheel(0, (await action.boundingBox()).y - 450);
  await expect(action).toBeInViewport();
  await page.keyboard.press('ArrowDown');
  expect(hasEngine()).toBe(false);
  // The focus stays where it is, so that only the key can be the cause.
  await page.evaluate(() => addEventListener('keydown', (event) => event.preventDefault()));
  await page.keyboard.press('Tab');
  await expect.poll(hasEngine).toBe(true);
});

test('opening More fetches the engine for a figure that features no action', async ({ page }) => {
  const { hasEngine } = await openLesson(page, 'lifecycle');
  const plain = page.locator('.figure:not(.folded *)', {
    has: page.getByRole('button', { name: 'More' }),
    hasNot: page.locator('[data-group] > *, [data-acts]'),
  });
  await plain.first().hover();
  expect(hasEngine()).toBe(false);
  await playerOn(plain.first()).button('More').click();
  await expect.poll(hasEngine).toBe(true);
});

// The polling demo checks no schema of its own.
test('a first action fetches no schema validator', async ({ page }) => {
  const { action, hasEngine, player, scripts } = await openLesson(page);
  await action.click();
  await expect(player.button('Start over')).toBeVisible();
  expect(hasEngine()).toBe(true);
  expect(scripts.filter((url) => codeOf(url).includes('A subschema had errors'))).toEqual([]);
});
