// What the labs' sandbox must do in every browser. The site is a static export under a base path.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { buildSync } from 'esbuild';
import { filesOf, isSolved, workerOf, type LabInfo, type LabResult } from '../lib/exercise/lab';
import { serve, serveExport } from './hosts';

/** A tab in either browser. `evaluate` runs the body of an async function, and gives its JSON. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  evaluate(body: string): Promise<ReturnType<typeof JSON.parse>>;
}

export const exportedSite = [
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  ({}, use) => serveExport(use, '/docs/guide', ['--base', '/docs/guide']),
  { scope: 'worker' },
];

const LABS: LabInfo[] = JSON.parse(readFileSync('dist/labs.json', 'utf8'));
const TOOL_LAB = LABS.find(({ id }) => id === 'first-tool');
const SOLUTION = filesOf(TOOL_LAB, 'solution');

/** Opens a page with a `Sandbox` and no lab around it, and returns functions that run code in it. */
async function openSandbox(tab: Driver, site: string, page = `${site}/404.html`) {
  const options = { bundle: true, write: false, globalName: 'module' };
  const [{ text }] = buildSync({ entryPoints: ['components/lab/sandbox.ts'], ...options }).outputFiles;
  await tab.goto(page);
  await tab.evaluate(`${text}\nObject.assign(window, module, { sandboxes: {} });`);
  const run = (lab: LabInfo, files): Promise<LabResult> =>
    tab.evaluate(`const sandbox = (sandboxes['${workerOf(lab)}'] ??= new Sandbox('${site}/lab-runtime/', '${workerOf(lab)}'));
      return sandbox.run(${JSON.stringify({ lab: lab.id, files })})`);
  /** Runs the first tool's solution, with `code` at the top of its file. */
  const runWith = (code: string) =>
    run(TOOL_LAB, { ...SOLUTION, 'server.js': `${code}\n${SOLUTION['server.js']}` });
  return { run, runWith };
}

const printed = ({ runs }: LabResult) =>
  runs[0].trace.entries.filter(({ name }) => name === 'console').map(({ data }) => data.text);

/** Each engine words its own errors, such as those of `JSON.parse`. */
const withoutErrorTexts = (result: LabResult) =>
  JSON.parse(
    JSON.stringify(result, (_, value) =>
      value?.name === 'console-error' ? { ...value, data: null } : value,
    ),
  );

/** Each case has code that misbehaves, and the message that it gets, if any. */
const MISBEHAVING: [name: string, code: string, why?: string][] = [
  ['an endless loop', 'for (;;);', 'a loop that never ends'],
  ['an endless chain of promises', 'for (;;) await 0;', 'a loop that never ends'],
  ['endless timers', 'setInterval(() => {});', '10,000 timers'],
  ['a flood of output that catches its errors', "for (;;) try { console.log('a'); } catch {}", '1,000 lines'],
  ['a rejected promise', "Promise.reject(new Error('no'));", 'A promise was rejected'],
  ['an error in a microtask', "queueMicrotask(() => { throw new Error('late'); });", 'Error: late'],
  ['a changed prototype', "Array.prototype.filter = () => []; throw new Error('changed');", 'changed'],
  ['a changed global', 'globalThis.left = 1;'],
];

