import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { IncomingHttpHeaders, RequestListener } from 'node:http';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { FEATURES, LAST_LEGACY, LATEST, REVISIONS } from '@/lib/protocol/mcp/revisions';
import { COMMAND, startServer } from '@/test/command';
import { official, probe, readable, serve, SOUND } from '@/test/probe';
import { OPAQUE } from '@/test/secrets';
import { listen } from '../serve/listen';

const NODE = process.execPath;
const EVERYTHING = 'node_modules/@modelcontextprotocol/server-everything/dist/index.js';

const ours = await startServer();
afterAll(ours.stop);

/** A legacy stdio server. `list` is the source of its result for `tools/list`. */
const scripted = (list = '{ tools: [] }', first = '') => [
  '--',
  NODE,
  '-e',
  `require('readline').createInterface(process.stdin).on('line', (line) => {
    const { id, method, params } = JSON.parse(line);
    const reply = (rest) => console.log(JSON.stringify({ jsonrpc: '2.0', id, ...rest }));
    const tool = (name) => ({ name, inputSchema: { type: 'object' } });
    ${first}
    if (method === 'initialize')
      reply({ result: { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } } });
    else if (method === 'tools/list') reply({ result: ${list} });
    else if (id !== undefined) reply({ error: { code: -32601, message: 'Method not found' } });
  })`,
];

test('a command that echoes is named as the cause, and the probe is not blamed', async () => {
  expect(await probe('--timeout', '3', '--', NODE, '-e', 'process.stdin.pipe(process.stdout)')).toMatchObject(
    {
      status: 2,
      failures: [expect.stringContaining('own message back')],
      findings: [],
    },
  );
});

describe('a sound server', () => {
  test.each(REVISIONS.filter((revision) => FEATURES[revision].http !== 'sse'))(
    'the SDK’s, on HTTP in %s, has no tool called',
    async (revision) => {
      let calls = 0;
      expect(await probe(await serve(official(revision, () => calls++)))).toMatchObject({
        ...SOUND,
        revision,
        era: FEATURES[revision].era,
        transport: 'Streamable HTTP',
        server: { name: 'official' },
        tools: [{ name: 'launch' }],
      });
      expect(calls).toBe(0);
    },
  );

  test.each([
    ['the SDK’s on stdio', ['--', NODE, 'examples/stdio.mjs'], 'stdio', 'modern'],
    ['server-everything', ['--', NODE, EVERYTHING], 'stdio', 'legacy'],
    ['ours on stdio', ['--', NODE, COMMAND, 'stdio'], 'stdio', 'modern'],
    ['ours on HTTP', [`${ours.url}/api/mcp`], 'Streamable HTTP', 'modern'],
    ['ours on HTTP+SSE', [`${ours.url}/api/mcp-sse`], 'HTTP+SSE', 'legacy'],
  ])('%s', async (_, args, transport, era) => {
    const report = await probe(...args);
    expect(report).toMatchObject({ ...SOUND, transport, era });
    expect(report.tools.length).toBeGreaterThan(0);
  });

  test('the readable form has the revision and the lists', async () => {
    expect((await readable(`${ours.url}/api/mcp`)).stdout).toMatch(
      /2026-07-28[^]*Tools \(4\)\n {2}search_files[^]*file:\/\/\/project\/README.md[^]*No tool was called/,
    );
  });
});

