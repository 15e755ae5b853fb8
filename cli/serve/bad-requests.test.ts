import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { METHODS } from 'node:http';
import { connect } from 'node:net';
import fc from 'fast-check';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { startServer } from '@/test/command';

// The server outlives an uncaught error. Here one must end it, so that the tests notice.
const strict = encodeURIComponent(`process.on('uncaughtExceptionMonitor', (error) => {
  console.error(error);
  process.exit(1);
})`);
const { url, stop } = await startServer({
  PORT: '0',
  NODE_OPTIONS: `--import=data:text/javascript,${strict}`,
});
const { host, port } = new URL(url);
afterAll(stop);
afterEach(async () => expect((await fetch(`${url}/api/poll`)).status).toBe(200));

const openSocket = () => connect(Number(port), '127.0.0.1').on('error', () => {});
const head = (line: string, ...headers: string[]) =>
  [`${line} HTTP/1.1`, `Host: ${host}`, ...headers, '', ''].join('\r\n');

/** Sends bytes that no HTTP client would, and resets the connection as soon as a status has come. */
function statusOf(bytes: string): Promise<number> {
  return new Promise((resolve) => {
    const socket = openSocket().on('close', () => resolve(NaN));
    socket.write(bytes, 'latin1');
    socket.once('data', (data) => {
      resolve(Number(String(data).split(' ')[1]));
      socket.resetAndDestroy();
    });
  });
}

describe('ranges', () => {
  const file = readFileSync('out/embed.js');
  const size = file.length;
  const get = (headers: Record<string, string>, method = 'GET') =>
    fetch(`${url}/embed.js`, { method, headers });
  const bytesOf = async (response: Response) => Buffer.from(await response.arrayBuffer());

  test.each([
    ['0-0', 0, 0],
    ['2-5', 2, 5],
    ['5-', 5, size - 1],
    ['-5', size - 5, size - 1],
    [`-${size + 1}`, 0, size - 1],
    [`-${'9'.repeat(400)}`, 0, size - 1],
    [`5-${'9'.repeat(400)}`, 5, size - 1],
    [`${size - 1}-${size}`, size - 1, size - 1],
    ['0-3, 2-5', 0, 5],
    [`0-1,${size}-`, 0, 1],
  ])('bytes=%s', async (range, first, last) => {
    const response = await get({ Range: `bytes=${range}` });
    expect([response.status, response.headers.get('Content-Range')]).toEqual([
      206,
      `bytes ${first}-${last}/${size}`,
    ]);
    expect(await bytesOf(response)).toEqual(file.subarray(first, last + 1));
  });

  test.each(['5-2', '-0', `${size}-`, `${'9'.repeat(400)}-`])('bytes=%s cannot be met', async (range) => {
    const { status, headers } = await get({ Range: `bytes=${range}` });
    expect([status, headers.get('Content-Range'), headers.get('ETag')]).toEqual([
      416,
      `bytes */${size}`,
      null,
    ]);
  });

  test.each(['bytes=', 'bytes=-', 'bytes=a-b', 'bytes=1-2-3', 'bytes=0-1,5-6', 'lines=1-2', '1-2'])(
    '%s gets the whole file',
    async (range) => {
      const response = await get({ Range: range });
      expect([response.status, (await bytesOf(response)).equals(file)]).toEqual([200, true]);
    },
  );

  test('conditions are checked against the file, and HEAD describes it', async () => {
    const { headers } = await get({}, 'HEAD');
    expect([headers.get('Content-Length'), headers.get('Cache-Control')]).toEqual([`${size}`, 'no-cache']);
    const status = async (condition: object) => (await get({ Range: 'bytes=0-0', ...condition })).status;
    expect([
      await status({ 'If-Range': headers.get('Last-Modified') }),
      await status({ 'If-Range': '"older"' }),
      await status({ 'If-Range': 'not a date' }),
      await status({ 'If-Match': '"older"' }),
      await statusOf(head('GET /embed.js', `If-None-Match: ${headers.get('ETag')}`)),
    ]).toEqual([206, 200, 200, 412, 304]);
  });
});

test.each([
  ['TRACE /api/events', 405],
  ['TRACE /', 405],
  [`CONNECT ${host}`, 405],
  ['DELETE /embed.js', 405],
  ['HEAD /api/events', 405],
  ['POST /mcp', 404],
  ['OPTIONS *', 404],
  ['POST /api/rpc/stream/%E0', 400],
  ['GET /api/oauth/%', 400],
  ['GET /%E0', 404],
  ['GET /learn/polling?a=%', 307],
  ['GET //learn', 404],
])('%s gets %i', async (line, status) => {
  expect(await statusOf(head(line))).toBe(status);
});

