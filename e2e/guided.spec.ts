import { readFileSync } from 'node:fs';
import { everyday, expect, expectAccessible, LESSONS, PlayerOnPage, test, visit } from './fixtures';

const LESSON = '/learn/mcp-in-action/';
const figuresOn = async (page) =>
  (await page.getByRole('region', { name: /^Demo: / }).all()).map((root) => new PlayerOnPage(root));
const unfold = (page) =>
  page.evaluate(() => document.querySelectorAll('details.folded').forEach((fold) => (fold.open = true)));

/** A group of choices counts once. The messages in the picture are not counted. */
const countControls = ({ root }: PlayerOnPage) =>
  root.evaluate((figure) => {
    const shown = [...figure.querySelectorAll('button, input, select, textarea, summary, a[href]')].filter(
      (control) => control.checkVisibility() && !control.closest('[data-message]'),
    );
    return new Set(shown.map((control) => control.closest('[role=radiogroup]') ?? control)).size;
  });

test.use({ reducedMotion: 'reduce' });

test('every figure opens on its first step with few controls, and fits a phone', async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 740 });
  const counts: number[] = [];
  for (const slug of LESSONS) {
    await visit(page, `/learn/${slug}/`);
    await unfold(page);
    for (const figure of await figuresOn(page)) {
      const name = `${slug}: ${await figure.root.getAttribute('data-story')}`;
      // A puzzle opens on the end of its broken run, which is the evidence.
      const isPuzzle = (await figure.root.locator('[data-fixes]').count()) > 0;
      expect
        .soft(await figure.caption.textContent(), name)
        .toMatch(isPuzzle ? /^Step (\d+) of \1 / : /^Step 1 /);
      counts.push(await countControls(figure));
      expect.soft(counts.at(-1), `${name}, controls`).toBeLessThanOrEqual(11);
      const [top, next] = [await figure.root.boundingBox(), await figure.button('Next').boundingBox()];
      expect.soft(next.y + next.height - top.y, `${name}, height`).toBeLessThanOrEqual(740);
    }
  }
  expect(counts.sort((a, b) => a - b)[counts.length >> 1]).toBeLessThanOrEqual(7);
});

test('on a phone, a side picture stands above the caption, and Next stays in its place', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const [slug, story] of [
    ['polling', 'pile-up'],
    ['lifecycle', 'phases'],
    ['resilience', 'twice'],
  ]) {
    await visit(page, `/learn/${slug}/`);
    await unfold(page);
    const figure = new PlayerOnPage(page.locator(`[data-story=${story}]`).first());
    const [side, next] = [figure.root.locator('[data-part=side]'), figure.button('Next')];
    const top = async (part) =>
      Math.round((await part.boundingBox()).y - (await figure.root.boundingBox()).y);
    const place = await top(next);
    while (await next.isEnabled()) {
      const before = await figure.caption.textContent();
      await next.click();
      await expect(figure.caption).not.toHaveText(before);
      expect(await top(side), story).toBeLessThan(await top(figure.caption));
      expect(await top(next), story).toBe(place);
    }
  }
});

test(
  'Next tells the story on the wire and in the chat, and stays in its place',
  everyday(),
  async ({ page }) => {
    await visit(page, LESSON);
    const [figure] = await figuresOn(page);
    const chat = figure.root.getByRole('group', { name: 'Chat app' });
    await expect(figure.messages).toHaveCount(1);
    await expect(figure.button('Back')).toBeDisabled();
    await figure.button('Next').scrollIntoViewIfNeeded();
    const place = await figure.button('Next').boundingBox();
    for (let step = 2; step <= 7; step++) {
      await figure.button('Next').click();
      await expect(figure.caption).toContainText(`Step ${step} of 7`);
      expect(await figure.button('Next').boundingBox()).toEqual(place);
    }
    await expect(figure.button('Next')).toBeDisabled();
    await expect(chat).toContainText(/Here is what I found:.*TODO/s);
    await figure.button('Back').click();
    await expect(chat).not.toContainText('Here is what I found');
  },
);

test(
  'the reader can ask in the chat, open the rest under More, and start over',
  everyday(),
  async ({ page }) => {
    await visit(page, LESSON);
    const [figure] = await figuresOn(page);
    await expect(figure.time).toHaveCount(0);
    await figure.root.getByRole('textbox', { name: 'Ask the assistant' }).fill('Read the file <b>.md');
    await figure.act('Ask');
    await expect(figure.root.getByRole('group', { name: 'Chat app' })).toContainText('No such file');
    await figure.button('See the message').click();
    await expect(figure.inspector).toBeVisible();
    await expectAccessible(page);
    await figure.button('Start over').click();
    await expect(figure.caption).toContainText('Step 1 of 7');
  },
);

test('a button in the prose works the figure above it', everyday(), async ({ page }) => {
  await visit(page, LESSON);
  const [figure] = await figuresOn(page);
  await page.getByRole('button', { name: 'Stop the server' }).click();
  await figure.finish();
  await expect(figure.root).toContainText('The file server did not answer.');
});

test('a link to a folded section opens it', async ({ page }) => {
  await visit(page, `${LESSON}#hearing-of-changes`);
  await expect(page.getByText('How does the app find out?')).toBeInViewport();
});

test('on a phone, a demo page folds its controls away', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, '/demos/mcp-session/');
  const [figure] = await figuresOn(page);
  await expect(figure.button('List tools')).toBeHidden();
  await figure.button('Controls').click();
  await expect(figure.button('List tools')).toBeVisible();
});

test('Copy gives the code as its file has it', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, LESSON);
  await page.getByRole('button', { name: 'Copy' }).first().click();
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    readFileSync('examples/snippets/call-a-tool.mjs', 'utf8'),
  );
});

test('a button that goes away passes the keyboard’s focus to Next', async ({ page }) => {
  await visit(page, LESSON);
  const [figure] = await figuresOn(page);
  await figure.act('Ask');
  await figure.button('Start over').focus();
  await page.keyboard.press('Enter');
  await expect(figure.button('Start over')).toHaveCount(0);
  await expect(figure.button('Next')).toBeFocused();

  await visit(page, '/learn/authorization/');
  const signIn = new PlayerOnPage(page.locator('[data-demo=oauth][data-story=flow]').first());
  while ((await signIn.button('Allow').count()) === 0) await signIn.button('Next').press('Enter');
  await signIn.button('Allow').press('Enter');
  await expect(signIn.button('Next')).toBeFocused();
});
