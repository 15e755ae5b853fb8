import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { everyday, expect, expectAccessible, LOOKS, openDemo, PlayerOnPage, visit } from './fixtures';
import { test } from './hosts';

const SAMPLES = 'lib/diagnose/samples';
const sample = (name: string) => readFileSync(`${SAMPLES}/${name}`, 'utf8');
const jsonl = (messages: object[]) =>
  messages.map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`).join('');
const calls = (count: number) =>
  jsonl(
    Array.from({ length: count }, (_, id) => [
      { id, method: 'tools/call', params: { name: `tool-${id}` } },
      { id, result: { content: [{ type: 'text', text: `answer ${id}.` }] } },
    ]).flat(),
  );

function partsOf(page: Page) {
  return {
    player: new PlayerOnPage(page.getByRole('region', { name: 'Demo: Your traffic' })),
    findings: page.getByRole('list', { name: 'Findings' }).getByRole('listitem'),
    rows: page.getByRole('table', { name: 'Calls' }).locator('tbody tr'),
    box: page.getByRole('textbox', { name: 'Your log' }),
    alert: page.getByRole('main').getByRole('alert'),
    pick: (content: string | Buffer, name = 'mine.log') =>
      page
        .getByLabel('Choose a file')
        .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) }),
  };
}

test.beforeEach(({ page }) => visit(page, '/traffic/'));

test('every sample log gives its count and its rule, and nothing leaves the browser', async ({
  page,
  context,
}) => {
  const sent: string[] = [];
  context.on('request', (request) => /\/_next\/static\//.test(request.url()) || sent.push(request.url()));
  const { pick, findings } = partsOf(page);
  for (const [file, { messages, format, rules }] of Object.entries(JSON.parse(sample('expected.json')))) {
    await pick(sample(file));
    await expect(page.getByText(`read as ${format} · ${messages || 'no JSON-RPC'} message`)).toBeVisible();
    await expect(findings.filter({ hasText: /^(error|warning)/ }).locator('p:first-child code')).toHaveText(
      rules,
    );
  }
  expect(sent).toEqual([]);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test('every log from the field gives its verdict and its line', async ({ page }) => {
  const { pick, findings } = partsOf(page);
  for (const [file, { clean, line }] of Object.entries(JSON.parse(sample('field/expected.json')))) {
    await pick(sample(`field/${file}`), file);
    await expect(page.getByText(`${file} · read as`)).toBeVisible();
    await expect(page.locator('[data-verdict]')).toHaveAttribute(
      'data-verdict',
      clean ? 'clean' : /fault|failed/,
    );
    if (!clean) await expect(findings.first().locator('[data-quote] > :first-child')).toHaveText(`${line}`);
  }
});

test('a fix has its config, and a log with no traffic can be shared', async ({ page }) => {
  await page.getByLabel('Try a sample').selectOption('Codex CLI: a start-up timeout');
  await expect(page.getByRole('group', { name: 'Config to paste' })).toContainText('[mcp_servers.almanac]');
  await expect(page.getByRole('button', { name: 'Show that moment' })).toHaveCount(0);
  await expect(page.getByRole('heading', { name: 'Share it' })).toBeVisible();
  await expectAccessible(page);
});

test('Read it reads a long paste or a file again, until the box is edited', async ({ page, context }) => {
  const { box, pick } = partsOf(page);
  const readsAs = async (summary: RegExp) => {
    await Promise.all([page.waitForEvent('worker'), page.getByRole('button', { name: 'Read it' }).click()]);
    await expect(page.getByText(summary)).toBeVisible();
  };
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), calls(1000));
  await box.press('ControlOrMeta+v');
  await expect(page.getByText(/2,000 messages/)).toBeVisible();
  await readsAs(/2,000 messages/);

  await box.fill(calls(1));
  await readsAs(/ 2 messages/);
  await pick(calls(2));
  await expect(page.getByText(/ 4 messages/)).toBeVisible();
  await readsAs(/mine\.log .* 4 messages/);
  await page.getByRole('button', { name: 'Use the box' }).click();
  await readsAs(/ 2 messages/);
});

test('in a log of two servers, a host’s line shows a moment of its own server', async ({ page }) => {
  const { pick, findings, player } = partsOf(page);
  const lines = sample('claude-desktop-old-two-servers-clean.log').trimEnd().split('\n');
  await pick(
    [...lines, '2025-03-11T09:14:21.000Z [error] [kiln-watch] Unexpected end of JSON input'].join('\n'),
  );
  await findings.getByRole('button', { name: 'Show that moment' }).click();
  await expect(player.inspector).toContainText('kiln_temperature');
  await expect(player.root).not.toContainText('tide-table');
});

for (const [width, colorScheme] of LOOKS) {
  test(`a finding quotes its line, jumps to it and replays it, at ${width} px`, async ({ page, context }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    const { findings, player, rows } = partsOf(page);
    await page.getByLabel('Try a sample').selectOption('VS Code: an error after the handshake');
    await expect(findings.locator('[data-quote]')).toContainText('no handler for notifications/initialized');
    await player.goTo('Home');
    await findings.getByRole('button', { name: 'Show line 10' }).click();
    await expect(player.inspector).toContainText('-32601');
    await expect(rows.filter({ hasText: 'tools/list' })).toContainText('12 ms');
    await expectAccessible(page);

    const [lab] = await Promise.all([
      context.waitForEvent('page'),
      page.getByRole('link', { name: 'Replay this bug' }).click(),
    ]);
    await expect(lab.locator('[data-demo=fault-lab]')).toHaveAttribute('data-story', 'notification-reply');
  });
}

test('the arrow keys go through the samples, and one whose fault is no message opens whole', async ({
  page,
}) => {
  const samples = page.getByLabel('Try a sample');
  await samples.press('ArrowDown');
  await expect(partsOf(page).player.root).toContainText('tools/call');
  await samples.press('ArrowDown');
  await expect(page.getByText('Made-up sample: Claude Desktop: a tool that dies')).toBeVisible();
});

test('a log can be pasted or dropped', everyday(), async ({ page, context }) => {
  const { box, findings } = partsOf(page);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    `It says:\n\`\`\`\n${sample('curl-v-406-missing-accept.txt')}\n\`\`\``,
  );
  await box.press('ControlOrMeta+v');
  await expect(findings).toHaveAttribute('data-rule', 'accept-both-types');

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'from-powershell.log'));
      return transfer;
    },
    [...Buffer.from(`\ufeff${sample('cursor-stdout-pollution.log')}`, 'utf16le')],
  );
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
  await expect(findings.locator('[data-quote]')).toContainText('Querying k');
  await expect(box).toHaveValue(/^It says/);
});

