import type { Page } from '@playwright/test';
import { expect, test, visit } from './fixtures';
import { LabOnPage } from './lab-page';

test.use({ reducedMotion: 'reduce' });

async function openLesson(page: Page) {
  await visit(page, '/learn/polling/');
  const figure = page.getByRole('region', { name: /^Lab: / });
  await figure.scrollIntoViewIfNeeded();
  await expect(figure.locator('[data-lab][data-live]')).toBeVisible();
  return { figure, lab: new LabOnPage(figure) };
}

async function solve(lab: LabOnPage) {
  await lab.editorReady();
  await lab.button('Solution').click();
  await lab.button('Run').click();
  await expect(lab.status).toHaveText('Solved');
}

test('a lesson fetches none of its lab until it is started, and the lab can be solved there', async ({
  page,
}) => {
  const scripts: string[] = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  /** Which of the lab's parts have arrived: its data, its runtime, the workbench and the editor. */
  async function fetched() {
    const texts = scripts
      .filter((url) => url.startsWith('http'))
      .map(async (url) => `${url} ${await (await page.request.get(url)).text()}`);
    const all = (await Promise.all(texts)).join('\n');
    return [/^\S+\/embed\/labs\//m, /^\S+\/lab-runtime\//m, /Press Run to check/, /cm-content/].map((part) =>
      part.test(all),
    );
  }

  const { lab } = await openLesson(page);
  expect(await fetched()).toEqual([false, false, false, false]);
  await lab.button('Start the lab').click();
  await solve(lab);
  expect(await fetched()).toEqual([true, true, true, true]);
  page.removeAllListeners('requestfinished');
  await visit(page, '/lab/');
  await expect(page.getByText('1 of 3 solved')).toBeVisible();
});

test.describe('with a bad connection', () => {
  test.use({ provoked: /Failed to load resource|ERR_FAILED/ });

  for (const [part, url] of [
    ['script', '**/_next/**/*.js'],
    ['data', '**/embed/labs/*.js'],
  ])
    test(`a lab whose ${part} could not be fetched starts on the next try`, async ({ page }) => {
      const { figure, lab } = await openLesson(page);
      await page.waitForLoadState('networkidle');
      await page.route(url, (route) => route.abort());
      await lab.button('Start the lab').click();
      await expect(figure.getByRole('alert')).toContainText('could not be fetched');
      await page.unroute(url);
      await lab.button('Start the lab').click();
      await solve(lab);
    });
});
