import type { Page } from '@playwright/test';
import { LAB_BUDGET_BYTES } from '../bench/labs';
import { weigh } from '../bench/weight';
import { encodeCode } from '../lib/exercise/code-link';
import { untilHydrated } from '../test/hydrated';
import { everyday, expect, expectAccessible, LOOKS, test, visit } from './fixtures';
import { mcpServer, openLab, PlaygroundOnPage } from './lab-page';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function open(page: Page, hash = '') {
  await visit(page, `/lab/playground/${hash}`);
  const playground = new PlaygroundOnPage(page);
  await playground.editorReady();
  return playground;
}

const linkTo = async (code: string) => `#code=${await encodeCode('playground', { 'server.js': code })}`;
const greeter = (name: string) => mcpServer(`server.registerTool('${name}', {}, () => say('Hello'));`);

test('tools are called from their forms, with state, faults and revisions', everyday(), async ({ page }) => {
  const lab = await open(page);
  await page.getByRole('combobox', { name: 'drink' }).selectOption('tea');
  await page.getByRole('spinbutton', { name: 'cups' }).fill('2');
  await page.keyboard.press('Enter');
  await expect(lab.reply).toContainText('Ordered so far: 2 tea');

  await page.getByRole('checkbox', { name: 'Cut in mid-call' }).check();
  await lab.button('Call').click();
  await expect(lab.reply).toContainText('The connection was lost');
  await page.getByRole('checkbox', { name: 'Cut in mid-call' }).uncheck();
  await lab.call('brew');
  await expect(lab.reply).toContainText('Ready: 2 tea, 2 tea');

  await lab.button('Clear calls').click();
  await expect(lab.status).toBeEmpty();
  await page.getByRole('combobox', { name: 'Revision' }).selectOption('2025-11-25');
  await expect(lab.player.wireNames.first()).toContainText('initialize');
});

test('JSON can send what the form forbids, and a server’s question gets a form', async ({ page }) => {
  const lab = await open(page);
  await lab.button('Edit as JSON').click();
  const json = page.getByRole('textbox', { name: 'Values as JSON' });
  await expect(json).toHaveValue(/"cups": 1/);
  await json.fill('{"drink": "soup"');
  await lab.button('Call').click();
  await expect(lab.tools.getByRole('alert')).toContainText('JSON object');
  await json.fill('{"drink": "soup"}');
  await lab.button('Call').click();
  await expect(lab.reply).toContainText('The tool failed');

  await lab.run(
    mcpServer(`server.registerTool('pay', { description: '<b>Pay</b>' }, ({ mcpReq }) => {
      if (mcpReq.inputResponses) return say('<i>Tip</i> ' + mcpReq.inputResponses.tip.content.tip);
      const tip = inputRequired.elicit({ message: 'Any tip?', requestedSchema: z.object({ tip: z.number() }) });
      return inputRequired({ inputRequests: { tip } });
    });`),
  );
  await expect(lab.tools).toContainText('<b>Pay</b>');
  await lab.call('pay');
  await page.getByRole('group', { name: 'The server asks' }).getByRole('spinbutton').fill('1.5');
  await lab.button('Accept').click();
  await expect(lab.reply).toContainText('<i>Tip</i> 1.5');
});

test('errors are alerts, and a call that never ends doesn’t spoil the next', async ({ page }) => {
  const lab = await open(page);
  await lab.run('export default {');
  await expect(lab.alert).toContainText('Syntax error');
  await lab.run(
    mcpServer(`server.registerTool('spin', {}, () => { for (;;); });
      server.registerTool('greet', {}, () => say('Hello'));`),
  );
  await lab.call('spin');
  await expect(lab.alert).toContainText('a loop that never ends');
  await lab.call('greet');
  await expect(lab.reply).toContainText('Hello');
  await expect(lab.alert).toHaveCount(0);
});

