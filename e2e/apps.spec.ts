import { loadDemo } from '../demos/registry';
import { appAt } from '../lib/trace/app-frame';
import { play } from '../test/play';
import { everyday, expect, expectAccessible, openDemo, PlayerOnPage, test, visit } from './fixtures';
import { test as withHosts } from './hosts';

async function startApp(player: PlayerOnPage) {
  await player.button('Start the app').click();
  return player.root.frameLocator('iframe');
}

async function figureOf(page, story: string) {
  await visit(page, '/learn/apps/');
  const player = new PlayerOnPage(page.locator(`[data-story=${story}]`));
  await player.root.scrollIntoViewIfNeeded();
  await player.started();
  return player;
}

test('a click in the frame goes to the server, and rewinding undoes it', everyday(), async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const player = await figureOf(page, 'click');
  expect(fetched.join()).not.toContain('mcp-app/app.js');
  await page.evaluate(() => {
    window.posted = [];
    addEventListener('message', ({ data }) => data.jsonrpc && window.posted.push(JSON.stringify(data)));
  });

  const app = await startApp(player);
  await app.getByRole('button', { name: 'Close: #3' }).press('Enter');
  await expect(app.getByRole('button', { name: 'Reopen: #3' })).toBeFocused();
  await expect(app.getByRole('status')).toHaveText('2 of 3 open');
  await expect(player.messages.filter({ hasText: 'Run update_ticket' })).toHaveCount(2);

  // In Node, the same app talks to the library's `AppBridge`. The frame has posted the same bytes.
  const inputs = [
    [0, 'show'],
    [1000, 'click', 'ticket-3'],
  ];
  const { history } = await play(await loadDemo('mcp-apps'), { inputs });
  const sent = appAt(history, 'app', Infinity).events.flatMap(([kind, text]) =>
    kind === 'send' ? text : [],
  );
  expect(sent).toHaveLength(4);
  await expect.poll(() => page.evaluate(() => window.posted)).toEqual(sent);
  await expectAccessible(page);

  await player.goTo('End');
  await expect(async () => {
    await player.button('Back').click();
    await expect(player.caption).toContainText('The app is open', { timeout: 200 });
  }).toPass();
  await expect(app.getByRole('status')).toHaveText('3 of 3 open');
});

test('the story’s own click reaches the frame', async ({ page }) => {
  const player = await figureOf(page, 'click');
  await player.goTo('End');
  await expect(player.root.frameLocator('iframe').getByRole('button', { name: 'Reopen: #2' })).toBeVisible();
});

test.describe('the sandbox', () => {
  test.use({ provoked: /Content Security Policy/ });

  test('refuses the chat, cookies and the network, and the host refuses the tool', async ({ page }) => {
    const app = await startApp(await figureOf(page, 'sandbox'));
    const reached: string[] = [];
    page.on('response', (response) => reached.push(response.url()));
    for (const [attempt, error] of [
      ['Read the chat', /^SecurityError.*cross-origin/],
      ['Read the cookies', /^SecurityError.*sandboxed/],
      ['Use the network', /^TypeError/],
      ['Delete all tickets', /Apps may not call delete_tickets/],
    ] as const) {
      await app.getByRole('button', { name: attempt }).click();
      await expect(app.getByRole('status')).toHaveText(error);
    }
    expect(reached.filter((url) => url.endsWith('/learn/apps/'))).toEqual([]);
  });
});

test('the app runs in the embed', async ({ page }) => {
  await page.goto('/embed/?demo=mcp-apps&story=click&controls=all');
  await expect(page.locator('#still')).toHaveCount(0);
  const app = await startApp(new PlayerOnPage(page.locator('#live')));
  await app.getByRole('button', { name: 'Close: #1' }).click();
  await expect(app.getByRole('button', { name: 'Reopen: #1' })).toBeVisible();
});

test('a second app replaces the first', async ({ page }) => {
  const player = await openDemo(page, 'mcp-apps');
  await player.act('Test the sandbox');
  await expect(player.root.frameLocator('iframe').getByText('Delete all tickets')).toBeVisible();
});

withHosts.describe('under a policy that forbids inline scripts', () => {
  withHosts.use({ provoked: /Content Security Policy|'default-src'/ });

  withHosts('the figure says that the app can’t run', async ({ page, site }) => {
    await page.goto(`${site}/embed/?demo=mcp-apps&story=click&controls=all`);
    await expect(page.locator('#still')).toHaveCount(0);
    await page.getByRole('button', { name: 'Start the app' }).click();
    await expect(page.getByText('The app can’t run here')).toBeVisible();
  });
});
