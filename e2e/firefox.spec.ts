// The site in an installed Firefox: the same traces as in Node, and one pass through each kind of page.
import { expect } from '@playwright/test';
import type { Tab } from './bidi';
import { test } from './firefox';
import { DEMOS } from './fixtures';
import { serve, tag } from './hosts';
import { tracesOf } from './traces-page';
import { engineScript, runsOf } from './traces-runs';

const MORE = '[aria-label=More]';
const TIME = 'input[aria-label=Time]';
const PAUSE = 'button[aria-label=Pause]';

/** Sends a call from the playground's editor. Only the engine can answer it. */
async function expectEngine(tab: Tab, player: string) {
  await tab.fill(`${player} textarea`, '{"jsonrpc":"2.0","id":"mine","method":"sum","params":[40,2]}');
  await tab.click(`${player} button`, 'Send');
  await tab.expectText(`${player} [aria-label="Wire inspector"]`).toContain('"result": 42');
}

for (const { id } of DEMOS) {
  test(`${id} gives the same traces in Firefox as in Node`, async ({ tab, baseURL }) => {
    const { crowded, stories } = await runsOf(id);
    await tab.goto(`${baseURL}/404.html`);
    await tab.evaluate(`${engineScript()}\nwindow.engine = engine;`);
    for (const run of [crowded, ...stories]) {
      const traces = await tab.evaluate(`return engine.tracesOf('${id}', ${JSON.stringify(run)}, 1)`);
      expect.soft(traces, JSON.stringify(run)).toEqual(await tracesOf(id, run, 1));
    }
  });
}

test('a lesson steps through a figure, answers a message and judges a guess', async ({ tab, baseURL }) => {
  await tab.goto(`${baseURL}/learn/json-rpc/`);
  const figure = '[data-story=basics][data-live]';
  await tab.expectText(`${figure} [data-caption]`).toMatch(/^Step 1 of/);
  await tab.click(`${figure} button`, 'Next');
  await tab.expectText(`${figure} [data-caption]`).toMatch(/^Step 2 of/);
  await tab.click(`${figure} ${MORE}`);
  await tab.press('End', `${figure} ${TIME}`);
  await tab.expectText(`${figure} [data-caption]`).toMatch(/^Step (\d+) of \1/);
  await expectEngine(tab, figure);

  await tab.click('[data-predict] fieldset input');
  await tab.click('[data-predict] button', 'Run it');
  await tab.expectText(`[data-predict] ${PAUSE}`).not.toBeNull();
  await tab.click(`[data-predict] ${MORE}`);
  await tab.press('End', `[data-predict] ${TIME}`);
  await tab.expectText('[data-predict] [data-verdict]').toContain('The answer is');
});

test('a deck follows the keys, and a knob on a slide changes its run', async ({ tab, baseURL }) => {
  await tab.goto(`${baseURL}/slides/#tabs/answered`);
  await tab.expectText('[data-fetching=done]').not.toBeNull();
  await tab.click(`.slide-screen ${MORE}`);
  await tab.click('.slide-screen [role=radiogroup] label', 'HTTP/2');
  await tab.expectText('.slide-screen [data-caption]').toContain('answered straight away');
  await tab.press('PageDown');
  await tab.expectText('.slide-screen [data-slide=tabs-http2] [data-part=main]').toMatch(/\w/);
  await tab.press('End');
  await tab.expectText('.slide-screen [data-slide=exercise-call]').toMatch(/\w/);
});

test('an embed on another site starts, and its engine answers a message', async ({ tab, baseURL }) => {
  const html = `<!doctype html><script src="${baseURL}/embed.js"></script>${tag('demo="jsonrpc-playground"')}`;
  const host = await serve('localhost', (_request, response) =>
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(html),
  );
  try {
    await tab.goto(`${host.origin}/`);
    const frame = await tab.frame();
    await frame.click('#still button[aria-label=Play]');
    await frame.click(PAUSE);
    await expectEngine(frame, '[data-live]');
  } finally {
    host.stop();
  }
});

test('the console’s service worker answers a call and a stream', async ({ tab, baseURL }) => {
  await tab.goto(`${baseURL}/console/`);
  await tab.expectText('main').toContain('The service worker is ready.');
  // The server has the same endpoints, so the test also counts the requests that the worker hands to the page.
  await tab.evaluate(`
    window.handled = 0;
    navigator.serviceWorker.addEventListener('message', ({ data }) => data.type === 'REQUEST' && handled++);`);
  for (const [title, output] of [
    ['Call a JSON-RPC method', /^200 .*src\/tides\.ts/s],
    ['Listen with EventSource', /event 1 \{"hello":"stream"\}/],
  ] as const) {
    const before = await tab.evaluate('return handled');
    await tab.click(`[aria-label="${title}"] button`, 'Run');
    await tab.expectText(`[aria-label="${title}"] [role=log]`).toMatch(output);
    expect(await tab.evaluate('return handled')).toBeGreaterThan(before);
  }
});
