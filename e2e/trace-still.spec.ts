import { STILL_BUDGET_BYTES, weighTraceStill } from '../bench/embed';
import { MARKUP } from '../test/captioned-trace';
import { playStory, SMALLEST } from '../test/play-story';
import { everyday, expect, expectAccessible } from './fixtures';
import { call, playerIn, tag, test } from './hosts';

const ON_A_FIELD = SMALLEST.replace(
  '    caption: The server',
  '    field: resultType\n    caption: The server',
);
const PLAYER_SCRIPT = /\/embed\/player\./;

const stillOf = (page) => playerIn(page).frame.locator('#still [data-caption]');
const liveOf = (page) => playerIn(page).frame.locator('main:not(:has(#still)) [data-caption]');
const edited = (json: string, edit) => {
  const file = JSON.parse(json);
  edit(file);
  return JSON.stringify(file);
};

test('a story opens as its own still, and fetches the player on Next', everyday(), async ({ page, host }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  // As git on Windows and a formatter might leave it.
  const saved = JSON.stringify(JSON.parse(playStory(SMALLEST)), null, '\t').replaceAll('\n', '\r\n');
  host.put('/tickets.json', `\uFEFF${saved}`);
  await host.open(tag('trace="tickets.json"'));
  await expect(stillOf(page)).toHaveText('Step 1 of 2 The server offers three tools.');
  await expect(page.locator('iframe')).toHaveAttribute('title', 'Demo: Closing a ticket');
  expect(fetched.join()).not.toMatch(PLAYER_SCRIPT);

  await playerIn(page).button('Next').click();
  await expect(playerIn(page).inspector).toContainText('structuredContent');
  await expect(playerIn(page).button('Next')).toBeFocused();
  expect(fetched.filter((url) => url.endsWith('tickets.json'))).toHaveLength(1);
});

test('with its file, it stays within the weight of a still', async ({ browser, baseURL }) => {
  expect(await weighTraceStill(browser, baseURL)).toBeLessThanOrEqual(STILL_BUDGET_BYTES);
});

test('the still has every part of the player’s first step, in the same place', async ({ page, host }) => {
  const drawn = () =>
    playerIn(page).root.evaluate((figure) =>
      [...figure.querySelectorAll('*')].map((part) => {
        const { color, backgroundColor, fill, stroke } = getComputedStyle(part);
        const { x, y, width, height } = part.getBoundingClientRect();
        const box = [x, y, width, height].map(Math.round);
        return `${part.localName} ${box} ${color} ${backgroundColor} ${fill} ${stroke} ${part.textContent.length}`;
      }),
    );
  for (const yaml of [SMALLEST, ON_A_FIELD]) {
    host.put('/tickets.json', playStory(yaml));
    for (const width of [1000, 360]) {
      await page.setViewportSize({ width, height: 1400 });
      await host.open(tag('trace="tickets.json"'));
      await expect(stillOf(page)).toBeVisible();
      const still = await drawn();
      await call(page, 'next');
      await call(page, 'previous');
      await expect(liveOf(page)).toContainText('Step 1 of 2');
      await expect.poll(drawn).toEqual(still);
    }
  }
});

test('in a plain frame, its inspector answers the pointer and the keyboard', async ({ page }) => {
  const body = playStory(ON_A_FIELD);
  await page.route('/tickets.json', (route) => route.fulfill({ body }));
  const open = async () => {
    await page.goto('/embed/?trace=/tickets.json');
    await expect(page.locator('#still [data-explanation]')).toContainText('resultType');
  };
  await open();
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Spec: / }).focus();
  await expect(page.locator('a:focus')).toHaveAttribute('href', /^https:\/\/modelcontextprotocol\.io\//);

  await open();
  await page.getByRole('button', { name: /resultType/ }).focus();
  await expect(page.locator('#still')).toHaveCount(0);
  await page.keyboard.press('ArrowDown');
  await expect(page.locator('.wire [aria-pressed=true]')).toContainText('ttlMs');

  await open();
  await page.getByRole('button', { name: /ttlMs/ }).hover();
  await expect(page.locator('#still')).toHaveCount(0);
});

