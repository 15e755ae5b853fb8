import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { build } from 'esbuild';
import { formatBytes as kB } from '@/lib/trace/units';
import { playStory, SMALLEST } from '@/test/play-story';
import type { Row } from './row';

export const STILL_BUDGET_BYTES = 20_000;
export const RUNNING_BUDGET_BYTES = 84_000;

const gzipped = (body: Buffer | Uint8Array): number => gzipSync(body).length;

/** Counts all that a page fetches from now on, gzipped. */
function meter(page: Page): () => Promise<number> {
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => bodies.push(response.body()));
  return async () => (await Promise.all(bodies)).reduce((total, body) => total + gzipped(body), 0);
}

/** An empty page, with an empty cache. */
async function openHost(browser: Browser, origin: string): Promise<Page> {
  const page = await browser.newPage();
  await page.route(`${origin}/host`, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${origin}/host`);
  return page;
}

/** The story whose still is largest. */
export function heaviestStill(): { demo: string; story: string } {
  const size = (file: string): number => gzipped(readFileSync(`out/embed/stills/${file}`));
  const [file = ''] = readdirSync('out/embed/stills').sort((a, b) => size(b) - size(a));
  const [demo = '', story = ''] = file.split('.');
  return { demo, story };
}

async function embed(
  browser: Browser,
  origin: string,
  attributes: string,
  trace?: string,
): Promise<{ page: Page; bytes(): Promise<number> }> {
  const page = await openHost(browser, origin);
  await page.route(`${origin}/story.json`, (route) => route.fulfill({ body: trace }));
  const bytes = meter(page);
  await page.setContent(
    `<script src="${origin}/embed.js"></script><wirewalk-demo ${attributes}></wirewalk-demo>`,
  );
  await page.frameLocator('iframe').getByRole('button', { name: 'Play' }).waitFor();
  return { page, bytes };
}

async function weighIdle({ page, bytes }: Awaited<ReturnType<typeof embed>>): Promise<number> {
  await page.waitForLoadState('networkidle');
  return bytes().finally(() => page.close());
}

/** All that the element fetches before it is started. */
export async function weighStill(
  browser: Browser,
  origin: string,
  { demo, story }: { demo: string; story: string },
): Promise<number> {
  return weighIdle(await embed(browser, origin, `demo="${demo}" story="${story}"`));
}

/** The same for an author's own story, with its file. */
export async function weighTraceStill(browser: Browser, origin: string): Promise<number> {
  return weighIdle(await embed(browser, origin, 'trace="/story.json"', playStory(SMALLEST)));
}

/** All that it has fetched once `mcp-session` has played through, and once the reader has also acted. */
export async function weighRunning(
  browser: Browser,
  origin: string,
): Promise<{ played: number; acted: number }> {
  const { page, bytes } = await embed(browser, origin, 'demo="mcp-session"');
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Play' }).click();
  await frame.getByRole('button', { name: 'Pause' }).waitFor();
  await frame.getByRole('button', { name: 'More' }).click();
  await frame.getByRole('radio', { name: '4×' }).check();
  await frame.getByText(/^Step (\d+) of \1\b/).waitFor();
  const played = await bytes();
  const caption = frame.locator('[data-caption]');
  const lastCaption = (await caption.textContent()) ?? '';
  await frame.getByRole('button', { name: 'Index files', exact: true }).click();
  // Any one caption can pass too quickly to be seen, but the story's last does not come back.
  await caption.filter({ hasNotText: lastCaption }).waitFor();
  return { played, acted: await bytes().finally(() => page.close()) };
}

/** The chunks that a bundler's build of Mermaid fetches to draw one sequence diagram. */
async function weighMermaid(browser: Browser, origin: string): Promise<number> {
  const { outputFiles } = await build({
    stdin: { contents: "export { default } from 'mermaid'", resolveDir: '.' },
    bundle: true,
    minify: true,
    splitting: true,
    format: 'esm',
    outdir: '/peer',
    write: false,
  });
  const page = await openHost(browser, origin);
  await page.route('**/peer/*', (route) => {
    const name = route.request().url().split('/').at(-1) ?? '';
    return route.fulfill({
      contentType: 'text/javascript',
      body: outputFiles.find(({ path }) => path.endsWith(name))?.text,
    });
  });
  const bytes = meter(page);
  await page.evaluate(
    `import('./peer/stdin.js').then((peer) => peer.default.render('peer', 'sequenceDiagram\\nA->>B: hello'))`,
  );
  return bytes().finally(() => page.close());
}

export async function benchEmbed(browser: Browser, origin: string): Promise<Row[]> {
  const reveal = { name: 'reveal.js', bytes: gzipped(readFileSync('node_modules/reveal.js/dist/reveal.js')) };
  const mermaid = { name: 'Mermaid', bytes: await weighMermaid(browser, origin) };
  const row = (work: string, bytes: number, peer: typeof reveal, most?: number): Row => ({
    work,
    ours: kB(bytes),
    peer: `${peer.name} ${kB(peer.bytes)}`,
    ratio: `${(peer.bytes / bytes).toFixed(1)}x`,
    target: most === undefined ? undefined : { text: kB(most), met: bytes <= most },
  });
  const heaviest = heaviestStill();
  const { played, acted } = await weighRunning(browser, origin);
  return [
    row(
      'Embed before it starts, mcp-session',
      await weighStill(browser, origin, { demo: 'mcp-session', story: 'tour' }),
      reveal,
      STILL_BUDGET_BYTES,
    ),
    row(
      `Embed before it starts, heaviest (${heaviest.demo})`,
      await weighStill(browser, origin, heaviest),
      reveal,
      STILL_BUDGET_BYTES,
    ),
    row(
      'Embed before it starts, an author’s story with its file',
      await weighTraceStill(browser, origin),
      reveal,
      STILL_BUDGET_BYTES,
    ),
    row('Embed, mcp-session played through', played, mermaid, RUNNING_BUDGET_BYTES),
    row('Embed, after the reader acts', acted, mermaid),
  ];
}