test('no mix of method, path, headers and body gets a 5xx, or no answer', { tags: ['full'] }, async () => {
  const paths = [
    '/',
    '/embed.js',
    '/learn/sse',
    '/.well-known/oauth-protected-resource/api/mcp-oauth',
  ].concat(
    [
      'rpc',
      'rpc/stream',
      'rpc/stream/',
      'publish',
      'poll',
      'events',
      'mcp',
      'mcp-sse',
      'mcp-sse/messages',
      'mcp-oauth',
    ].map((name) => `/api/${name}`),
    ['register', 'authorize', 'consent', 'token', 'jwks'].map((name) => `/api/oauth/${name}`),
  );
  const scraps = fc
    .array(
      fc.constantFrom(
        '%',
        '%E0',
        '%25E0',
        '%00',
        '%2e%2e',
        '/..',
        '/',
        '\\',
        '#',
        '?',
        '?after=',
        '?event=',
        '=',
        ';',
        ',',
        '"',
        '-',
        '1',
        '\xff',
        '__proto__',
        ':',
        '@',
      ),
      { maxLength: 3 },
    )
    .map((parts) => parts.join(''));
  const header = fc
    .tuple(
      fc.constantFrom(
        'Range: bytes=',
        'If-Range: ',
        'If-Match: ',
        'If-Modified-Since: ',
        'Host: ',
        'Origin: http://',
        'Cookie: ',
        'Expect: ',
        'Content-Length: x',
        'Transfer-Encoding: x',
        'Content-Encoding: ',
        'Content-Type: application/x-www-form-urlencoded;',
        'Connection: Upgrade\r\nUpgrade: websocket',
        'Last-Event-ID: ',
        'Mcp-Session-Id: ',
        'MCP-Protocol-Version: 2026-07-28',
        'Mcp-Name: =?base64?',
        'Authorization: Bearer ',
        'Authorization: Bearer eyJhbGciOiJSUzI1NiJ9.e30.',
      ),
      scraps,
    )
    .map((parts) => parts.join(''));
  const request = fc.record({
    method: fc.oneof(
      fc.constantFrom('GET', 'POST'),
      fc.constantFrom('GET', 'POST', 'HEAD', 'DELETE'),
      fc.constantFrom(...METHODS),
    ),
    path: fc.constantFrom(...paths),
    ending: fc.oneof(fc.constant(''), scraps),
    headers: fc.array(header, { maxLength: 2 }),
    body: fc.oneof(scraps, fc.json()),
  });
  await fc.assert(
    fc.asyncProperty(request, async ({ method, path, ending, headers, body }) => {
      const usual = ['Accept: application/json, text/event-stream', `Content-Length: ${body.length}`];
      expect(await statusOf(head(`${method} ${path}${ending}`, ...usual, ...headers) + body)).toBeLessThan(
        500,
      );
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test.each([
  ['a body that stops short', head('POST /api/rpc', 'Content-Length: 100') + '{'],
  ['a broken chunk', head('POST /api/mcp', 'Transfer-Encoding: chunked') + '1\r\n{\r\nzz\r\n'],
  ['a body that is too large and stops short', head('POST /api/rpc', 'Content-Length: 9999999') + '{'],
  ['a download', head('GET /pglite/pglite.wasm')],
  ['streams on one connection', head('GET /api/events').repeat(500)],
])('a client may leave in the middle of %s', async (_name, bytes) => {
  for (const leave of ['end', 'resetAndDestroy'] as const) {
    const socket = openSocket();
    let answer = '';
    socket.on('data', (data) => (answer ||= String(data)));
    socket.write(bytes, () => socket[leave]());
    await new Promise((resolve) => socket.on('close', resolve));
    expect(answer).not.toMatch(/^HTTP\/1.1 5/);
  }
});

test('pipelined requests are answered in order', async () => {
  const socket = openSocket();
  let answers = '';
  socket.on('data', (data) => (answers += data));
  socket.write(
    head('GET /robots.txt') +
      head('GET /api/nope') +
      head('TRACE /') +
      head('GET /api/poll', 'Connection: close'),
  );
  await once(socket, 'close');
  expect(answers.match(/(?<=HTTP\/1.1 )\d+/g)).toEqual(['200', '404', '405', '200']);
});
