import { mkdtempSync, rmSync } from 'node:fs';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { FrameLocator, Locator, Page } from '@playwright/test';
import sirv from 'sirv';
import { wirewalk } from '../test/command';
import { ownPlaces, playerOn, test as base, type PlayerOnPage } from './fixtures';

/** No `unsafe-eval`, and nothing inline, be it script or style. */
export const strictPolicy = (also = '') => `default-src 'self' ${also}`;

export async function serve(name: string, listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://${name}:${server.address().port}`;
  ownPlaces.push(`${origin}/`);
  return { origin, stop: () => server.close().closeAllConnections() };
}

/** Exports the site to `path` on a plain static server, for as long as `use` takes. */
export async function serveExport(use, path: string, flags: string[], options = {}) {
  const root = mkdtempSync(join(tmpdir(), 'wirewalk-'));
  wirewalk('export', join(root, path), ...flags);
  const { origin, stop } = await serve('127.0.0.1', sirv(root, options));
  await use(origin + path);
  stop();
  rmSync(root, { recursive: true });
}

const setHeaders = (response) =>
  response.setHeader('Content-Security-Policy', strictPolicy("'wasm-unsafe-eval'"));

export const test = base.extend({
  /** The exported site, two folders deep on a plain static server: no CORS headers, and a strict policy. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    ({}, use) => serveExport(use, '/static/wirewalk', [], { setHeaders }),
    { scope: 'worker' },
  ],

  /** The exported site on a plain static server, at the path that it was exported for. */
  // eslint-disable-next-line no-empty-pattern -- As above.
  based: ({}, use) => serveExport(use, '/docs/guide', ['--base', '/docs/guide']),

  /** An author's site, on another origin and another site than ours. */
  host: async ({ site, page }, use) => {
    const files = new Map();
    const reveal = sirv('node_modules/reveal.js/dist');
    const { origin, stop } = await serve('localhost', (request, response) => {
      const file = files.get(request.url);
      if (file) response.writeHead(200, file.headers).end(file.body);
      else if (request.url === '/favicon.ico') response.writeHead(204).end();
      else reveal(request, response);
    });
    const put = (path: string, body: string | Buffer, headers = {}) => files.set(path, { body, headers });
    const putPage = (path: string, body: string, headers = {}) =>
      put(path, `<!doctype html><title>Docs</title><script src="${site}/embed.js"></script>${body}`, {
        'Content-Type': 'text/html; charset=utf-8',
        ...headers,
      });
    await use({
      origin,
      put,
      putPage,
      open(body: string, headers = {}) {
        putPage('/', body, headers);
        return page.goto(`${origin}/`);
      },
    });
    stop();
  },
});

export function playerIn(within: Page | Locator | FrameLocator, index = 0) {
  const frame = within.locator('iframe').nth(index).contentFrame();
  return Object.assign(playerOn(frame), { frame });
}

/** Presses the still's Play button, and stops the story at its start. */
export async function start(player: PlayerOnPage) {
  await player.button('Play').click();
  await player.button('Pause').click();
  await player.goTo('Home');
}

export const tag = (attributes: string) => `<wirewalk-demo ${attributes}></wirewalk-demo>`;
/** Calls a method of the page's one element. */
export const call = (page, method: string) =>
  page.locator('wirewalk-demo').evaluate((demo, name) => demo[name](), method);
