import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { LESSON_BUDGET_BYTES, weigh } from '../bench/weight';
import { STORAGE_KEY } from '../components/exercises/progress-store';
import { denyStorage, everyday, expect, expectAccessible, LOOKS, playerOn, test, visit } from './fixtures';

const PATH = '/learn/challenges/';
const V1 = readFileSync('components/exercises/progress-v1.json', 'utf8');
const ANSWER = '{"jsonrpc":"2.0","id":"mine","method":"subtract","params":[50,8]}';

test.use({ reducedMotion: 'reduce' });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const box = (page: Page) => page.locator('[data-challenge] textarea').first();
const score = (page: Page) => page.locator('[data-score]');
const kept = (page: Page) => page.locator('[data-kept]');
const links = (page: Page) =>
  page.getByRole('navigation', { name: 'Challenges', exact: true }).getByRole('link');

async function open(page: Page, id: string) {
  await visit(page, `${PATH}#${id}`);
  await expect(page.locator(`[data-challenge="${id}"]`)).toBeVisible();
}

async function goTo(page: Page, number: number) {
  await links(page)
    .nth(number - 1)
    .click();
  await expect(page.locator('[data-challenge] h2')).toHaveText(new RegExp(`^${number}\\. `));
}

async function send(page: Page, text: string) {
  await box(page).fill(text);
  await button(page, 'Send').click();
}

function importFile(page: Page, buffer: Buffer) {
  return page.getByLabel('Import progress').setInputFiles({ name: 'p.json', mimeType: 'text/plain', buffer });
}

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false });
  test('the page opens on a failing run, and what it lacks', async ({ page }) => {
    await page.goto(PATH);
    await expect(playerOn(page).messages.last()).toContainText('204 No Content');
    await expect(page.getByRole('list', { name: 'Goals' })).toContainText('Nothing came back');
  });
});

test('the page stays within its weight, and does not shift', async ({ browser, baseURL }) => {
  const { scriptBytes, layoutShift } = await weigh(browser, `${baseURL}${PATH}`);
  expect(scriptBytes).toBeLessThanOrEqual(LESSON_BUDGET_BYTES);
  expect(layoutShift).toBe(0);
});

test('other lessons do not load the challenges', async ({ context }) => {
  async function loadsThem(path: string) {
    const page = await context.newPage();
    const scripts: Promise<string>[] = [];
    page.on('response', (got) => got.request().resourceType() === 'script' && scripts.push(got.text()));
    await visit(page, path);
    return (await Promise.all(scripts)).some((text) => text.includes('Bring back a draft'));
  }
  expect(await loadsThem(PATH)).toBe(true);
  expect(await loadsThem('/learn/json-rpc/')).toBe(false);
});

test('every challenge is solved in the browser by its solution', async ({ page }) => {
  await visit(page, PATH);
  const total = await links(page).count();
  expect(total).toBeGreaterThanOrEqual(12);
  for (let number = 1; number <= total; number++) {
    await goTo(page, number);
    await expect(score(page)).toContainText('goals met');
    await button(page, 'Solution').click();
    await button(page, 'Use this solution').click();
    await button(page, 'Send').click();
    await expect(score(page)).toHaveText('Solved.');
  }
  await expect(kept(page)).toContainText(`${total} of ${total} solved`);
});

