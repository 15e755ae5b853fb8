import { describe, expect, test } from 'vitest';
import { LAB_MARK, type Files, type LabResult } from '@/lib/exercise/lab';
import { readHistory, marksNamed } from '@/lib/trace/history';
import { runInNode } from '@/scripts/labs/run-in-node';
import { API, LINK, YOUR_CLIENT, YOUR_SERVER } from '../parts/cast';
import { httpServer } from '../parts/http-server';
import firstTool from '../first-tool';
import { defineLab } from './define-lab';
import { filesOf } from '@/lib/exercise/lab';
import { readLab } from '@/scripts/labs/read-lab';

/** Runs `main.js` against `server.js` for two minutes, and cuts the network after ten seconds. */
const lab = defineLab({
  program: 'script',
  files: ['main.js', 'server.js'],
  actors: [YOUR_CLIENT, YOUR_SERVER],
  you: 'client',
  views: [],
  cases: [{ name: 'Only', input: undefined }],
  async play(stage) {
    stage.hosts.set(
      API,
      stage.network.connect('client', 'server', await httpServer(stage, 'server.js'), LINK),
    );
    stage.start('main.js');
    await stage.sleep(10_000);
    stage.network.cut();
    await stage.sleep(110_000);
  },
  goals: [],
});

const ECHO = 'export default { fetch: async (request) => new Response(await request.text()) };';

const run = (main: string, more: Files = {}) =>
  runInNode(lab, { files: { 'main.js': main, 'server.js': ECHO, ...more } });
const logs = ({ runs }: LabResult) => marksNamed(readHistory(runs[0].trace), LAB_MARK.log);
async function printed(main: string, more?: Files) {
  const result = await run(main, more);
  expect(result.problem).toBeUndefined();
  return logs(result).map(({ data }) => data.text);
}

describe('the simulated globals', () => {
  test('a minute passes on every clock, and each line has its moment and place', async () => {
    const result = await run(`const [date, now] = [Date.now(), performance.now()];
      await new Promise((resolve) => setTimeout(resolve, 60_000));
      console.log(new Date() - date, performance.now() - now, { a: [1, 'two'] }, new Date(0) instanceof Date);`);
    expect(logs(result)).toMatchObject([
      { at: 60_000, data: { text: "60000 60000 { a: [ 1, 'two' ] } true", file: 'main.js', line: 3 } },
    ]);
  });

  test('chance repeats from run to run', async () => {
    const code =
      'for (const _ of [1, 2]) console.log(Math.random(), crypto.randomUUID(), crypto.getRandomValues(new Uint32Array(1))[0])';
    const lines = await printed(code);
    expect(lines[0]).toMatch(/^0\.\d+ [\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12} \d+$/);
    expect(lines[1]).not.toBe(lines[0]);
    expect(await printed(code)).toEqual(lines);
  });

  test('the real globals are back afterwards', async () => {
    const real = () => [
      setTimeout,
      Date,
      fetch,
      Response,
      console,
      Math.random,
      performance.now,
      AbortSignal.timeout,
    ];
    const before = real();
    await run('throw 1');
    expect(real()).toEqual(before);
  });

  test('fetch reaches the lab’s host, and refuses any other', async () => {
    expect(
      await printed(`console.log(await (await fetch('/', { method: 'post', body: 'é😀' })).text())`),
    ).toEqual(['é😀']);
    expect((await run("\nawait fetch('http://other.invalid/x')")).problem).toEqual({
      message: expect.stringContaining(
        `http://other.invalid is out of reach. This code can reach only ${API}.`,
      ),
      file: 'main.js',
      line: 2,
    });
  });

  test('a timeout aborts a fetch, and the server hears of it', async () => {
    const server = `export default { fetch: ({ signal }) => new Promise(() => (signal.onabort = () => console.log('left'))) }`;
    const main = `await fetch('/', { signal: AbortSignal.timeout(500) }).catch(({ name }) => console.log(name, performance.now()))`;
    expect(await printed(main, { 'server.js': server })).toEqual(['TimeoutError 500', 'left']);
  });

  test('EventSource reconnects after a cut, and the server’s stream is cancelled', async () => {
    const server = `export default { fetch: ({ headers }) => new Response(
      new ReadableStream({
        start: (out) => out.enqueue('id: 5\\nevent: hello\\ndata: ' + headers.get('last-event-id') + '\\n\\n'),
        cancel: () => console.log('cancelled'),
      }).pipeThrough(new TextEncoderStream()), { headers: { 'content-type': 'text/event-stream' } }) }`;
    const main = `const source = new EventSource('${API}/events');
      source.onopen = source.onerror = ({ type }) => console.log(type, source.readyState);
      source.addEventListener('hello', ({ data }) => console.log(data));`;
    const lines = await printed(main, { 'server.js': server });
    expect(lines.filter((line) => line !== 'cancelled')).toEqual([
      'open 1',
      'null',
      'error 0',
      'open 1',
      '5',
    ]);
    expect(lines).toContain('cancelled');
  });
});

describe('warnings', () => {
  const warnings = ({ runs }: LabResult) =>
    marksNamed(readHistory(runs[0].trace), LAB_MARK.error).map(({ data }) => data);

  test('the SDK’s warning is one note, however many lines and requests there are', async () => {
    const files = filesOf(readLab('first-tool', firstTool), 'solution');
    files['server.js'] = files['server.js'].replace(
      'return server',
      "server.registerTool('bad name', {}, () => ({ content: [] })); return server",
    );
    const line = files['server.js'].split('\n').findIndex((text) => text.includes('bad name')) + 1;
    expect(warnings(await runInNode(firstTool, { files }))).toEqual([
      { text: expect.stringMatching(/"bad name"[^]*contains spaces/), file: 'server.js', line },
    ]);
  });

  test('each of the learner’s own is shown', async () => {
    expect(warnings(await run("console.warn('a'); console.warn('a');"))).toMatchObject([
      { text: 'a' },
      { text: 'a' },
    ]);
  });
});

