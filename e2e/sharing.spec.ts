import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { download, expect, expectAccessible, LOOKS, openFromDisk, visit } from './fixtures';
import { playerIn, test } from './hosts';

const TOKEN = ['ghp', 'x'.repeat(36)].join('_');
const FORMATS = ['SVG', 'Mermaid', 'Trace', 'HTML'];

const jsonl = (messages: object[]) =>
  messages.map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`).join('');
const LOG = jsonl([
  {
    id: 1,
    method: 'tools/call',
    params: { name: `harbour-${TOKEN}`, arguments: { path: '/home/reader/marmalade' } },
  },
  { id: 1, result: { content: [{ type: 'text', text: 'marmalade' }] } },
]);

const pick = (page: Page, content: string | Buffer, name = 'mine.log') =>
  page
    .getByLabel('Choose a file')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const previewIn = (page: Page) => page.getByRole('group', { name: 'What is left' });
const downloaded = async (page: Page, format: string) => readFileSync(await download(page, format), 'utf8');

test.beforeEach(({ page }) => visit(page, '/traffic/'));

test('every export withholds content, and plays in an embed and from disk', async ({ page, host }) => {
  await pick(page, LOG);
  await page.getByLabel('and these words').fill('harbour');
  await expect(page.getByRole('group', { name: 'Taken out' })).toContainText(TOKEN);
  await expect(previewIn(page)).toContainText(/tools\/call.*\[withheld\]/);

  const files = [];
  for (const format of FORMATS) files.push(await download(page, format));
  for (const file of files) {
    const text = readFileSync(file, 'utf8');
    expect(text).toContain('tools/call');
    expect(text).not.toMatch(/x{36}|home\/reader|harbour|marmalade/);
  }

  host.put('/shared.json', readFileSync(files[2]));
  await host.open('<wirewalk-demo trace="shared.json"></wirewalk-demo>');
  const labels = [/^tools\/call/, /^result #1/];
  await expect(playerIn(page).wireNames).toHaveText(labels);
  await expect((await openFromDisk(page, files[3])).wireNames).toHaveText(labels);
});

for (const [width, colorScheme] of LOOKS) {
  test(`content is kept on request, and secrets only on a second one, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await pick(page, LOG);
    await page.getByLabel('Keep content').check();
    await expect(previewIn(page)).toContainText('marmalade');
    await expect(page.getByText('This is all of its text.')).toBeVisible();
    await expectAccessible(page);
    const redacted = await downloaded(page, 'Trace');
    expect(redacted).toContain('marmalade');
    expect(redacted).not.toMatch(/x{36}|home\/reader/);

    await page.getByLabel('Take out secrets').uncheck();
    expect(await downloaded(page, 'Trace')).toContain(TOKEN);
  });
}

test('an export reopens with its finding, on the line of the original log', async ({ page }) => {
  const findings = page.getByRole('list', { name: 'Findings' }).getByRole('listitem');
  await pick(page, readFileSync('lib/diagnose/redact/fixtures/output-schema.log'));
  await expect(findings).toHaveCount(1);
  await pick(page, await downloaded(page, 'Trace'), 'shared.json');
  await expect(findings.locator('[data-quote]')).toHaveText(/^10.*"structuredContent":\{"\[withheld\]"/);
});

test('the preview says when it does not show everything', async ({ page }) => {
  await pick(
    page,
    jsonl(Array.from({ length: 1200 }, () => ({ method: 'notifications/tools/list_changed' }))),
  );
  await expect(page.getByText(/does not show everything. It stops in part 1,000 of 1,20\d/)).toBeVisible();
});