test('an HTTP server gets a form for requests', async ({ page }) => {
  const lab = await open(page);
  await lab.run(`export default { fetch: async (request) =>
    new Response([request.method, request.url, request.headers.get('x-a'), await request.text()].join('|'), { status: 201 }) };`);
  await page.getByRole('combobox', { name: 'Method' }).selectOption('PUT');
  await page.getByRole('textbox', { name: 'Path' }).fill('/a b?c=1');
  await page.getByRole('textbox', { name: 'Body' }).fill('text');
  await page.getByRole('textbox', { name: 'Headers' }).fill('X-A');
  await lab.button('Send').click();
  await expect(page.getByRole('form').getByRole('alert')).toContainText('Name: value');
  await page.getByRole('textbox', { name: 'Headers' }).fill('X-A: yes');
  await lab.button('Send').click();
  await expect(lab.reply).toContainText('201 Created');
  await expect(lab.reply).toContainText('PUT|http://localhost:3000/a%20b?c=1|yes|text');
});

test('a share link’s code waits for Run, and the saved code is kept', async ({ page }) => {
  const lab = await open(page);
  const [theirs, mine] = [`console.log('it ran');${greeter('theirs')}`, greeter('mine')];
  await lab.code.fill(theirs);
  const link = await lab.shareLink();
  await lab.run(mine);
  await expect(lab.tools).toContainText('mine');

  for (const arrive of [() => page.goto(link), () => page.reload()]) {
    await arrive();
    await expect(page.getByRole('note')).toContainText('came from a share link');
    await expect.poll(() => lab.text()).toBe(theirs);
    await expect(lab.tools).toHaveCount(0);
    await expect(lab.console).not.toContainText('it ran');
  }
  await lab.button('Run').click();
  await expect(lab.tools).toContainText('theirs');
  await expect(lab.console).toContainText('it ran');

  await lab.code.fill(`${theirs}// edited`);
  await page.reload();
  await untilHydrated(page);
  await expect.poll(() => lab.text()).toBe(`${theirs}// edited`);
  await expect(lab.tools).toHaveCount(0);
  await lab.button('Bring back my code').click();
  await expect.poll(() => lab.text()).toBe(mine);
});

test('a damaged link says so, and the playground still works', async ({ page }) => {
  const lab = await open(page, (await linkTo(greeter('lost'))).slice(0, -5));
  await expect(lab.alert).toContainText('This link is damaged');
  await lab.call('brew');
  await expect(lab.reply).toContainText('Ready');
});

test('a lab has share links too, and doesn’t run one even if it was solved earlier', async ({ page }) => {
  const lab = await openLab(page, 'first-tool');
  await lab.code.fill("console.log('it ran');");
  const link = await lab.shareLink();
  await lab.button('Solution').click();
  await lab.button('Run').click();
  await expect(lab.status).toHaveText('Solved');
  await page.goto('/lab/');
  await page.goto(link);
  await expect(page.getByRole('note')).toContainText('came from a share link');
  await expect(lab.status).toHaveText('Press Run to check your changes');
  await expect(lab.console).not.toContainText('it ran');
  await lab.button('Run').click();
  await expect(lab.console).toContainText('it ran');
});

for (const [width, colorScheme] of LOOKS)
  test(`it is accessible at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    // With motion, the reply waits for the diagram, which on a phone is off the screen.
    await page.emulateMedia({ colorScheme, reducedMotion: 'no-preference' });
    const lab = await open(page);
    await lab.button('Call').click();
    await expect(lab.reply.getByText('Ordered so far')).toBeInViewport();
    await expectAccessible(page);
  });

test('it stays within a lab’s weight, and doesn’t shift', async ({ browser, baseURL }) => {
  const { scriptBytes, layoutShift } = await weigh(browser, `${baseURL}/lab/playground/`);
  expect(scriptBytes).toBeLessThanOrEqual(LAB_BUDGET_BYTES);
  expect(layoutShift).toBe(0);
});