describe('a faulty server', () => {
  test.each([
    [`{ tools: [tool('t' + id)], nextCursor: params ? undefined : '' }`, 2, []],
    [`{ tools: [tool('t' + id)], nextCursor: 'same' }`, 2, [expect.stringMatching(/same cursor/)]],
    [`{ tools: [tool('t' + id)], nextCursor: 'c' + id }`, 100, [expect.stringMatching(/100 pages/)]],
  ])('pages of %s end', async (list, length, remarks) => {
    expect(await probe(...scripted(list))).toMatchObject({ tools: { length }, remarks });
  });

  test('a log line on stdout is a finding', async () => {
    expect(await probe(...scripted(undefined, 'console.log("Got a line");'))).toMatchObject({
      status: 1,
      connected: true,
      findings: [{ rule: 'stdio-framing', line: null, quote: 'Got a line' }],
    });
  });

  test('one that exits at the discovery is started again', async () => {
    expect(
      await probe(...scripted(undefined, 'if (method === "server/discover") process.exit(1);')),
    ).toMatchObject({
      revision: LAST_LEGACY,
      remarks: [expect.stringMatching(/exits when/)],
    });
  });

  test.each<[string, RequestListener]>([
    ['a 500', (_, response) => response.writeHead(500).end()],
    ['silence', () => {}],
  ])('one that meets the discovery with %s is sent initialize', async (_, onDiscovery) => {
    const answer = official(LAST_LEGACY);
    const url = await serve((request, response) =>
      (request.headers['mcp-method'] ? onDiscovery : answer)(request, response),
    );
    expect(await probe(url, '--timeout', '6')).toMatchObject({
      ...SOUND,
      revision: LAST_LEGACY,
      findings: [{ rule: 'discovery-fails', severity: 'warning' }],
    });
  });

  test('one that supports only versions that the probe lacks is not used', async () => {
    const lists =
      'if (method === "server/discover") return reply({ result: { supportedVersions: ["2099-01-01"] } });';
    expect(await probe(...scripted(undefined, lists))).toMatchObject({
      status: 2,
      failures: [expect.stringMatching(/no MCP version in common.*2099-01-01/)],
    });
  });

  test('what it says stays text', async () => {
    const { stdout } = await readable(
      ...scripted(`{ tools: [{ ...tool('a'), description: 'b\\x1b[2J\\u202e' }] }`),
    );
    expect(stdout).toContain('b\\u001b[2J\\u202e');
  });
});