test('search and the filters narrow the calls, and a server’s the diagram too', async ({ page }) => {
  const { pick, rows, player } = partsOf(page);
  await pick(sample('claude-desktop-old-two-servers-clean.log'));
  await expect(rows).toHaveCount(7);
  await page.getByRole('searchbox', { name: 'Search the messages' }).fill('HIGH TIDE at 14');
  await expect(rows).toHaveText([/tools\/call next_high_tide.*64 ms/]);
  await page.getByRole('searchbox', { name: 'Search the messages' }).clear();
  await page.getByRole('combobox', { name: 'Method' }).selectOption('tools/list');
  await page.getByRole('combobox', { name: 'Server' }).selectOption('kiln-watch');
  await expect(player.root).not.toContainText('tide-table');
  await expect(rows).toHaveCount(1);
  await rows.getByRole('button', { name: 'result' }).click();
  await expect(player.inspector).toContainText('kiln_temperature');
});

test('a long log keeps every message within reach', async ({ page }) => {
  const { pick, player, rows } = partsOf(page);
  await pick(calls(50_000));
  await expect(player.caption).toContainText('Step 100000 of 100000');
  await player.goTo('Home');
  await expect(player.wireNames).toHaveText(['tools/call #0']);
  await page.getByRole('searchbox', { name: 'Search the messages' }).fill('answer 31234.');
  await expect(rows).toHaveCount(1);
  await rows.getByRole('button', { name: /tool-31234/ }).click();
  await expect(player.caption).toContainText('Step 62469 of');
  await player.button('Next').click();
  await expect(player.inspector).toContainText('answer 31234.');
});

test('an image is collapsed, huge ids stay apart, and markup stays text', async ({ page }) => {
  const { pick, player, rows } = partsOf(page);
  const html = '<img src=x onerror=alert(1)>';
  await pick(
    jsonl([
      { id: 'A', method: 'tools/call', params: { name: html } },
      { id: 'B', method: 'tools/call', params: { name: 'draw' } },
      {
        id: 'B',
        result: { content: [{ type: 'image', mimeType: 'image/png', data: 'QUJD'.repeat(2_500_000) }] },
      },
    ])
      .replaceAll('"A"', '9007199254740993')
      .replaceAll('"B"', '9007199254740992'),
  );
  await expect(player.inspector).toContainText('10.0 MB collapsed');
  await expect(rows).toHaveText([/<img src=x.*#9007199254740993none in log/, /draw #9007199254740992result/]);
  await expect(page.locator('img')).toHaveCount(0);
});

test('unknown text is explained and kept, and a huge file is refused', async ({ page }) => {
  const { box, alert } = partsOf(page);
  await box.fill('my server is broken');
  await page.getByRole('button', { name: 'Read it' }).click();
  await expect(alert).toContainText(/Claude Desktop[^]*VS Code/);
  await expect(box).toHaveValue('my server is broken');

  const path = test.info().outputPath('huge.log');
  writeFileSync(path, '');
  truncateSync(path, 200_000_001);
  await page.getByLabel('Choose a file').setInputFiles(path);
  await expect(alert).toContainText('200 MB');
});

test('reading can be cancelled', async ({ page }) => {
  const { pick, findings } = partsOf(page);
  // A worker that never hears of its file stands for a long read.
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  const [worker] = await Promise.all([page.waitForEvent('worker'), pick(calls(1))]);
  await expect(page.getByRole('progressbar', { name: 'Reading mine.log' })).toBeVisible();
  await Promise.all([worker.waitForEvent('close'), page.getByRole('button', { name: 'Cancel' }).click()]);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(findings).toHaveCount(0);
});

test('the same rules mark up a live demo, and are fetched only then', async ({ page }) => {
  const player = await openDemo(page, 'mcp-transports', { frozen: false, hash: '#story=pollution' });
  await expect(player.root).toHaveAttribute('data-story', 'pollution');
  await Promise.all([page.waitForRequest(/\.js$/), player.button('Check').click()]);
  await player.root
    .locator('[data-rule=stdio-framing]')
    .getByRole('button', { name: 'Show it' })
    .first()
    .click();
  await expect(player.root.locator('[data-badge]')).toHaveText(['error']);
  await player.button('Check').click();
  await expect(player.root.locator('[data-badge]')).toHaveCount(0);
});

test('a stream with no JSON-RPC in it is still drawn', async ({ page }) => {
  const { pick, player, rows } = partsOf(page);
  await pick('id: 1\nevent: price\ndata: {"price":101}\n\n');
  await expect(player.messages.last()).toContainText('price');
  await expect(rows).toHaveCount(0);
});