export const SANDBOX_CHECKS: Record<string, (tab: Driver, site: string) => Promise<void>> = {
  async 'every lab starts as it does in Node, and its solution passes with one trace'(tab, site) {
    const { run } = await openSandbox(tab, site);
    for (const lab of LABS) {
      expect
        .soft(withoutErrorTexts(await run(lab, filesOf(lab, 'start'))), lab.id)
        .toEqual(withoutErrorTexts(lab.opening));
      if (!lab.track) continue;
      const result = await run(lab, filesOf(lab, 'solution'));
      expect.soft(isSolved(result), lab.id).toBe(true);
      expect.soft(await run(lab, filesOf(lab, 'solution')), lab.id).toEqual(result);
    }
  },

  async 'code that misbehaves is stopped with a message, and the next run works'(tab, site) {
    const { runWith } = await openSandbox(tab, site);
    for (const [name, code, why] of MISBEHAVING) {
      expect((await runWith(code)).problem?.message, name).toEqual(why && expect.stringContaining(why));
      const next = await runWith('console.log(typeof left);');
      expect([isSolved(next), printed(next)], `after ${name}`).toEqual([true, ['undefined']]);
    }
  },

  async 'an error has the learner’s file and line'(tab, site) {
    const { runWith } = await openSandbox(tab, site);
    for (const code of ['nope();', 'setTimeout(() => nope(), 5);', 'let = = 1;', "import 'node:fs';"])
      expect((await runWith(`type A = 1;\n\n${code}`)).problem, code).toMatchObject({
        file: 'server.js',
        line: 3,
      });
  },

  async 'code reaches no network, storage or page'(tab, site) {
    const reached = [];
    const { origin, stop } = await serve('127.0.0.1', (request, response) => {
      reached.push(request.url);
      response
        .writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/javascript' })
        .end();
    });
    const { runWith } = await openSandbox(tab, site);
    // The browser's own APIs answer after the run has ended. Zod stays loaded, so the answers are kept on it.
    const code = `import { z } from 'zod';
      const url = '${origin}/';
      const tries = {
        fetch: () => WorkerGlobalScope.prototype.fetch.call(self, url),
        xhr() { const request = new XMLHttpRequest(); request.open('GET', url, false); request.send(); },
        socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket(url.replace('http', 'ws')), { onopen, onerror })),
        script: () => importScripts(url),
        module: () => (0, eval)('(url) => import(url)')(url),
        font: () => new FontFace('a', 'url(' + url + ')').load(),
        database: () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open('a'), { onsuccess, onerror })),
        cache: () => caches.open('a'),
        files: () => navigator.storage.getDirectory(),
        worker: () => new Worker(URL.createObjectURL(new Blob(['']))),
        storage: () => localStorage,
        cookie: () => document.cookie,
        page: () => parent,
      };
      const outcomes = (z.string.outcomes ??= {});
      for (const [name, attempt] of Object.entries(tries))
        if (!outcomes[name]) {
          outcomes[name] = 'waiting';
          (async () => attempt())().then(() => 'allowed', () => 'refused').then((outcome) => (outcomes[name] = outcome));
        }
      console.log(Object.entries(outcomes).filter(([, outcome]) => outcome !== 'refused').join(' ') || 'all refused');`;
    await expect.poll(async () => printed(await runWith(code))).toEqual(['all refused']);
    stop();
    expect(reached).toEqual([]);
  },

  async 'a policy that forbids the sandbox gets a message, and the code is not run'(tab, site) {
    const { origin, stop } = await serve('127.0.0.1', (request, response) => {
      const policy = new URL(request.url, 'http://localhost').searchParams.get('policy') ?? '';
      response
        .writeHead(200, { 'Content-Type': 'text/html', 'Content-Security-Policy': policy })
        .end('<body>');
    });
    const scripts = `script-src ${new URL(site).origin}`;
    for (const policy of [
      scripts,
      `${scripts} 'unsafe-inline' blob:`,
      `${scripts} 'unsafe-inline' 'unsafe-eval'; worker-src 'none'`,
    ]) {
      const { runWith } = await openSandbox(tab, site, `${origin}/?${new URLSearchParams({ policy })}`);
      expect(await runWith(''), policy).toEqual({
        runs: [],
        verdicts: [],
        problem: { message: expect.stringContaining('Content Security Policy') },
      });
    }
    stop();
  },

  async 'a lab’s page is solved with its buttons'(tab, site) {
    await tab.goto(`${site}/lab/first-tool/`);
    await expect
      .poll(() => tab.evaluate("return !!document.querySelector('[data-lab][data-live] .cm-content')"))
      .toBe(true);
    const status = () =>
      tab.evaluate("return document.querySelector('[data-lab] [role=status]').textContent");
    const press = (name: string) =>
      tab.evaluate(
        `[...document.querySelectorAll('button')].find((each) => each.textContent.trim() === '${name}').click()`,
      );
    await press('Solution');
    await expect.poll(status).toMatch(/^Press Run/);
    await press('Run');
    await expect.poll(status).toBe('Solved');
  },
};
