import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request, type IncomingMessage, type RequestOptions, type ServerResponse } from 'node:http';
import { dirname } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { brotliCompressSync, createGzip, gzipSync } from 'node:zlib';
import { SSEClientTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '@/cli/serve/listen';
import { officialClient } from '@/conformance/interop/official-client';
import { checkLog } from '@/lib/diagnose/check-log';
import { LAST_LEGACY, LATEST } from '@/lib/protocol/mcp/revisions';
import { COMMAND, wirewalk } from '@/test/command';
import { official, serve } from '@/test/probe';
import { scratchPath } from '@/test/scratch';
import { RecordingFile } from '../recording-file';
import { Credentials } from './credentials';
import { movingEndpoint } from './endpoint-event';
import { RecordingProxy, type ProxyOptions } from './recording-proxy';

const POSIX = process.platform !== 'win32';
const SSE = { 'Content-Type': 'text/event-stream' };
const PING = '{"jsonrpc":"2.0","id":1,"method":"ping"}';
const POST = {
  method: 'POST',
  headers: { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' },
};

const reportOn = (path: string) => checkLog(readFileSync(path)).report;
const linesOf = (path: string) =>
  readFileSync(path, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Starts the built command. */
async function startCommand(target: string, flags: string[] = [], wrapper: string[] = []) {
  const path = scratchPath('run.jsonl');
  const [program = '', ...args] = [
    ...wrapper,
    process.execPath,
    COMMAND,
    'record',
    '--out',
    path,
    target,
    ...flags,
  ];
  const child = spawn(program, args);
  onTestFinished(() => void child.kill());
  const url = /http:\S+/.exec(String(await once(child.stdout, 'data')))?.[0] ?? '';
  const stop = async () => (
    child.kill('SIGINT'),
    Promise.all([once(child, 'exit').then(([code]) => code), text(child.stderr)])
  );
  return { url, path, stop };
}

/** Starts the proxy in this process, which is quicker and can have other limits. */
async function startProxy(target: string, limits?: ProxyOptions['limits']) {
  const path = scratchPath('run.jsonl');
  const told: string[] = [];
  const tell = (line: string) => void told.push(line);
  const { origin, stop } = await listen((...both) => proxy.forward(...both), 0, '127.0.0.1');
  onTestFinished(stop);
  const file = new RecordingFile(path, { version: 2, url: target }, tell);
  const proxy = new RecordingProxy({
    target: new URL(target),
    origin,
    file,
    credentials: new Credentials(false),
    tell,
    limits,
  });
  return { url: `${origin}/mcp`, origin, path, told };
}

/** A server whose responses the test writes. */
async function handServer() {
  const events = new EventEmitter();
  const url = await serve((_request, response) => void events.emit('asked', response));
  return { url, asked: async () => (await once(events, 'asked'))[0] as ServerResponse };
}

async function send(url: string, options: RequestOptions = {}, body?: string | Buffer) {
  return (await once(request(url, options).end(body), 'response'))[0] as IncomingMessage;
}

test.each([LAST_LEGACY, LATEST])(
  'the SDK’s client and server meet through it in %s, and the file is clean',
  async (revision) => {
    const { url, path, stop } = await startCommand(await serve(official(revision)));
    const client = officialClient(revision);
    await client.connect(new StreamableHTTPClientTransport(new URL(url)));
    expect((await client.listTools()).tools).toHaveLength(1);
    await client.callTool({ name: 'launch' });
    await client.close();
    expect(reportOn(path).verdict).toBe('clean');
    if (!POSIX) return;
    expect(await stop()).toEqual([0, expect.stringContaining(`wirewalk check ${path}`)]);
    expect(reportOn(path)).toMatchObject({
      verdict: 'clean',
      format: 'wirewalk-recording',
      revision,
      findings: [],
      remarks: [],
    });
  },
);

test('an HTTP+SSE client follows an absolute endpoint through the proxy', async () => {
  let stream: ServerResponse;
  const target: string = await serve(async (request, response) => {
    if (request.method === 'GET')
      return void (stream = response.writeHead(200, SSE)).write(
        `event: endpoint\ndata: ${target}/messages?sessionId=7\n\n`,
      );
    const { id, method } = JSON.parse(await text(request));
    response.writeHead(202).end();
    const serverInfo = { name: 'old', version: '1' };
    const result =
      method === 'initialize' ? { protocolVersion: '2024-11-05', capabilities: {}, serverInfo } : {};
    if (id !== undefined)
      stream.write(`event: message\ndata: ${JSON.stringify({ jsonrpc: '2.0', id, result })}\n\n`);
  });
  const { url, path } = await startProxy(target);
  const client = officialClient('2024-11-05');
  await client.connect(new SSEClientTransport(new URL(url)));
  await client.ping();
  await client.close();
  expect(reportOn(path)).toMatchObject({ verdict: 'clean', messages: 5 });
  expect(readFileSync(path, 'utf8')).toContain(`data: ${target}/messages?sessionId=7`);
});

test('only the endpoint changes, wherever the stream is split', () => {
  const through = (stream: string, at: number) => {
    const change = movingEndpoint((url) => url.replace('far', 'near'));
    const bytes = Buffer.from(stream);
    return String(Buffer.concat([bytes.subarray(0, at), bytes.subarray(at)].map(change)));
  };
  const stream = ': é\r\n\r\nevent: endpoint\r\ndata: http://far/m\r\n\r\ndata: http://far/é\r\n\r\n';
  const other = 'data: http://far/\n\nevent: endpoint\ndata: http://far/\n\n';
  for (let at = 0; at < stream.length; at++) {
    expect(through(stream, at)).toBe(stream.replace('far', 'near'));
    expect(through(other, at)).toBe(other);
  }
});

test.each(['identity', 'gzip'])(
  'a stream’s head and each piece pass before the next is sent, with %s encoding',
  async (encoding) => {
    const server = await handServer();
    const { url, path } = await startProxy(server.url);
    const answer = send(url);
    const response = await server.asked();
    response.writeHead(200, { ...SSE, 'Content-Encoding': encoding }).flushHeaders();
    const incoming = await answer;
    const gzip = createGzip();
    for (const piece of ['data: o', 'né\n\n']) {
      if (encoding === 'gzip') await new Promise<void>((done) => (gzip.write(piece), gzip.flush(done)));
      const bytes = encoding === 'gzip' ? gzip.read() : Buffer.from(piece);
      response.write(bytes);
      expect(await once(incoming, 'data')).toEqual([bytes]);
      expect(linesOf(path).at(-1).chunk).toBe(piece);
    }
    incoming.destroy();
    await once(response, 'close');
    expect(linesOf(path).at(-1).closed).toBe('client');
  },
);

const BINARY = Buffer.from(Array.from({ length: 500_000 }, (_, index) => index % 256));
test.each([
  ['gzip', gzipSync(PING), { text: PING }],
  ['br', brotliCompressSync(PING), { text: PING }],
  ['identity', BINARY, { noBody: true }],
  ['gzip', BINARY, { noBody: true }],
  ['unheard-of', BINARY, { noBody: true }],
])('a body with %s encoding passes unchanged both ways', async (encoding, bytes, recorded) => {
  const headers = { 'Content-Encoding': encoding, 'Set-Cookie': ['a=1', 'b=2'] };
  const target = await serve(async (request, response) => {
    const body = await buffer(request);
    response.writeHead(201, 'Made', headers).end(body);
  });
  const { url, path } = await startProxy(target);
  const incoming = await send(url, { method: 'POST', headers }, bytes);
  expect((await buffer(incoming)).equals(bytes)).toBe(true);
  expect(incoming).toMatchObject({
    statusCode: 201,
    statusMessage: 'Made',
    headers: { 'set-cookie': ['a=1', 'b=2'] },
  });
  expect(incoming.headers['x-content-type-options']).toBeUndefined();
  expect(linesOf(path).filter((line) => line.request ?? line.response)).toMatchObject([recorded, recorded]);
});

test('it reaches only the target, whatever a request or a redirect says', async () => {
  const reached = vi.fn((_request, response) => response.end());
  const other = new URL(await serve(reached));
  const target = await serve(({ url = '', headers }, response) => {
    const to = new URL(url, 'http://any').searchParams.get('to');
    response
      .writeHead(to ? 307 : 200, to ? { Location: to } : {})
      .end(`${headers.host} ${headers.origin} ${url}`);
  });
  const { url, origin, told } = await startProxy(target);
  const own = new URL(target);
  for (const path of [`//${other.host}/`, `/@${other.host}`, '/.well-known/oauth-protected-resource/mcp'])
    expect(await text(await send(url, { path, headers: { Origin: origin } }))).toBe(
      `${own.host} ${own.origin} ${path}`,
    );
  expect((await send(url, { path: other.href })).statusCode).toBe(400);
  expect((await send(url, { headers: { Host: 'rebound.example' } })).statusCode).toBe(403);
  expect((await send(url, { headers: { Origin: other.origin } })).statusCode).toBe(403);
  expect(await text(await send(url, { headers: { Host: other.host } }))).toContain(own.host);
  const [tunnel] = await once(request(url, { method: 'CONNECT', path: other.host }).end(), 'connect');
  expect(tunnel.statusCode).toBe(405);
  expect((await send(`${url}?to=${target}/`)).headers.location).toBe(`${url}/`);
  expect((await send(`${url}?to=${other.href}`)).headers.location).toBe(other.href);
  expect(told).toEqual([expect.stringContaining(`to ${other.origin}`)]);
  expect(reached).not.toHaveBeenCalled();
});

test('credentials reach the server, and the file only if asked', async () => {
  const headers = {
    Authorization: 'Bearer s3cret-a',
    'X-Api-Key': 's3cret-b',
    Cookie: 'id=s3cret-c',
    'Mcp-Session-Id': 'abc',
  };
  const target = await serve((request, response) => {
    const count = `${request.url}${request.rawHeaders}`.match(/s3cret/g)?.length;
    response.writeHead(200, { 'Set-Cookie': 'id=s3cret-d' }).end(String(count));
  });
  const hiding = await startCommand(`${target}?api_key=s3cret-b`);
  const keeping = await startCommand(target, ['--keep-credentials']);
  expect(await text(await send(hiding.url, { headers }))).toBe('4');
  await text(await send(keeping.url, { headers }));
  expect(readFileSync(hiding.path, 'utf8')).not.toContain('s3cret');
  expect(linesOf(hiding.path)[1].request).toMatchObject({
    url: '/mcp?api_key=hidden-1',
    headers: { Authorization: 'Bearer hidden-2', 'X-Api-Key': 'hidden-1', 'Mcp-Session-Id': 'abc' },
  });
  expect(linesOf(keeping.path)[1].request.headers).toMatchObject(headers);
});

test('a server that is down gets a 502, and check names the cause', async () => {
  const gone = await listen(() => {}, 0, '127.0.0.1');
  const { url, path, told } = await startProxy(`${gone.origin}/mcp`);
  gone.stop();
  const incoming = await send(url, POST, PING);
  expect([incoming.statusCode, await text(incoming), ...told]).toEqual([
    502,
    expect.stringMatching(/refused/),
    expect.stringMatching(/refused/),
  ]);
  expect(reportOn(path)).toMatchObject({
    verdict: 'fault',
    findings: [{ quote: expect.stringContaining('ECONNREFUSED') }],
  });
});

test('a server that hangs is reported, and hears when the client gives up', async () => {
  const server = await handServer();
  const { url, path, told } = await startProxy(server.url, { silenceMs: 1 });
  const outgoing = request(url, POST)
    .on('error', () => {})
    .end(PING);
  const response = await server.asked();
  await expect.poll(() => told).toEqual([expect.stringMatching(/has not answered POST \/mcp/)]);
  outgoing.destroy();
  await once(response, 'close');
  expect(reportOn(path)).toMatchObject({ messages: 1, verdict: expect.not.stringMatching('clean') });
});

test('a response that breaks off breaks off for the client too', async () => {
  const server = await handServer();
  const { url, path, told } = await startProxy(server.url);
  const answer = send(url, POST, PING);
  const response = await server.asked();
  response.writeHead(200, { 'Content-Type': 'application/json' }).write('{"jsonrpc"');
  const incoming = await answer;
  response.destroy();
  await expect(text(incoming)).rejects.toThrow('aborted');
  expect(told).toEqual([expect.stringMatching(/broke in the middle/)]);
  expect(reportOn(path).verdict).toMatch(/fault|failed/);
});

test.each([
  'nonsense\r\n\r\n',
  'HTTP/1.1 099 Odd\r\n\r\n',
  'HTTP/1.1 101 Go\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n',
  '',
])('the answer %j gets a 502', async (answer) => {
  const { url } = await startProxy(await serve(({ socket }) => void socket.end(answer)));
  expect((await send(url)).statusCode).toBe(502);
});

test.each([
  [{ bodyBytes: 100_000 }, /went past 0.1 MB/],
  [{ fileBytes: 100_000 }, /has passed 0.1 MB/],
])('a flood passes whole, but with %j the file stops growing', async (limits, warning) => {
  const flood = 'data: again\n\n'.repeat(200_000);
  const { url, path, told } = await startProxy(
    await serve((_request, response) => void response.writeHead(200, SSE).end(flood)),
    limits,
  );
  expect((await text(await send(url))) === flood).toBe(true);
  expect(told).toEqual([expect.stringMatching(warning)]);
  expect(readFileSync(path).length).toBeLessThan(250_000);
});

test.runIf(POSIX)('Ctrl+C keeps a stream that is still open', async () => {
  const progress = 'data: {"jsonrpc":"2.0","method":"notifications/progress"}\n\n';
  const { url, path, stop } = await startCommand(
    await serve((_request, response) => void response.writeHead(200, SSE).write(progress)),
  );
  await once(
    (await send(url, POST, PING)).on('error', () => {}),
    'data',
  );
  await stop();
  expect(reportOn(path)).toMatchObject({ messages: 2, remarks: [] });
});

test.runIf(POSIX)(
  'when the file cannot grow, traffic still passes and the first part can be checked',
  async () => {
    const limited = ['sh', '-c', 'ulimit -f 4; exec "$@"', 'sh'];
    const { url, path, stop } = await startCommand(await serve(official(LATEST)), [], limited);
    const client = officialClient(LATEST);
    await client.connect(new StreamableHTTPClientTransport(new URL(url)));
    for (let calls = 0; calls < 10; calls++) await client.callTool({ name: 'launch' });
    expect(await stop()).toEqual([
      1,
      expect.stringMatching(/nothing more is recorded[^]*only the first part/),
    ]);
    expect(reportOn(path)).toMatchObject({
      revision: LATEST,
      remarks: expect.arrayContaining([expect.stringMatching(/could not write/)]),
    });
  },
);

test('a mistake on the command line is reported, and leaves no file', async () => {
  const target = await serve(() => {});
  const path = scratchPath('run.jsonl');
  for (const [args, message] of [
    [[path, target, '--port', new URL(target).port], /already in use/],
    [[path, target.replace('//', '//me:pw@')], /not in the URL/],
    [[path, target.replace('http', 'ws')], /must start with http/],
    [[`${path}/run.jsonl`, target], /no such file or folder/],
  ] as const)
    expect(wirewalk('record', '--out', ...args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  expect(readdirSync(dirname(path))).toEqual([]);
});