test('a press on one of several rows that look alike picks that row', async ({ page, host, baseURL }) => {
  const get = 'send: { method: GET, path: /icon.svg }';
  const yaml = `title: Twice\nprotocol: http\nsteps: [{ ${get} }, { ${get}, caption: Again. }]`;
  host.put('/twice.json', playStory(yaml, [baseURL]));
  await host.open(tag('trace="twice.json"'));
  await expect(stillOf(page)).toBeVisible();
  const requests = playerIn(page).messages.filter({ hasText: 'GET /icon.svg' });
  await requests.last().click();
  await expect(liveOf(page)).toBeVisible();
  await expect(requests).toHaveCount(2);
  await expect(requests.last()).toHaveAttribute('aria-pressed', 'true');
});

test('a still that does not fit its file or its tag is never shown', async ({ page, host }) => {
  const story = playStory(`still: step-2\n${SMALLEST}`);
  host.put(
    '/edited.json',
    edited(story, (file) => (file.story.steps[0].caption = 'Written by hand.')),
  );
  await host.open(tag('trace="edited.json"'));
  await expect(liveOf(page)).toContainText('Written by hand.');

  host.put(
    '/emptied.json',
    edited(story, (file) => (file.prerendered.html = '')),
  );
  await host.open(tag('trace="emptied.json"'));
  await expect(liveOf(page)).toContainText('Step 1 of 2');

  host.put('/tickets.json', story);
  for (const attribute of ['step="2"', 'controls="all"']) {
    await host.open(tag(`trace="tickets.json" ${attribute}`));
    await expect(liveOf(page)).toContainText('Step 2 of 2');
  }
  await host.open(tag('trace="tickets.json"'));
  await expect(stillOf(page)).toContainText('Step 1 of 2');
});

test('its text stays text, and its markup can run and fetch nothing', async ({ page }) => {
  const text = JSON.stringify(MARKUP);
  const story = playStory(
    `title: ${text}\nactors: { server: ${text} }\nsteps: [{ send: { method: tools/list }, caption: ${text} }]`,
  );
  const body = edited(story, ({ prerendered }) => {
    prerendered.html += `<div id="added">
      <img src="/leak" onerror="document.title='ran'"><iframe srcdoc="<img src=/leak>"></iframe>
      <style>@import '/leak';</style><link rel="stylesheet" href="/leak"><meta http-equiv="refresh" content="0;/leak">
      <a href="javascript:document.title='ran'">link</a><input type="image" src="/leak" autofocus onfocus="document.title='ran'">
      <p style="background: url(/leak)" data-style="background: image-set('/leak' 1x)">styled</p>
      <p data-style="background: \\75rl(/leak)">escaped</p>
      <svg><image href="/leak"/><use href="/leak#a"/><rect fill="url(/leak#a)"/><set attributeName="href"/></svg>
      <form><input name="remove"><input name="attributes"><img src="/leak"></form>
      <template><img src="/leak"></template></div>`;
  });
  const leaks = [];
  await page.route('**/leak*', (route) => (leaks.push(route.request().url()), route.abort()));
  await page.route('/hostile.json', (route) => route.fulfill({ body }));
  await page.goto('/embed/?trace=/hostile.json');
  await expect(page.locator('#still [data-caption]')).toContainText(MARKUP.replaceAll('`', ''));
  const added = await page
    .locator('#still > :last-child')
    .evaluate((div) => div.outerHTML.replace(/\s*\n\s*/g, ''));
  expect(added).toBe(
    '<div><a>link</a><input type="image"><p>styled</p><p>escaped</p><svg><rect></rect></svg></div>',
  );
  await expect(page).toHaveTitle(`Demo: ${MARKUP}`);
  expect(leaks).toEqual([]);
});
