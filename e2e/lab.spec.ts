import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { LAB_BUDGET_BYTES } from '../bench/labs';
import { weigh } from '../bench/weight';
import { STORAGE_KEY } from '../components/exercises/progress-store';
import { untilHydrated } from '../test/hydrated';
import { denyStorage, everyday, expect, expectAccessible, LOOKS, test, visit } from './fixtures';
import { LabOnPage, openLab } from './lab-page';

const STREAM = 'resume-stream';
const TOOL = 'first-tool';

test.use({ reducedMotion: 'reduce' });

const stored = (page: Page) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? '{}').challenges, STORAGE_KEY);

/** Holds back the page's scripts until the function that it gives is called. */
async function holdScripts(page: Page) {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/_next/**/*.js', (route) => released.then(() => route.continue()));
  return release;
}

test('on a phone, Solution brings the code and Run back on screen', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const lab = await openLab(page, TOOL);
  await lab.button('Solution').scrollIntoViewIfNeeded();
  await expect(lab.button('Run')).not.toBeInViewport();
  await lab.button('Solution').click();
  await expect(lab.button('Run')).toBeInViewport();
});

test('a lab goes from failing to solved, and the list of labs shows it', everyday(), async ({ page }) => {
  const lab = await openLab(page, STREAM);
  await lab.button('Run').click();
  await expect(page.getByText('Your run', { exact: true })).toBeVisible();
  await expect(lab.status).toHaveText(/^\d of \d met$/);
  await expect(page.locator('[data-moral]')).toHaveCount(0);
  await lab.button('Hint').click();
  await expect(page.locator('[data-hint]')).toHaveCount(1);

  await lab.button('Solution').click();
  await expect(lab.status).toHaveText('Press Run to check your changes');
  await lab.code.press('ControlOrMeta+Enter');
  await expect(lab.status).toHaveText('Solved');
  await expect(page.locator('[data-moral]')).toBeVisible();
  await expect(lab.goals.locator('[data-met=false]')).toHaveCount(0);
  await expectAccessible(page);

  await page.reload();
  await expect(lab.status).toHaveText('Solved');
  await lab.button('Reset').click();
  await expect(lab.status).not.toContainText(/solved/i);
  await visit(page, '/lab/');
  await expect(page.getByRole('link', { name: /^Solved:/ })).toHaveAttribute('href', `/lab/${STREAM}/`);
});

test('Solution, Reset and a reload never lose the learner’s code', async ({ page }) => {
  const lab = await openLab(page, STREAM);
  const start = await lab.text();
  // It is longer than the editor draws at once, so replacing it must reach the lines that aren't drawn.
  await lab.code.fill('// long\n'.repeat(300));
  const mine = 'function mine() {\n  return "marée 🌊";\n}\n';
  await lab.code.fill(mine);
  await lab.button('Solution').click();
  await expect(lab.code).not.toContainText('marée');
  await lab.button('Reset').click();
  await expect.poll(() => lab.text()).toBe(start);
  await openLab(page, STREAM);
  await lab.button('Bring back my code').press('Enter');
  await expect.poll(() => lab.text()).toBe(mine);
  await expect(lab.button('Solution')).toBeFocused();
});

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false });
  test('a lab opens with its code, its diagram and a goal that fails', async ({ page }) => {
    await page.goto(`/lab/${STREAM}/`);
    const lab = new LabOnPage(page);
    await expect(lab.code).toHaveValue(/export default/);
    await expect(lab.player.messages.last()).toBeVisible();
    await expect(lab.goals.locator('[data-met=false]').first()).toContainText('Show me');
  });
});

test('what is typed and pressed before the scripts arrive counts, and older code is kept', async ({
  page,
}) => {
  const lab = await openLab(page, STREAM);
  await lab.code.fill('// from yesterday');
  const release = await holdScripts(page);
  await page.reload({ waitUntil: 'commit' });
  await lab.code.fill('throw new Error("early");');
  await lab.button('Run').click();
  await lab.code.press('Home');
  release();
  await untilHydrated(page);
  await lab.editorReady();
  await expect(lab.alert).toContainText('early');
  await page.keyboard.type('/* a */ ');
  await expect(lab.code).toHaveText('/* a */ throw new Error("early");');
  await lab.button('Bring back my code').click();
  await expect(lab.code).toHaveText('// from yesterday');
});

