import type { Page } from '@playwright/test';
import { untilHydrated } from '../test/hydrated';
import { expect, freeze, openDemo, playerOn, test, visit } from './fixtures';

/** The page's scripts arrive only when the result is called. */
async function holdScripts(page: Page) {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/_next/**/*.js', async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

for (const path of ['/demos/jsonrpc-playground/', '/learn/json-rpc/', '/console/', '/learn/challenges/']) {
  const box = (page: Page) => page.locator('textarea').first();

  test(`${path} keeps text that is typed before its scripts arrive, and after a reload`, async ({ page }) => {
    const release = await holdScripts(page);
    await page.goto(path, { waitUntil: 'commit' });
    await box(page).fill('typed early');
    await box(page).press('Home');
    release();
    await untilHydrated(page);
    await expect(page.locator('[aria-hidden].wire').first()).toHaveText('typed early');
    await page.keyboard.type('I ');
    await expect(box(page)).toHaveValue('I typed early');

    await page.reload();
    await untilHydrated(page);
    await expect(box(page)).toHaveValue('I typed early');
    await expect(page.locator('[aria-hidden].wire', { hasText: 'typed early' })).toHaveCount(1);
  });
}

for (const [kind, path, selector] of [
  ['an action’s field', '/demos/guards/', '[data-toolbar] input.field'],
  ['a chat’s text box', '/demos/mcp-chat/', '[data-acts] input'],
])
  test(`${kind} keeps text that is typed before its scripts arrive, and after a reload`, async ({ page }) => {
    const release = await holdScripts(page);
    await page.goto(path, { waitUntil: 'commit' });
    const field = page.locator(selector).first();
    await field.fill('typed early');
    release();
    await untilHydrated(page);
    await page.reload();
    await expect(field).toHaveValue('typed early');
    await field.fill('');
    await page.reload();
    await untilHydrated(page);
    await expect(field).toHaveValue('');
  });

test('each figure of a lesson keeps its own text', async ({ page }) => {
  await visit(page, '/learn/mcp-in-action/');
  const boxes = page.getByRole('textbox', { name: 'Ask the assistant' });
  await boxes.first().fill('first');
  await boxes.nth(1).fill('second');
  await page.reload();
  await expect(boxes.first()).toHaveValue('first');
  await expect(boxes.nth(1)).toHaveValue('second');
});

test('a draft in Edit and resend is still there after a reload', async ({ page }) => {
  const player = await openDemo(page, 'mcp-session');
  const draft = player.root.getByRole('textbox', { name: 'Request to resend' });
  const open = () => player.inspector.getByText('Edit and resend').click();
  await open();
  await draft.fill('my own request');
  await page.reload();
  await untilHydrated(page);
  await open();
  await expect(draft).toHaveValue('my own request');
});

test('the embed stores no edit', async ({ page }) => {
  await page.goto('/embed/?demo=jsonrpc-playground&step=0');
  await expect(page.locator('#still')).toHaveCount(0);
  await page.getByRole('textbox').fill('mine');
  await expect(page.getByRole('combobox', { name: 'Example' })).toHaveValue(/edited/);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test('a verdict goes when another answer is picked', async ({ page }) => {
  await freeze(page);
  await visit(page, '/learn/json-rpc/');
  const check = page.locator('[data-predict]').first();
  const options = check.locator('fieldset').first().getByRole('radio');
  await options.first().check();
  await check.getByRole('button', { name: 'Run it' }).click();
  await expect(check.getByRole('button', { name: 'Pause' })).toBeVisible();
  await playerOn(check).goTo('End');
  await expect(check.locator('[data-verdict]')).toContainText('The answer is');
  await options.last().check();
  await expect(check.locator('[data-verdict]')).toBeEmpty();
});

test('a solved challenge is still solved after a reload', async ({ page }) => {
  await visit(page, '/learn/challenges/');
  for (const name of ['Solution', 'Use this solution', 'Send'])
    await page.getByRole('button', { name, exact: true }).click();
  await expect(page.locator('[data-score]')).toHaveText('Solved.');
  await page.reload();
  await expect(page.locator('[data-score]')).toHaveText('Solved.');
  await expect(page.locator('[data-met="false"]')).toHaveCount(0);
});

test('the transcript marks the cursor, and keeps the mark in view', async ({ page }) => {
  const player = await openDemo(page, 'mcp-session');
  await player.button('Transcript').click();
  const list = player.root.getByRole('list', { name: 'Transcript' });
  const now = list.locator('[aria-current]');
  await player.goTo('Home');
  await expect(now).toContainText('have not happened yet');
  await player.goTo('End');
  await expect(list.getByRole('listitem').last()).toHaveText('Now');
  await list.evaluate((element) => element.scrollIntoView());
  await expect(now).toBeInViewport();
});
