import { readFileSync } from 'node:fs';
import { evaluate } from '@mdx-js/mdx';
import { createElement } from 'react';
import * as runtime from 'react/jsx-runtime';
import { renderToStaticMarkup } from 'react-dom/server';
import { loadDemos } from '../demos/registry';
import { wirewalk } from '../test/command';
import { cover } from '../test/everyday';
import { download, everyday, expect, expectAccessible, openDemo, openFromDisk } from './fixtures';
import { playerIn, test } from './hosts';

test('the page exports what the command prints', everyday(), async ({ page }) => {
  const player = await openDemo(page, 'mcp-session');
  await player.shareLink();
  for (const format of ['SVG', 'Mermaid', 'Trace'])
    expect(readFileSync(await download(page, format), 'utf8')).toBe(
      wirewalk('run', 'mcp-session', '--format', format.toLowerCase()).stdout,
    );
});

test('one HTML file plays the reader’s run from disk, and their text stays text', async ({
  page,
  context,
}) => {
  const player = await openDemo(page, 'jsonrpc-playground');
  const odd = '</script><!--<img src=x> é😀';
  await player.send(JSON.stringify({ jsonrpc: '2.0', id: odd, method: 'echo' }));
  const labels = await player.messages.allTextContents();
  await player.shareLink();
  const path = await download(page, 'HTML');

  await context.setOffline(true);
  const file = await openFromDisk(await context.newPage(), path);
  await expect(file.messages).toHaveText(labels);
  await file.root.getByRole('radio', { name: '4×' }).check();
  await file.goTo('Home');
  await expect(file.messages).not.toHaveText(labels);
  await file.button('Play').click();
  await expect(file.caption).toContainText(`result #"${odd}"`);
  await file.root.getByRole('radio', { name: 'Raw' }).check();
  await expect(file.inspector).toContainText('200 OK');
  await expect(file.root.page().locator('img')).toHaveCount(0);
});

test('the file has every view', async ({ page }) => {
  const openingViews = ({ stories, views }) =>
    (Object.values(stories)[0].views ?? views).map(({ type }) => type);
  for (const { id } of cover(await loadDemos(), openingViews)) {
    const player = await openDemo(page, id);
    const drawn = (shown) => shown.root.locator('[data-part=main]').allTextContents();
    const onPage = await drawn(player);
    expect(onPage, id).toEqual([expect.stringMatching(/\w/)]);
    await player.shareLink();
    const file = await openFromDisk(page, await download(page, 'HTML'));
    await expect.poll(() => drawn(file), id).toEqual(onPage);
  }
});

test('the Embed dialog previews its options, and each snippet works in another site', async ({
  page,
  host,
  site,
  context,
}) => {
  const player = await openDemo(page, 'mcp-session', { frozen: false });
  await player.button('Embed').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox', { name: 'Revision' }).selectOption('2025-11-25');
  await dialog.getByRole('slider', { name: 'Latency' }).fill('100');
  await dialog.getByRole('combobox', { name: 'Step' }).selectOption('searched');
  await dialog.getByRole('combobox', { name: 'View' }).selectOption('sequence');
  await dialog.getByLabel('Served from').fill(site);
  const snippet = dialog.getByRole('textbox', { name: 'Snippet' });
  await expect(snippet).toHaveValue(
    /revision="2025-11-25" knobs="latencyMs=100" step="searched" view="sequence"/,
  );
  const preview = playerIn(page);
  await expect(preview.messages.filter({ hasText: 'initialize #1' })).toHaveCount(1);
  const caption = await preview.caption.textContent();
  await expectAccessible(page);

  const elsewhere = await context.newPage();
  for (const form of ['HTML', 'MDX', 'Markdown']) {
    await dialog.getByRole('radio', { name: form }).check();
    let html = await snippet.inputValue();
    if (form === 'MDX') html = renderToStaticMarkup(createElement((await evaluate(html, runtime)).default));
    host.put(`/${form}`, `<!doctype html>${html}`, { 'Content-Type': 'text/html' });
    await elsewhere.goto(`${host.origin}/${form}`);
    await expect(playerIn(elsewhere).caption).toHaveText(caption);
  }

  await page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);
  await expect(player.button('Embed')).toBeFocused();
  await expect(player.root.getByRole('slider', { name: 'Latency' })).toHaveValue('40');
});