test('two tabs keep each other’s labs, and released progress', async ({ page, context }) => {
  const released = readFileSync('test/released/progress.json', 'utf8');
  const one = await openLab(page, STREAM);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [STORAGE_KEY, released] as const);
  const two = await openLab(await context.newPage(), TOOL);
  const sameLab = await openLab(await context.newPage(), STREAM);
  await one.code.fill('// one');
  await expect(sameLab.code).toHaveText('// one');
  await two.code.fill('// two');
  await expect
    .poll(() => stored(page))
    .toMatchObject({
      ...JSON.parse(released).challenges,
      [`lab:${STREAM}`]: { draft: ['// one'] },
      [`lab:${TOOL}`]: { draft: ['// two'] },
    });
});

const BROKEN_STORAGE = {
  'doesn’t let the site use storage': denyStorage,
  'storage is full': (page: Page) =>
    page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    }),
};
for (const [reason, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`a lab says that the browser ${reason}, and still works`, async ({ page }) => {
    await breakStorage(page);
    const lab = await openLab(page, STREAM);
    await lab.code.fill('// mine');
    await expect(page.locator('[data-unsaved]')).toContainText(reason);
    await lab.button('Solution').click();
    await lab.button('Run').click();
    await expect(lab.status).toHaveText('Solved');
    await lab.button('Bring back my code').click();
    await expect(lab.code).toHaveText('// mine');
  });
}

test('an error opens its file and marks its line, and the next run clears it', async ({ page }) => {
  const lab = await openLab(page, STREAM);
  await lab.code.fill('const a = 1;\nconst b = ;\nconst c = 3;');
  await page.getByRole('tab').last().click();
  await lab.button('Run').click();
  await expect(lab.alert).toContainText('server.js, line 2');
  await expect(lab.markedLine).toHaveText('const b = ;');
  await expect(lab.goals.locator('[data-met=true]')).toHaveCount(0);
  await lab.button('Solution').click();
  await expect(lab.markedLine).toHaveCount(0);
  await lab.button('Run').click();
  await expect(lab.status).toHaveText('Solved');
  await expect(lab.alert).toHaveCount(0);
});

test('printed text stays text, and leads to its moment and its line', async ({ page }) => {
  const lab = await openLab(page, STREAM);
  const print = 'setTimeout(() => console.log("<b>bold</b>"), 300);';
  await lab.run(`${await lab.text()}\n${print}`);
  await lab.console.getByRole('button', { name: '<b>bold</b>' }).click();
  await expect(lab.console.locator('b')).toHaveCount(0);
  await expect(lab.markedLine).toHaveText(print);
  await expect(lab.player.caption).toContainText('<b>bold</b>');
});

test('Show me goes back to the run and the moment of a failed goal', async ({ page }) => {
  const lab = await openLab(page, STREAM);
  const cases = page.getByRole('combobox', { name: 'Test case' });
  const showMe = lab.button('Show me').first();
  await lab.player.goTo('Home');
  const atStart = await lab.player.caption.innerText();
  await showMe.click();
  await expect(lab.player.caption).not.toHaveText(atStart, { useInnerText: true });
  const [failing, caption] = [await cases.inputValue(), await lab.player.caption.innerText()];
  await cases.selectOption({ index: failing === '0' ? 1 : 0 });
  await showMe.click();
  await expect(cases).toHaveValue(failing);
  await expect(lab.player.caption).toHaveText(caption, { useInnerText: true });
  await lab.player.messages.last().click();
  await expect(lab.player.inspector).toBeVisible();
});

test('a message that breaks a rule gets a finding, and a right answer gets none', async ({ page }) => {
  const lab = await openLab(page, TOOL);
  await lab.button('Solution').click();
  await expect(lab.code).toContainText('list_tickets');
  await lab.run((await lab.text()).replace('list_tickets', 'list my tickets'));
  await expect(page.locator('[data-rule=tool-name-format]')).toContainText('has a space in its name');
  await lab.button('Solution').click();
  await lab.button('Run').click();
  await expect(lab.status).toHaveText('Solved');
  await expect(page.locator('[data-rule]')).toHaveCount(0);
});

test('a plain JSON-RPC lab isn’t told that it should be MCP', async ({ page }) => {
  const lab = await openLab(page, 'match-replies');
  await lab.run(
    (await lab.text())
      .replace("'2.0'", "'1.0'")
      .replace('const id = 1', 'send(\'{"jsonrpc":"2.0","id":9,"method":"a"}\'); const id = 1'),
  );
  await expect(page.locator('[data-rule]').first()).toBeVisible();
  await expect(page.locator('[data-rule=plain-jsonrpc]')).toHaveCount(0);
});

