import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { EVERYTHING, startInspect, tickets, unruly } from '../test/inspect';
import {
  everyday,
  expect,
  expectAccessible,
  LOOKS,
  ownPlaces,
  PlayerOnPage,
  test as base,
  visit,
} from './fixtures';

const MODERN = '2026-07-28';

const test = base.extend<{ inspect(...args: string[]): ReturnType<typeof startInspect> }>({
  inspect: async ({ page }, use) => {
    const stops: (() => Promise<void>)[] = [];
    await use(async (...args) => {
      const command = await startInspect(...args);
      stops.push(command.stop);
      ownPlaces.push(`${new URL(command.url).origin}/`, 'data:');
      await page.goto(command.url);
      return command;
    });
    await page.close();
    for (const stop of stops) await stop();
  },
});

const playerIn = (page: Page) => new PlayerOnPage(page.getByRole('region', { name: /^Demo: / }));
const statusIn = (page: Page) => page.getByRole('status', { name: 'Server', exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const resultOf = (page: Page, name: string) => page.getByRole('article', { name: `Call: ${name}` }).first();

async function formOf(page: Page, name: string) {
  const offers = page.getByRole('region', { name: 'What the server offers' });
  const form = offers.locator('details', { has: page.getByText(name, { exact: true }) });
  if ((await form.getAttribute('open')) === null) await form.locator('summary').click();
  return form;
}

async function use(page: Page, name: string, values: Record<string, string> = {}) {
  const form = await formOf(page, name);
  for (const [label, value] of Object.entries(values)) await form.getByLabel(label).fill(value);
  await form.getByRole('button', { name: /^(Call|Read|Get)$/ }).click();
}

for (const revision of [MODERN, '2025-11-25'])
  test(
    `calls, answers, cancels and resends in ${revision}`,
    everyday(revision === MODERN),
    async ({ page, inspect }) => {
      await inspect(...tickets(revision));
      const player = playerIn(page);
      await expect(statusIn(page)).toHaveText('Running');
      await expect(player.root).toHaveAccessibleName('Demo: tickets');
      await expect(page.getByRole('group', { name: 'stderr' })).toContainText('tickets is ready');

      await use(page, 'open_ticket', { title: 'Printer' });
      await expect(resultOf(page, 'open_ticket')).toContainText('Opened “Printer”.');
      await expect(player.messages.last()).toContainText('Opened “Printer”.');

      await resultOf(page, 'open_ticket').getByRole('button', { name: 'Edit and resend' }).click();
      const editor = player.root.getByRole('textbox', { name: 'Request to resend' });
      await editor.fill((await editor.inputValue()).replace('Printer', 'Scanner'));
      await player.button('Resend').click();
      await expect(player.messages.last()).toContainText('Opened “Scanner”.');

      await use(page, 'delete_ticket');
      const question = page.getByRole('group', { name: 'The server asks' });
      await question.getByLabel('reason').fill('it is spam');
      await question.getByLabel('reason').press('Enter');
      await expect(resultOf(page, 'delete_ticket')).toContainText('Deleted, because it is spam.');

      await use(page, 'reindex');
      await expect(resultOf(page, 'reindex').getByRole('progressbar')).toHaveAttribute('aria-valuenow', '1');
      await button(page, 'Cancel').click();
      await expect(resultOf(page, 'reindex')).toContainText('Cancelled');
      await expect(player.messages.last()).toContainText('notifications/cancelled');

      await use(page, 'guide');
      await expect(resultOf(page, 'tickets://guide')).toContainText('Be kind.');
      await use(page, 'triage', { id: '7' });
      await expect(resultOf(page, 'triage')).toContainText('Triage ticket 7.');
    },
  );

test('resends all of a long request', async ({ page, inspect }) => {
  await inspect(...tickets(MODERN));
  const player = playerIn(page);
  const title = `Printer${'!'.repeat(30_000)}`;
  await use(page, 'open_ticket', { title });
  await expect(resultOf(page, 'open_ticket')).toContainText('Opened');
  await resultOf(page, 'open_ticket').getByRole('button', { name: 'Edit and resend' }).click();
  const editor = player.root.getByRole('textbox', { name: 'Request to resend' });
  expect(JSON.parse(await editor.inputValue()).params.arguments.title).toBe(title);
});

test('keeps what was typed over a restart and a reload', async ({ page, inspect }, info) => {
  const file = info.outputPath('tool.txt');
  writeFileSync(file, 'before_edit');
  await inspect(...tickets(MODERN, file));
  const ticket = await formOf(page, 'open_ticket');
  await ticket.getByLabel('title').fill('Half a thought');
  await ticket.getByLabel('urgent').check();
  const prompt = await formOf(page, 'triage');
  await prompt.getByRole('button', { name: 'Edit as JSON' }).click();
  await prompt.getByLabel('Values as JSON').fill('{"id": ');

  writeFileSync(file, 'after_edit');
  await button(page, 'Restart').click();
  await expect(page.getByText('after_edit', { exact: true })).toBeVisible();
  for (const reload of [false, true]) {
    if (reload) await page.reload();
    await expect(ticket.getByLabel('title')).toHaveValue('Half a thought');
    await expect(ticket.getByLabel('urgent')).toBeChecked();
    await expect(prompt.getByLabel('Values as JSON')).toHaveValue('{"id": ');
  }
});

test('rewinds while traffic goes on, and comes back to live', async ({ page, inspect }) => {
  await inspect(...unruly());
  const player = playerIn(page);
  const total = async () => Number(/of (\d+)/.exec(await player.caption.innerText())?.[1]);
  await use(page, 'flood', { perSecond: '200' });
  await expect.poll(total).toBeGreaterThan(1000);

  await player.time.press('Home');
  await expect(player.messages).toHaveText([/spawn/]);
  const seen = await total();
  await expect.poll(total).toBeGreaterThan(seen + 200);
  await expect(player.caption).toContainText('Step 1 of');

  await button(page, 'Back to live').click();
  await expect(player.caption).toContainText(/Step (\d+) of \1 /);
  await player.button('Back').click();
  await expect(button(page, 'Back to live')).toBeVisible();
  await player.time.press('End');
  await expect(button(page, 'Live')).toBeVisible();
});

test('shows findings, a crash and markup as text, and recovers', async ({ page, inspect }) => {
  await inspect(...unruly());
  await use(page, 'markup');
  await expect(resultOf(page, 'markup')).toContainText('<img src=x');
  await expect(page.locator('main img')).toHaveCount(0);

  await use(page, 'pollute');
  await page.getByRole('radio', { name: 'Findings (1)' }).check();
  await expect(page.locator('[data-quote]')).toHaveText('Debugging');
  await button(page, 'Show it').click();
  await expect(page.getByRole('group', { name: 'Wire inspector' })).toContainText('Debugging');

  await use(page, 'hang');
  await expect(resultOf(page, 'hang')).toContainText('It may be stuck');
  await use(page, 'crash');
  await expect(statusIn(page)).toHaveText('Stopped');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('exit 1');
  await expect(page.getByRole('group', { name: 'stderr' })).toContainText('The database is gone');
  await expect(resultOf(page, 'hang')).toContainText('The connection was lost');

  await button(page, 'Restart').click();
  await expect(statusIn(page)).toHaveText('Running');
  await expect(page.getByRole('radio', { name: 'Findings', exact: true })).toBeVisible();
});

for (const [width, colorScheme] of LOOKS)
  test(`shows server-everything accessibly at ${width} px`, async ({ page, inspect }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme });
    await inspect(...EVERYTHING);
    await page.getByRole('searchbox', { name: 'Find a tool' }).fill('image');
    await use(page, 'get-tiny-image');
    await expect(resultOf(page, 'get-tiny-image').getByRole('img')).toHaveJSProperty('naturalWidth', 20);
    await button(page, 'Show on the wire').click();
    await expect(page.getByRole('group', { name: 'Wire inspector' })).toContainText('image/png');
    await expectAccessible(page);
  });

