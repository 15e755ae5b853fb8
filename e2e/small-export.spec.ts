// `wirewalk export --demos`. A file that is missing from an export is a console error, which fails the test.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { wirewalk } from '../test/command';
import { DEMOS, download, everyday, expect, openFromDisk, playerOn, test } from './fixtures';
import { call, playerIn, serve, serveExport, tag } from './hosts';
import { mcpServer, PlaygroundOnPage } from './lab-page';

type Open = (attributes: string, file?: string) => Promise<unknown>;

/** Exports with these flags, and gives `work` a way to open an author's page with one element and one file. */
function withExport(page: Page, flags: string[], work: (open: Open, site: string) => Promise<void>) {
  async function use(site: string) {
    let files = {};
    const { origin, stop } = await serve('localhost', ({ url }, response) =>
      response.writeHead(200, { 'Content-Type': url === '/' ? 'text/html' : 'text/plain' }).end(files[url]),
    );
    await work((attributes, file) => {
      files = {
        '/': `<!doctype html><script src="${site}/embed.js"></script>${tag(attributes)}`,
        '/file.js': file,
      };
      return page.goto(`${origin}/`);
    }, site).finally(stop);
  }
  return serveExport(use, '/docs/wirewalk', ['--base', '/docs/wirewalk', ...flags]);
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

function captionedTrace(): string {
  const trace = JSON.parse(wirewalk('run', 'mcp-session').stdout);
  const steps = trace.entries
    .filter(({ type }) => type === 'delivered')
    .slice(0, 2)
    .map(({ id, at }, index) => ({ id: `step-${id}`, at, message: id, caption: `Caption ${index + 1}.` }));
  return JSON.stringify({ ...trace, version: 3, story: { title: 'Closing a ticket', steps } });
}

test(
  'with no demos, a captioned story has its inspector, transcript and every export',
  everyday(),
  ({ page }) =>
    withExport(page, ['--demos', 'none'], async (open) => {
      await open('trace="/file.js"', captionedTrace());
      const player = playerIn(page);
      await expect(player.caption).toContainText('Caption 1.');
      await player.button('Next').click();
      await expect(player.caption).toContainText('Caption 2.');
      await player.button('See the message').click();
      await expect(player.inspector).toContainText('jsonrpc');
      await player.inspector.getByText('Raw', { exact: true }).click();
      await player.openDrawer('Transcript');
      await player.openDrawer('Share');
      for (const format of ['SVG', 'Animated SVG', 'Mermaid', 'Trace'])
        expect(readFileSync(await download(player.root, format), 'utf8')).toContain('server/discover');
      const saved = await openFromDisk(page, await download(player.root, 'HTML'));
      await expect(saved.caption).toContainText('Caption 1.');
    }),
);

test('with no demos, any run that was saved as a trace is shown', ({ page }) =>
  withExport(page, ['--demos', 'none'], async (open) => {
    for (const [run, view] of [
      [['sse-stream'], 'stream'],
      [['polling-race', '--story', 'long'], 'sequence,inspector'],
      [['mcp-lifecycle', '--story', 'handshake'], 'sequence,inspector'],
    ] as const) {
      await open(`trace="/file.js" controls="all" view="${view}"`, wirewalk('run', ...run).stdout);
      await playerIn(page).started();
      await playerIn(page).goTo('End');
      await page.waitForLoadState('networkidle');
    }
  }));

test('a page that asks for what was left out is told which flag to use', everyday(), ({ page }) =>
  withExport(page, ['--demos', 'sse-stream'], async (open) => {
    for (const [attributes, message] of [
      ['demo="oauth"', /demo "oauth" was left out.*--demos/],
      ['lab="first-tool"', /lab "first-tool" was left out.*--labs/],
      ['code="/file.js"', /lab "playground" was left out.*--labs/],
    ] as const) {
      await open(attributes, '');
      await expect(playerIn(page).frame.getByRole('alert')).toHaveText(message);
      expect(await call(page, 'play')).toBe(false);
    }
  }),
);

for (const { id } of DEMOS)
  test(`${id} runs from an export of that demo alone`, everyday(id === 'mcp-session'), ({ page }) =>
    withExport(page, ['--demos', id], async (_open, site) => {
      // With all its controls, a story is run by the engine.
      await page.goto(`${site}/embed/?demo=${id}&controls=all`);
      const player = playerOn(page);
      await player.started();
      await player.goTo('End');
      await player.shareLink();
      await expect(page.getByTitle('Read the lesson')).toHaveCount(0);
      await page.goto(`${site}/embed/?demo=${id}`);
      await player.button('Next').click();
      await player.started();
    }),
  );

test('a lab is solved, and an author’s server runs, from an export of those alone', ({ page }) =>
  withExport(page, ['--labs', 'first-tool,playground'], async (open) => {
    const lab = new PlaygroundOnPage(page.frameLocator('iframe'));
    await open('lab="first-tool"');
    await lab.button('Solution').click();
    await lab.editorReady();
    await lab.button('Run').click();
    await expect(lab.status).toHaveText('Solved');
    await open('code="/file.js"', mcpServer(`server.registerTool('shout', {}, () => say('Hello'));`));
    await lab.button('Run').click();
    await expect(playerIn(page).root).toContainText('1 tool');
  }));