describe('Request and Response do what Node’s own do', () => {
  test.each([
    "new Response('é').headers.get('content-type')",
    'new Response({}).text()',
    "Response.json({ a: 1 }, { status: 201, headers: { 'x-a': 'b' } }).json()",
    '[...Response.json(1).headers].join()',
    "new Response(new URLSearchParams({ a: 'b c' })).text()",
    'new Response(new Uint8Array([0, 104, 105, 0]).subarray(1, 3)).text()',
    "new Response('', { status: 204 })",
    "new Response('', { status: 99 })",
    'Response.json(undefined)',
    '[new Response(null, { status: 299 }).ok, new Response(null, { status: 300 }).ok, new Response().body]',
    "(async (r) => [r.bodyUsed, await r.text(), r.bodyUsed])(new Response('a'))",
    "(async (r) => [await r.text(), await r.text()])(new Response('a'))",
    '(async (r) => [await r.text(), await r.text()])(new Response())',
    "(async (r) => [await r.clone().text(), await r.text()])(new Response(new Response('a').body))",
    "new Response('{').json()",
    "new Request('http://a.example', { body: 'x' })",
    "new Request('/relative')",
    "(({ method, url }) => [method, url])(new Request('http://a.example', { method: 'put' }))",
    "new Request(new Request('http://a.example', { method: 'POST', body: 'x' })).text()",
    "Response.redirect('http://a.example', 307).headers.get('location')",
  ])('%s', async (expression) => {
    const outcome = `(async () => JSON.stringify([await (${expression})]))().catch((error) => error.name)`;
    expect(await printed(`console.log(await ${outcome})`)).toEqual([await eval(outcome)]);
  });
});

describe('a problem points at the learner’s line', () => {
  test.each([
    ['let a = ;', /^Syntax error: Unexpected token\.$/],
    ['let a; let a;', /^Syntax error: Identifier 'a' has already been declared\.$/],
    ['function f() { await f(); }', /^Syntax error: /],
    [
      "import pad from 'left-pad';",
      /no module 'left-pad' here. This code can import '.\/server.js', 'zod', '@model/,
    ],
    [
      "import { nope } from './server.js'; nope();",
      /has no export called 'nope'. It does export 'default'\./,
    ],
    [
      "import { MCPServer } from '@modelcontextprotocol/server'; new MCPServer();",
      /It does export 'McpServer'\./,
    ],
    ['const n: number = nope;', /^ReferenceError: nope is not defined$/],
    ["import { z } from 'zod'; z.string.min(1);", /^TypeError: z\.string\.min is not a function$/],
    ["import server from './server.js'; server.nope();", /^TypeError: (?!_)/],
    ['setTimeout(() => null.x, 50);', /^TypeError: /],
    ['setTimeout(console.log(), 50);', /Pass the function itself/],
    ["Promise.reject(new Error('<b>no</b>'));", /^A promise was rejected, .* Error: <b>no<\/b>$/],
    ['(function f() { f(); })();', /^RangeError: /],
  ])('%s', async (line, message) => {
    const { problem } = await run(`\ufeffinterface A {\r\n  a: 1 }\r\n${line}\r\n`);
    expect(problem).toEqual({ message: expect.stringMatching(message), file: 'main.js', line: 3 });
  });

  test.each([
    ['', 'This file must export its server'],
    ['export default { fetch() {} }', 'must return a `Response`, but it returned undefined.'],
    ['await new Promise(() => {})', 'This file never finished loading'],
  ])('a server that is %j', async (server, message) => {
    expect((await run("fetch('/')", { 'server.js': server })).problem).toEqual({
      file: 'server.js',
      message: expect.stringContaining(message),
    });
  });

  test('a bug in a tool, which the SDK catches', async () => {
    const files = filesOf(readLab('first-tool', firstTool), 'solution');
    files['server.js'] = files['server.js'].replace('ticket.status', 'tiket.status');
    const line = files['server.js'].split('\n').findIndex((text) => text.includes('tiket')) + 1;
    expect((await runInNode(firstTool, { files })).problem).toEqual({
      message: 'ReferenceError: tiket is not defined',
      file: 'server.js',
      line,
    });
  });

  test('files can import each other', async () => {
    const more = { 'other.js': "import { a } from './main.js'; export const b = () => a;" };
    expect(
      await printed("import { b } from './other.js'; export const a = 1; console.log(b());", more),
    ).toEqual(['1']);
  });
});

describe('a flood is stopped with a reason', () => {
  test.each([
    ['setInterval(() => {})', '10,000 timers'],
    ['setTimeout(() => setInterval(() => {}), 119_999)', '10,000 timers'],
    ['for (;;) setTimeout(() => {}, 5)', '10,000 timers'],
    ["for (;;) console.log('a')", '1,000 lines'],
    ["setInterval(() => fetch('/').catch(() => {}), 20)", '2,500 messages'],
    ["fetch('/', { method: 'POST', body: 'x'.repeat(6e6) })", '5 MB'],
    [`// ${'x'.repeat(100_000)}`, 'too long'],
  ])('%#', async (code, why) => {
    expect(await run(code)).toMatchObject({
      verdicts: [],
      problem: { message: expect.stringContaining(why) },
    });
  });
});