test('follows a recording that does not exist yet', async ({ page, inspect }, info) => {
  const path = info.outputPath('run.jsonl');
  await inspect('--follow', path);
  await expect(statusIn(page)).toHaveText('Waiting for the file…');
  const recording = readFileSync('test/released/recording.jsonl', 'utf8');
  const cut = recording.indexOf('\n') + 20;
  writeFileSync(path, recording.slice(0, cut));
  await expect(playerIn(page).messages).toHaveCount(1);
  appendFileSync(path, recording.slice(cut));
  await expect(playerIn(page).messages.last()).toContainText('exit 0');
  await expect(page.getByRole('radio', { name: 'Edit and resend' })).toHaveCount(0);
  await expectAccessible(page);
});

test.describe('with no command to talk to', () => {
  test.use({ provoked: /Failed to load resource/ });

  test('keeps the traffic after the command ends, and still saves a story', async ({ page, inspect }) => {
    const { stop } = await inspect(...tickets(MODERN));
    await use(page, 'open_ticket', { title: 'Printer' });
    await expect(resultOf(page, 'open_ticket')).toContainText('Opened');
    await button(page, 'Save as story').click();
    const dialog = page.getByRole('dialog', { name: 'Save as story' });
    await dialog.getByRole('checkbox', { name: /Opened/ }).check();
    await expect(dialog.getByRole('group', { name: 'The story file' })).toContainText('Printer');
    await button(page, 'Close').click();

    await stop();
    await expect(page.getByRole('main').getByRole('alert')).toContainText('wirewalk inspect has ended');
    await button(page, 'Show on the wire').click();
    await expect(page.getByRole('group', { name: 'Wire inspector' })).toContainText('Opened');
    await button(page, 'Save as story').click();
    await expect(dialog.getByRole('group', { name: 'The story file' })).toContainText('open_ticket');
  });

  test('says how to start one, or that the token is wrong', async ({ page, inspect }) => {
    for (const path of ['/inspect/', '/inspect/?token=old']) {
      await visit(page, path);
      await expect(page.getByRole('main')).toContainText('It needs the wirewalk command');
    }
    const { url } = await inspect(...tickets(MODERN));
    await page.goto(`${url}x`);
    await expect(page.getByRole('main')).toContainText('The token in this URL is not the one');
  });
});
