import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { denyStorage, everyday, expect } from './fixtures';
import { call, strictPolicy, tag, test } from './hosts';
import { mcpServer, PlaygroundOnPage } from './lab-page';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** A little more than a demo's, because the still also holds the lab's text and code. */
const STILL_BUDGET_BYTES = 24_000;
const LAB_IDS: string[] = JSON.parse(readFileSync('out/labs.json', 'utf8')).map(({ id }) => id);
const ADDER = mcpServer(`server.registerTool('add', { inputSchema: z.object({ a: z.number() }) },
  ({ a }: { a: number }) => say(\`Sum: \${a + 1}\`));`);

/** A page of an author's site, whose Wirewalk is at `site` on another origin. */
const pageWith = (site: string, attributes: string) =>
  `<!doctype html><title>Docs</title><script src="${site}/embed.js"></script>${tag(attributes)}`;

async function openIn(page: Page, host, site: string, attributes: string, headers = {}) {
  host.put('/', pageWith(site, attributes), { 'Content-Type': 'text/html', ...headers });
  await page.goto(`${host.origin}/`);
  return new PlaygroundOnPage(page.frameLocator('iframe'));
}

async function solve(lab: PlaygroundOnPage) {
  await lab.button('Solution').click();
  await lab.editorReady();
  await lab.button('Run').click();
  await expect(lab.status).toHaveText('Solved');
}

test(
  'a lab starts as a light still, and is solved with no storage',
  everyday(),
  async ({ page, host, based }) => {
    const bodies: Promise<Buffer>[] = [];
    page.on('response', (response) => bodies.push(response.body().catch(() => Buffer.of())));
    await denyStorage(page, { all: true });
    const policy = { 'Content-Security-Policy': strictPolicy(new URL(based).origin) };
    const lab = await openIn(page, host, based, 'lab="first-tool"', policy);
    await expect(lab.code).toHaveValue(/McpServer/);
    await page.waitForLoadState('networkidle');
    const bytes = (await Promise.all(bodies)).reduce((total, body) => total + gzipSync(body).length, 0);
    expect(bytes).toBeLessThanOrEqual(STILL_BUDGET_BYTES);
    await solve(lab);
    await expect(lab.alert).toHaveCount(0);
  },
);

test('a lab works in a sandbox that allows only scripts, and in a plain frame', async ({
  page,
  host,
  based,
}) => {
  host.put('/inner', pageWith(based, 'lab="resume-stream"'), { 'Content-Type': 'text/html' });
  const sandboxed = (src: string) =>
    `<iframe sandbox="allow-scripts" src="${src}" width="1300" height="800"></iframe>`;
  await host.open(sandboxed('/inner'));
  await solve(new PlaygroundOnPage(page.frameLocator('iframe').frameLocator('iframe')));
  await host.open(sandboxed(`${based}/embed/?lab=first-tool`));
  await solve(new PlaygroundOnPage(page.frameLocator('iframe')));
});

test('what is typed in the still is kept, even when the element is made again', async ({
  page,
  host,
  based,
}) => {
  let resolve: () => void;
  const typed = new Promise<void>((done) => (resolve = done));
  await page.route('**/embed/lab.*.js', (route) => typed.then(() => route.continue()));
  const lab = await openIn(page, host, based, 'lab="first-tool"');
  await lab.code.fill('// one');
  resolve();
  await lab.editorReady();
  await expect(lab.code).toBeFocused();
  await page.keyboard.type(' two');
  await expect.poll(() => lab.text()).toBe('// one two');
  // A call is answered after the edits have reached the element.
  await call(page, 'pause');
  await page.locator('wirewalk-demo').evaluate((demo) => demo.replaceWith(demo.cloneNode()));
  await expect.poll(() => lab.text()).toBe('// one two');
});

test('an author’s file can be called, edited and reset', async ({ page, host, based }) => {
  host.put('/adder.ts', `\uFEFF${ADDER.replaceAll('\n', '\r\n')}`);
  const lab = await openIn(page, host, based, 'code="adder.ts"');
  await expect(lab.code).toHaveValue(ADDER);
  await lab.button('Run').click();
  await lab.tools.getByRole('spinbutton', { name: 'a' }).fill('41');
  await lab.button('Call').click();
  await expect(lab.reply).toContainText('Sum: 42');
  await lab.editorReady();
  await lab.run(ADDER.replace('a + 1', 'a + 2'));
  await expect(lab.reply).toContainText('Sum: 43');
  await lab.button('Reset').click();
  await expect.poll(() => lab.text()).toBe(ADDER);
});

test('`play()` presses Run', async ({ page, host, based }) => {
  host.put('/adder.ts', ADDER);
  const lab = await openIn(page, host, based, 'code="/adder.ts"');
  expect(await call(page, 'play')).toBe(true);
  await expect(lab.tools).toContainText('add');
});

test.describe('what can’t be shown is explained', () => {
  test.use({ provoked: /404|Content Security Policy/ });

  test('bad attributes and files', async ({ page, host, based }) => {
    host.put('/page.js', '<!DOCTYPE html><p>Not found');
    host.put('/empty.js', '');
    host.put('/huge.js', '/'.repeat(100_001));
    for (const [attributes, message] of [
      ['lab="nope"', `Choose from: playground, ${LAB_IDS.join(', ')}.`],
      ['lab="first-tool" demo="mcp-session"', '"lab" can’t be used with "demo"'],
      ['code="/gone.js"', 'Its server answered 404'],
      ['code="/page.js"', 'It is a web page'],
      ['code="/empty.js"', 'The file is empty'],
      ['code="/huge.js"', 'over the limit of 100 kB'],
    ]) {
      await openIn(page, host, based, attributes);
      await expect(page.frameLocator('iframe').getByRole('alert')).toContainText(message);
    }
  });

  test('a policy on Wirewalk’s files that forbids the sandbox', async ({ page, host, site }) => {
    const lab = await openIn(page, host, site, 'lab="first-tool"');
    await lab.button('Run').click();
    await expect(lab.alert).toContainText('Content Security Policy');
    // The policy refuses the editor's styles too, so the code stays in a plain text area.
    await expect(lab.code).toHaveValue(/McpServer/);
  });
});
