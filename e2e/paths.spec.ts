import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { STORAGE_KEY } from '../components/exercises/progress-store';
import { denyStorage, expect, expectAccessible, LOOKS, test, visit } from './fixtures';

const MCP = 'MCP in 30 minutes';

test.use({ reducedMotion: 'reduce' });

const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const doneBox = (page: Page) => page.getByRole('checkbox', { name: 'I’ve finished this lesson' });
const onward = (page: Page) =>
  page.getByRole('navigation', { name: 'Previous and next lesson' }).getByRole('link').last();
const doneInSidebar = (page: Page) =>
  page.getByRole('navigation', { name: 'Lessons' }).getByRole('link', { name: /^Done:/ });

async function followMcpPath(page: Page) {
  await visit(page, '/');
  await card(page, MCP)
    .getByRole('link', { name: /^Start/ })
    .click();
  for (const [index, slug] of ['architecture', 'mcp-in-action', 'build-a-server'].entries()) {
    await expect(page).toHaveURL(`/learn/${slug}/?path=mcp`);
    await expect(page.locator('[data-position]')).toHaveText(`${MCP}: ${index + 1} of 3`);
    await onward(page).click();
  }
  await expect(page).toHaveURL('/#paths');
}

test('Next follows the path, and marks each lesson as done', async ({ page }) => {
  await followMcpPath(page);
  await expect(card(page, MCP)).toContainText('3 of 3 done');
  await expect(card(page, 'Real-time on the web')).toContainText('0 of 3 done');
  await expect(card(page, 'The whole course').getByRole('link', { name: /^Continue/ })).toHaveAttribute(
    'href',
    '/learn/overview/',
  );
});

test('without a path, Next follows the whole course', async ({ page }) => {
  await visit(page, '/learn/architecture/');
  await expect(onward(page)).toHaveAttribute('href', '/learn/build-a-server/');
});

test('paths and the done box work where storage is denied', async ({ page }) => {
  await denyStorage(page);
  await followMcpPath(page);
  await visit(page, '/learn/polling/');
  await expect(page.locator('[data-done-note]')).toContainText('can’t save your progress');
  await doneBox(page).check();
  await expect(doneInSidebar(page)).toHaveCount(1);
});

test('a done mark shows everywhere, and the reader can undo it', async ({ page, context }) => {
  const home = await context.newPage();
  await visit(home, '/');
  await visit(page, '/learn/polling/');
  await doneBox(page).press('Space');
  await page.reload();
  await expect(doneInSidebar(page)).toHaveAttribute('href', '/learn/polling/');
  const path = card(home, 'Real-time on the web');
  await expect(path.getByRole('link', { name: /^Continue/ })).toHaveAttribute(
    'href',
    '/learn/sse/?path=real-time',
  );
  await expect(home.locator('section:has(#part-1)').getByRole('link', { name: /^Done:/ })).toHaveCount(1);

  await doneBox(page).uncheck();
  await expect(doneInSidebar(page)).toHaveCount(0);
  await expect(path).toContainText('0 of 3 done');
});

test('a path is as long as the reading times of its lessons', async ({ page }) => {
  let minutes = 0;
  for (const slug of ['polling', 'sse', 'json-rpc']) {
    await page.goto(`/learn/${slug}/`);
    minutes += parseInt(await page.locator('[data-reading-time]').innerText());
  }
  await page.goto('/');
  await expect(card(page, 'Real-time on the web')).toContainText(`3 lessons · ${minutes} min`);
});

test('a lesson ends with its challenge, which leads back to the path', async ({ page }) => {
  await visit(page, '/learn/architecture/?path=mcp');
  await expect(page.locator('[data-position]')).toContainText(MCP);
  await card(page, 'Your challenge').getByRole('link', { name: 'Try the challenge' }).click();
  await expect(page.locator('[data-challenge="relay-a-tool-call"]')).toBeVisible();
  for (const name of ['Solution', 'Use this solution', 'Send'])
    await page.getByRole('button', { name, exact: true }).click();
  await page.getByRole('link', { name: 'Back to the lesson' }).click();
  await expect(card(page, 'Your challenge')).toContainText('Solved');
  await expect(onward(page)).toHaveAttribute('href', '/learn/mcp-in-action/?path=mcp');
});

for (const [width, colorScheme] of LOOKS) {
  test.describe(`at ${width} px, ${colorScheme}`, () => {
    // The window is tall, because a shift only counts if it is on screen.
    test.use({ viewport: { width, height: 16_000 }, colorScheme });
    for (const [address, sign] of [
      ['/', '1 of 3 done'],
      ['/learn/json-rpc/?path=real-time', 'Finish this path'],
    ]) {
      test(`saved progress moves nothing on ${address}`, async ({ page }) => {
        const saved = JSON.parse(readFileSync('test/released/progress.json', 'utf8'));
        saved.challenges['lesson:json-rpc'] = { solved: true, hints: 0, setAside: [] };
        await page.addInitScript(
          ([key, text]) => localStorage.setItem(key, text),
          [STORAGE_KEY, JSON.stringify(saved)],
        );
        await visit(page, address);
        await expect(page.getByText(sign)).toBeVisible();
        const shifts = await page.evaluate(() => {
          const observer = new PerformanceObserver(() => {});
          observer.observe({ type: 'layout-shift', buffered: true });
          return observer
            .takeRecords()
            .flatMap(({ sources }) => sources.map(({ node }) => node?.textContent?.slice(0, 80)));
        });
        expect(shifts).toEqual([]);
        await expectAccessible(page);
      });
    }
  });
}
