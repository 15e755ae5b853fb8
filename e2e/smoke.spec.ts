import { openDeck } from './deck';
import { everyday, expect, ownPlaces, playerOn, test, visit } from './fixtures';
import { playerIn, start } from './hosts';

// These also run on a build with `BASE_PATH`, where any request outside that path fails the test.

test(
  'the pages link to each other, and a demo runs, shares and embeds',
  everyday(),
  async ({ page, baseURL }) => {
    await visit(page, `${baseURL}/`);
    await page.getByRole('link', { name: /^Start ?: The whole course/ }).click();
    await expect(page).toHaveURL(`${baseURL}/learn/overview/`);

    await visit(page, `${baseURL}/demos/hexagonal/`);
    const player = playerOn(page);
    await page.getByRole('combobox', { name: 'Story' }).selectOption('injection');
    await expect(player.root).toContainText('INSERT INTO prompts');
    expect(await player.shareLink()).toContain(`${baseURL}/demos/hexagonal/#run=`);

    await visit(page, `${baseURL}/demos/mcp-session/`);
    await player.button('Embed').click();
    await expect(page.getByRole('textbox', { name: 'Snippet' })).toHaveValue(
      new RegExp(`${baseURL}/embed.js`),
    );
    await start(playerIn(page));
    await expect(playerIn(page).frame.getByRole('link', { name: 'Wirewalk' })).toBeVisible();
  },
);

test('the slides move on', async ({ page, baseURL }) => {
  await openDeck(page, '', `${baseURL}/slides/`);
  const first = page.url();
  await page.keyboard.press('PageDown');
  await expect(page).not.toHaveURL(first);
});

test('the console’s worker answers', everyday(), async ({ page, baseURL }) => {
  await visit(page, `${baseURL}/console/`);
  await expect(page.getByText('The service worker is ready.')).toBeVisible();
  const box = page.getByRole('region', { name: 'Call a JSON-RPC method' });
  // The snippets name `/api/` under any base path. The worker answers, so the request never leaves the page.
  const api = new URL('/api/rpc', baseURL).href;
  ownPlaces.push(api);
  const [response] = await Promise.all([
    page.waitForResponse(api),
    box.getByRole('button', { name: 'Run' }).click(),
  ]);
  expect(response.fromServiceWorker()).toBe(true);
  await expect(box.getByRole('log')).toContainText('"result"');
});

test('a log is read in its worker, and search finds its rule', everyday(), async ({ page, baseURL }) => {
  await visit(page, `${baseURL}/traffic/`);
  await page.getByLabel('Try a sample').selectOption('curl: 406 on the first POST');
  await expect(page.getByRole('link', { name: 'Replay this bug' })).toHaveAttribute(
    'href',
    `${new URL(`${baseURL}/demos/`).pathname}fault-lab/#story=accept`,
  );
  await page.getByRole('button', { name: 'Search', exact: true }).click();
  await page.getByRole('dialog').getByRole('combobox').fill('accept-both-types');
  await page.getByRole('dialog').getByRole('option').first().click();
  await expect(page).toHaveURL(`${baseURL}/reference/#rule-accept-both-types`);
});