test(
  'a wrong answer is told what it lacks, and a right one leads on, all by keyboard',
  everyday(),
  async ({ page }) => {
    await visit(page, PATH);
    await box(page).fill(ANSWER.replace('50', '"50"'));
    await page.keyboard.press('Control+Enter');
    await expect(score(page)).toHaveText('1 of 2 goals met.');
    await expect(page.locator('[data-met="false"]')).toContainText('Expected a number');
    await button(page, 'Show me').press('Enter');
    await expect(playerOn(page).inspector).toContainText('-32602');

    await box(page).fill(ANSWER);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(playerOn(page).messages.last()).toContainText('result #"mine"');
    await page.getByRole('link', { name: /^Next: / }).press('Enter');
    await expect(page.getByRole('heading', { name: /^2\. / })).toBeFocused();
    await expect(page).toHaveURL(/#five-errors$/);
    await page.goBack();
    await expect(score(page)).toHaveText('Solved.');
  },
);

test('hints come one at a time', everyday(), async ({ page }) => {
  await visit(page, PATH);
  for (const number of [1, 2, 3]) {
    await expect(page.locator('[data-hint]')).toHaveCount(number - 1);
    await button(page, `Hint ${number} of 3`).click();
  }
  await expect(button(page, 'No more hints')).toBeFocused();
});

test('the rules comment on the reader’s messages', async ({ page }) => {
  await open(page, 'mend-stdout');
  await button(page, 'Send').click();
  await expect(page.locator('[data-rule="stdio-framing"]').first()).toBeVisible();
});

test('a request that cannot be sent says why', async ({ page }) => {
  await open(page, 'mirror-headers');
  await send(page, 'POST /api/mcp\n{}');
  await expect(page.locator('[data-challenge]').getByRole('alert')).toContainText('Line 2 is not a header');
});

test('nothing typed is lost by switching, reloading, starting again or taking the solution', async ({
  page,
}) => {
  await visit(page, PATH);
  await box(page).fill('first');
  await goTo(page, 4);
  await box(page).fill('fourth\n\n');
  await page.reload();
  await expect(box(page)).toHaveValue('fourth\n\n');
  await goTo(page, 1);
  await expect(box(page)).toHaveValue('first');
  for (const replace of [['Start again'], ['Solution', 'Use this solution']]) {
    for (const name of replace) await button(page, name).click();
    await expect(box(page)).toHaveValue(/minuend/);
    await button(page, 'Bring back a draft').click();
    await expect(box(page)).toHaveValue('first');
  }
});

test('two tabs keep each other’s work', async ({ page, context }) => {
  const other = await context.newPage();
  await visit(page, PATH);
  await open(other, 'handshake');
  await send(page, ANSWER);
  await expect(kept(other)).toContainText('1 of');
  await box(other).fill('from the other tab');
  await goTo(page, 16);
  await expect(box(page)).toHaveValue('from the other tab');
  await expect(kept(page)).toContainText('1 of');
});

test('an import merges, a damaged one changes nothing, and an export holds it all', async ({ page }) => {
  await visit(page, PATH);
  await box(page).fill('mine');
  await importFile(page, Buffer.from(V1.slice(0, 99)));
  await expect(page.locator('[data-transfer]')).toContainText('cut short');
  await expect(kept(page)).toContainText('0 of');
  await importFile(page, Buffer.from(`\ufeff${V1.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(kept(page)).toContainText('1 of');
  await expect(box(page)).toHaveValue('mine');
  await button(page, 'Bring back a draft').click();
  await expect(box(page)).toHaveValue(/marée/);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export progress').click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    version: 1,
    challenges: { 'mend-a-call': { solved: true, setAside: [['{}'], ['mine']] } },
  });
});

test('stored progress that cannot be read is left alone', async ({ page }) => {
  await visit(page, PATH);
  await page.evaluate((key) => localStorage.setItem(key, '{"cut'), STORAGE_KEY);
  await page.reload();
  await expect(kept(page)).toContainText('lost when you leave');
  await send(page, ANSWER);
  await expect(kept(page)).toContainText('1 of');
  expect(await page.evaluate((key) => localStorage.getItem(key), STORAGE_KEY)).toBe('{"cut');
});

test('it all works where storage is denied, and says how long progress lasts', async ({ page }) => {
  await denyStorage(page);
  await visit(page, PATH);
  await expect(kept(page)).toContainText('Progress is lost when you leave');
  await send(page, ANSWER);
  await expect(score(page)).toHaveText('Solved.');
  await goTo(page, 2);
  await goTo(page, 1);
  await expect(box(page)).toHaveValue(ANSWER);
  await expect(kept(page)).toContainText('Progress is lost when you leave');
});

for (const [width, colorScheme] of LOOKS) {
  test.describe(`at ${width} px, ${colorScheme}`, () => {
    test.use({ viewport: { width, height: 800 }, colorScheme });
    test('the page is accessible and fits, with everything open', async ({ page }) => {
      await visit(page, PATH);
      await expectAccessible(page);
      await goTo(page, 14);
      for (const name of ['Hint 1 of 3', 'Solution', 'Use this solution', 'Send'])
        await button(page, name).click();
      await expect(score(page)).toHaveText('Solved.');
      await expectAccessible(page);
      await goTo(page, 5);
      await expectAccessible(page);
    });
  });
}