describe('no connection', () => {
  const because = (cause: RegExp) => ({
    status: 2,
    connected: false,
    failures: [expect.stringMatching(cause)],
  });

  test('refused', async () => {
    const { origin, stop } = await listen(() => {}, 0, '127.0.0.1');
    stop();
    expect(await probe(origin)).toMatchObject(because(/refused: nothing is listening/));
  });

  test.each<[RegExp, RequestListener]>([
    [
      /401.*--header.*realm="a"/,
      (_, response) => response.writeHead(401, { 'WWW-Authenticate': 'Bearer realm="a"' }).end(),
    ],
    [
      /200 with a web page/,
      (_, response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end('<html>'),
    ],
    [/404: there is no MCP endpoint/, (_, response) => response.writeHead(404).end()],
    [
      /404: “No such tenant” Probably there is no MCP endpoint/,
      ({ method }, response) => response.writeHead(404).end(method === 'POST' ? 'No such tenant' : ''),
    ],
    ...[301, 302, 303].map((status): [RegExp, RequestListener] => [
      new RegExp(`POST with a ${status} redirect to /new`),
      (request, response) =>
        request.url === '/new'
          ? official(LATEST)(request, response)
          : response.writeHead(status, { Location: '/new' }).end(),
    ]),
    [/redirected more than/, (_, response) => response.writeHead(307, { Location: '/mcp' }).end()],
  ])('%s', async (cause, listener) => {
    expect(await probe(await serve(listener))).toMatchObject(because(cause));
  });

  test('silence on HTTP', async () => {
    expect(await probe(await serve(() => {}), '--timeout', '0.5')).toMatchObject(
      because(/did not answer initialize within 0.5 s/),
    );
  });

  test('a stream that never names its endpoint', { tags: ['full'] }, async () => {
    const url = await serve(({ method }, response) =>
      method === 'GET'
        ? response.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders()
        : response.writeHead(405).end(),
    );
    expect(await probe(url, '--timeout', '2')).toMatchObject({
      ...because(/no endpoint event/),
      findings: [],
    });
  });

  test('a missing command', async () => {
    expect(await probe('--', 'no-such-server')).toMatchObject(because(/no such command/));
  });

  test('an error that is written in pieces is read as one line', async () => {
    const pieces = `process.stderr.write('ModuleNotFoundError: No module ');
      process.stdin.once('data', () => setImmediate(() => process.stderr.write("named 'mcp'", () => process.exit(1))))`;
    expect(await probe('--', NODE, '-e', pieces)).toMatchObject({
      findings: [{ cause: true, quote: "ModuleNotFoundError: No module named 'mcp'" }],
    });
  });

  test('a crash, with its stderr', async () => {
    expect(
      await probe('--', NODE, '-e', `console.error('no config for TOKEN=${OPAQUE}'); process.exit(3)`),
    ).toMatchObject({
      ...because(/exit 3/),
      stderr: ['no config for TOKEN=redacted-token-1'],
    });
  });

  test.each([
    [[], /Name one server/],
    [['node'], /put -- before it/],
    [[`http://jo:${OPAQUE}@127.0.0.1/`], /not in the URL/],
    [[ours.url, '--header', OPAQUE], /Write each header/],
    [[ours.url, '--timeout', 'soon'], /--timeout must be/],
  ])('%j is refused without repeating it', async (args, message) => {
    const { status, stderr } = await readable(...args);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect(stderr).not.toContain(OPAQUE);
  });
});

describe('--header', () => {
  const HEADERS = ['--header', `Authorization: Bearer ${OPAQUE}`, '--header', 'X-Team: harbour-crew'];

  test('is never printed, even when the server repeats it', async () => {
    const url = await serve(({ headers }, response) =>
      response.writeHead(500).end(`No: ${headers.authorization?.slice(7)} of ${headers['x-team']}`),
    );
    for (const flags of [[], ['--json']]) {
      const { stdout, stderr } = await readable(url, ...HEADERS, ...flags);
      expect(stdout).toMatch(/No: (redacted|hidden)\S+ of redacted/);
      expect(stdout + stderr).not.toMatch(new RegExp(`${OPAQUE}|harbour-crew`));
    }
  });

  test('is not printed in part when a long answer is cut inside it', async () => {
    const url = await serve((_, response) => response.writeHead(400).end(`${'no '.repeat(96)}harbour-crew`));
    const { stdout } = await readable(url, ...HEADERS);
    expect(stdout).toContain('no no no');
    expect(stdout).not.toContain('harbo');
  });

  test.each([
    ['follows a redirect within the origin', true],
    ['does not follow one to another', false],
  ])('%s', async (_, within) => {
    const heard: IncomingHttpHeaders[] = [];
    const answer = official(LATEST);
    const listener: RequestListener = (request, response) => {
      if (request.url === '/mcp')
        return void response.writeHead(307, { Location: within ? '/new' : `${other}/new` }).end();
      if (request.method === 'POST') heard.push(request.headers);
      answer(request, response);
    };
    const other = await serve(listener);
    expect(await probe(await serve(listener), ...HEADERS)).toMatchObject({
      ...SOUND,
      remarks: [expect.stringMatching(/redirects/)],
    });
    const sent = within ? [`Bearer ${OPAQUE}`, 'harbour-crew'] : [undefined, undefined];
    expect(heard.map((headers) => [headers.authorization, headers['x-team']])).toEqual([sent, sent]);
  });
});

// On Windows a test cannot send a signal that can be caught.
const ENDINGS = process.platform === 'win32' ? ['its timeout'] : ['its timeout', 'SIGINT'];

test.each(ENDINGS)('after %s, nothing that it started is left', { tags: ['full'] }, async (ending) => {
  // A silent server that ignores SIGTERM, and its child, each hold a socket open for as long as they live.
  const sockets: Socket[] = [];
  const witness = createServer((socket) => sockets.push(socket.on('error', () => {}).resume()));
  onTestFinished(() => void witness.close());
  await once(witness.listen(0, '127.0.0.1'), 'listening');
  const hold = `process.on('SIGTERM', () => {}); require('net').connect(${(witness.address() as AddressInfo).port}, '127.0.0.1');`;
  const server = `${hold} require('child_process').spawn(process.execPath, ['-e', ${JSON.stringify(hold)}]);`;
  const child = spawn(NODE, [
    COMMAND,
    'probe',
    '--timeout',
    ending === 'SIGINT' ? '60' : '3',
    '--',
    NODE,
    '-e',
    server,
  ]);
  const [output, exit] = [text(child.stdout), once(child, 'exit')];
  while (sockets.length < 2) await once(witness, 'connection');
  const gone = sockets.map((socket) => new Promise((resolve) => socket.on('close', resolve)));
  if (ending === 'SIGINT') child.kill(ending);
  await Promise.all(gone);
  expect((await exit)[0]).toBe(ending === 'SIGINT' ? 130 : 2);
  expect(await output).toMatch(ending === 'SIGINT' ? /^$/ : /did not answer initialize within 3 s/);
});
