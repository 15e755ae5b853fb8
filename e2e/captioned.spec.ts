import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { WRITERS } from '../lib/trace/export/formats';
import { writeStoryFile } from '../lib/trace/trace-file';
import { CLOSING, HOSTILE, MARKUP, TICKETS } from '../test/captioned-trace';
import {
  denyStorage,
  download,
  everyday,
  expect,
  expectAccessible,
  LOOKS,
  openFromDisk,
  playerOn,
  visit,
} from './fixtures';
import { call, playerIn, tag, test } from './hosts';

const STORY = writeStoryFile(TICKETS, CLOSING);
const AS_TEXT = MARKUP.replaceAll('`', '');
const TOKEN = ['ghp', 'x'.repeat(36)].join('_');

async function openLog(page: Page, text: string) {
  await visit(page, '/traffic/');
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'mine.log', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

/** Calls and their replies, in pairs. */
const logOf = (calls: number) =>
  Array.from({ length: calls }, (_, id) => [
    { id, method: 'tools/call', params: { name: `tool_${id}`, arguments: { token: TOKEN } } },
    { id, result: { content: [{ type: 'text', text: `answer ${id}.` }] } },
  ])
    .flat()
    .map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
    .join('');

test(
  'a captioned trace is a guided figure in an embed, and moves its page once',
  everyday(),
  async ({ page, host }) => {
    host.put('/tickets.json', STORY);
    await page.addInitScript(() => {
      window.heights = new Set();
      window.steps = [];
      addEventListener('message', ({ data }) => data.wirewalk === 'size' && window.heights.add(data.height));
      addEventListener('step', ({ detail }) =>
        window.steps.push(`${detail.number}/${detail.count} ${detail.id}`),
      );
    });
    await host.open(tag('trace="tickets.json"'));
    const player = playerIn(page);
    await expect(player.frame.getByRole('region', { name: 'Demo: Closing a ticket' })).toBeVisible();
    await expect(player.caption).toHaveText('Step 1 of 3 The server offers one tool, close_ticket.');
    await expect(player.root.locator('[data-future]')).toHaveCount(4);
    await expect(player.inspector).toHaveCount(0);
    await expect.poll(() => page.evaluate(() => [window.heights.size, window.steps.length])).toEqual([1, 1]);

    await player.button('Next').click();
    await expect.poll(() => page.evaluate(() => window.steps.length)).toBe(2);
    await call(page, 'play');
    await expect(player.inspector).toContainText('structuredContent');
    expect(await page.evaluate(() => window.steps)).toEqual(['1/3 listed', '2/3 called', '3/3 closed']);

    await host.open(tag('trace="tickets.json" step="called"'));
    await expect(player.caption).toContainText('The client calls it.');
    await host.open(tag('trace="tickets.json" step="0"'));
    await expect(player.caption).toHaveText(CLOSING.question);
  },
);

test('hostile captions stay text in an embed, its HTML file and the traffic page', async ({
  page,
  host,
  browser,
}) => {
  const file = writeStoryFile(TICKETS, HOSTILE);
  host.put('/hostile.json', file);
  await host.open(tag('trace="hostile.json" step="3"'));
  await expect(playerIn(page).caption).toContainText(AS_TEXT);
  await expect(playerIn(page).frame.locator('img')).toHaveCount(0);
  await playerIn(page).openDrawer('Share');
  await expect(playerIn(page).root.getByRole('radio', { name: 'Animated SVG' })).toBeAttached();

  await openLog(page, file);
  await expect(page.getByRole('heading', { name: MARKUP })).toBeVisible();
  await expect(playerOn(page).caption).toContainText(AS_TEXT);

  await page.getByRole('button', { name: 'Save as story' }).click();
  await expect(page.getByLabel('Caption of step 3')).toHaveValue(MARKUP);
  const path = await download(page.getByRole('region', { name: 'Story files' }), 'HTML');
  const saved = await openFromDisk(page, path);
  await expect(saved.caption).toHaveText(`Step 1 of 3 ${AS_TEXT}`);
  await expect(page).toHaveTitle(`${MARKUP} · Wirewalk`);
  await expect(page.locator('img, #still')).toHaveCount(0);

  const scriptless = await browser.newPage({ javaScriptEnabled: false });
  await scriptless.goto(page.url());
  await expect(scriptless.getByRole('img')).toContainText('Run close_ticket');
  await scriptless.close();
});

test(
  'the animated SVG starts whole, plays step by step, and stays whole under reduced motion',
  everyday(),
  async ({ page, host }) => {
    host.put('/story.svg', WRITERS['animated-svg']({ trace: TICKETS, story: CLOSING }), {
      'Content-Type': 'image/svg+xml',
    });
    await host.open('<img src="story.svg" alt="The story">');
    expect(
      await page.getByRole('img').evaluate((image) => image.decode().then(() => image.naturalWidth)),
    ).toBeGreaterThan(600);

    await page.goto(`${host.origin}/story.svg`);
    const countsOverTime = () =>
      page.evaluate(() => {
        const captions = [...document.querySelectorAll('text')].filter((text) =>
          text.textContent.startsWith('The '),
        );
        const counts = [];
        for (let share = 0; share < 1; share += 0.01) {
          for (const animation of document.getAnimations()) {
            animation.pause();
            animation.currentTime = share * animation.effect.getTiming().duration;
          }
          const count = captions.filter(
            (text) => getComputedStyle(text.parentNode.parentNode).opacity > 0.5,
          ).length;
          if (count !== counts.at(-1)) counts.push(count);
        }
        return counts;
      });
    expect(await countsOverTime()).toEqual([3, 0, 1, 2, 3]);
    await page.emulateMedia({ reducedMotion: 'reduce', colorScheme: 'dark' });
    expect(await countsOverTime()).toEqual([3]);
    await expect(page.locator('rect').first()).toHaveCSS('fill', 'rgb(26, 30, 38)');
  },
);

test('a long log becomes a redacted story, and typed captions outlive unticking and a reload', async ({
  page,
  host,
}) => {
  const openEditor = async () => {
    await openLog(page, logOf(10_000));
    await page.getByRole('button', { name: 'Save as story' }).click();
  };
  await openEditor();
  await page.getByLabel('Find a message').fill('answer 9000.');
  const box = page.getByRole('checkbox', { name: /answer 9000/ });
  await box.check();
  await page.getByLabel('Title', { exact: true }).fill('One answer');
  await page.getByLabel('Name of the server').fill('Help desk');
  await page.getByLabel('Caption of step 1').pressSequentially('It answers.');
  const preview = playerOn(page.getByRole('region', { name: 'Preview' }));
  await expect(preview.caption).toContainText('It answers.');
  await box.uncheck();
  await expect(page.getByLabel('Caption of step 1')).toHaveCount(0);
  await box.check();

  await openEditor();
  await expect(page.getByLabel('Caption of step 1')).toHaveValue('It answers.');
  expect(await page.evaluate(() => JSON.stringify({ ...localStorage }))).not.toMatch(/tool_|answer 9|ghp/);
  await expect(page.getByRole('group', { name: 'Taken out' })).toContainText(TOKEN);
  await expect(page.getByRole('group', { name: 'The story file' })).toContainText(
    /tool_9000.*redacted.*It answers/s,
  );
  const saved = readFileSync(
    await download(page.getByRole('region', { name: 'Story files' }), 'Trace'),
    'utf8',
  );
  expect(saved).not.toContain(TOKEN);

  const pasted = await page.getByRole('group', { name: 'The tag' }).innerText();
  host.put('/one-answer.json', saved);
  await host.open(pasted.split('\n')[1]);
  await expect(playerIn(page).frame.locator('#still [data-caption]')).toContainText('It answers.');
  await expect(playerIn(page).messages).toHaveText([/to Help desk.*tool_9000/, /answer 9000/]);
});

test('a story can be saved when the site is out of reach', async ({ page }) => {
  await openLog(page, STORY);
  await page.getByRole('button', { name: 'Save as story' }).click();
  await page.route('**/add-still.js', (route) => route.fulfill({ body: '' }));
  const saved = await download(page.getByRole('region', { name: 'Story files' }), 'Trace');
  expect(JSON.parse(readFileSync(saved, 'utf8')).story.title).toBe(CLOSING.title);
});

test('with storage denied, the editor says so and keeps its captions while the page is open', async ({
  page,
}) => {
  await denyStorage(page);
  await openLog(page, logOf(1));
  const toggle = page.getByRole('button', { name: 'Save as story' });
  await toggle.click();
  await page.getByLabel('Title', { exact: true }).fill('Mine');
  await expect(page.getByText('cannot store what you type')).toBeVisible();
  await toggle.click();
  await toggle.click();
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue('Mine');
});

for (const [width, colorScheme] of LOOKS)
  test(`the editor is accessible, and fits ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme });
    await openLog(page, STORY);
    await page.getByRole('button', { name: 'Save as story' }).click();
    await expect(page.getByRole('group', { name: 'The story file' })).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expectAccessible(page);
  });