test('the console drops an earlier run’s lines when the code can’t start', async ({ page }) => {
  const lab = await openLab(page, STREAM);
  await lab.run(`console.log('earlier');\n${await lab.text()}`);
  await expect(lab.console).toContainText('earlier');
  await lab.run('');
  await expect(lab.alert.locator('code')).toContainText('export default');
  await expect(lab.console).not.toContainText('earlier');
});

test('a share link doesn’t show the error of the code that it covers', async ({ page }) => {
  const lab = await openLab(page, STREAM);
  const link = await lab.shareLink();
  await lab.run('const broken = ;');
  await expect(lab.alert).toContainText('Syntax error');
  await page.goto(link);
  await expect(page.getByRole('note')).toContainText('came from a share link');
  await expect(lab.alert).toHaveCount(0);
});

test('every lab’s task is in view on a small laptop', async ({ page, request }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const labs: { id: string }[] = await (await request.get('/labs.json')).json();
  for (const { id } of labs.filter((lab) => lab.id !== 'playground')) {
    await page.goto(`/lab/${id}/`);
    await expect(page.locator('p', { hasText: 'Your task:' }), id).toBeInViewport({ ratio: 0.99 });
  }
});

test('the editor completes names, undoes, and lets Tab out', async ({ page }) => {
  const lab = await openLab(page, STREAM);
  await lab.code.fill('const myOwnName = 1;\n');
  await page.keyboard.type('feed.si');
  await page.getByRole('option', { name: /^feed\.since/ }).click();
  await page.keyboard.type('(myO');
  await page.getByRole('option', { name: 'myOwnName' }).click();
  // On the rest of the site, this key opens search.
  await page.keyboard.type(' / 2');
  expect(await lab.text()).toBe('const myOwnName = 1;\nfeed.since(myOwnName / 2)');
  await lab.button('Reset').click();
  await lab.code.press('ControlOrMeta+z');
  await expect(lab.code).toContainText('myOwnName / 2');
  await page.keyboard.press('Tab');
  await expect(lab.code).not.toBeFocused();
});

test('a given file can be read and not changed', async ({ page }) => {
  const lab = await openLab(page, STREAM);
  await lab.code.fill('// mine');
  await page.getByRole('tab', { selected: true }).press('ArrowRight');
  await expect(page.getByRole('tab', { name: /read-only/, selected: true })).toBeFocused();
  const given = await lab.text();
  await lab.code.pressSequentially('x');
  expect(await lab.text()).toBe(given);
  await page.getByRole('tab').first().click();
  await expect(lab.code).toHaveText('// mine');
});

for (const [width, colorScheme] of [...LOOKS, [900, 'light']] as const) {
  test.describe(`at ${width} px, ${colorScheme}`, () => {
    test.use({ viewport: { width, height: 800 }, colorScheme });
    test('a lab in use is accessible, and its verdict is in sight', async ({ page }) => {
      const lab = await openLab(page, TOOL);
      await lab.button('Hint').click();
      await lab.run('console.log("first");\nconsole.error("second");\nmissing();');
      await expect(lab.alert).toContainText('line 3');
      await expectAccessible(page);
      await lab.button('Solution').click();
      await lab.button('Run').click();
      await expect(lab.status).toHaveText('Solved');
      await expect(lab.status).toBeInViewport();
      await expectAccessible(page);
    });
  });
}

test('a lab stays within its weight, and neither it nor the list shifts', async ({ browser, baseURL }) => {
  const { scriptBytes, layoutShift } = await weigh(browser, `${baseURL}/lab/${TOOL}/`);
  expect(scriptBytes).toBeLessThanOrEqual(LAB_BUDGET_BYTES);
  expect(layoutShift).toBe(0);
  expect((await weigh(browser, `${baseURL}/lab/`)).layoutShift).toBe(0);
});

test('every lab in labs.json is in the list, and search finds a lab', async ({ page, request }) => {
  const labs: { id: string; title: string; lesson: string }[] = await (
    await request.get('/labs.json')
  ).json();
  await visit(page, '/lab/');
  for (const { id, title } of labs)
    await expect(page.locator(`[role=listitem] > a[href="/lab/${id}/"]`)).toContainText(title);
  const stream = labs.find(({ id }) => id === STREAM);
  expect(stream).toEqual({ id: STREAM, title: expect.any(String), lesson: 'sse' });
  await page.keyboard.press('/');
  await page
    .getByRole('dialog')
    .getByRole('combobox')
    .fill(stream?.title ?? '');
  await expect(page.getByRole('dialog').locator(`[href="/lab/${STREAM}/"]`)).toBeVisible();
});
