import { randomUUID } from 'node:crypto';
import type { RequestListener } from 'node:http';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { NodeStreamableHTTPServerTransport, toNodeHandler } from '@modelcontextprotocol/node';
import { McpServer as OlderServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { describe, expect, test } from 'vitest';
import { officialClient } from '@/conformance/interop/official-client';
import { LAST_LEGACY, LATEST } from '@/lib/protocol/mcp/revisions';
import { COMMAND, wirewalk } from '@/test/command';
import { officialServer, probe, readable, serve, SOUND, withSessions } from '@/test/probe';
import { scratchPath } from '@/test/scratch';

// Servers on both major versions of the official SDK, written well and with the bugs that people really write.

const NODE = process.execPath;

/** The arguments to Node for a stdio server. `body` is source that sets up `server`. */
const onStdio = (body: string) => [
  '--input-type=module',
  '-e',
  `import { McpServer } from '@modelcontextprotocol/server';
  import { serveStdio } from '@modelcontextprotocol/server/stdio';
  import { z } from 'zod';
  const server = new McpServer({ name: 'buggy', version: '1' });
  ${body};
  serveStdio(() => server);`,
];

function olderServer(): OlderServer {
  const server = new OlderServer({ name: 'older', version: '1' });
  server.registerTool('launch', {}, () => ({ content: [] }));
  return server;
}

/** HTTP+SSE. With `keyOf` giving a constant, the newest client's transport replaces all others. */
function overSse(create = olderServer, keyOf = (id: string | null) => id): RequestListener {
  const transports = new Map<unknown, SSEServerTransport>();
  return async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    if (pathname === '/messages')
      return transports.get(keyOf(searchParams.get('sessionId'))).handlePostMessage(request, response);
    if (request.method !== 'GET') return response.writeHead(404).end('Cannot POST /mcp');
    const transport = new SSEServerTransport('/messages', response);
    transports.set(keyOf(transport.sessionId), transport);
    await create().connect(transport);
  };
}

function forEachRequest(sessionIdGenerator?: () => string): RequestListener {
  return async (request, response) => {
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator });
    await olderServer().connect(transport);
    await transport.handleRequest(request, response);
  };
}

async function sharedTransport(): Promise<RequestListener> {
  const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
  await officialServer(LAST_LEGACY).connect(transport);
  return (request, response) => transport.handleRequest(request, response);
}

/** The report has one finding, whose message and fix say this. */
const diagnosed = (message: RegExp, fix: RegExp) => ({
  verdict: 'fault',
  findings: [{ message: expect.stringMatching(message), fix: expect.stringMatching(fix) }],
});

test.each([
  ['without sessions', () => forEachRequest(), 'Streamable HTTP'],
  ['with sessions', () => withSessions(olderServer), 'Streamable HTTP'],
  ['of both eras', () => toNodeHandler(createMcpHandler(() => officialServer(LATEST))), 'Streamable HTTP'],
  ['on HTTP+SSE', () => overSse(), 'HTTP+SSE'],
])('a healthy server %s raises no alarm', async (_, listener, transport) => {
  expect(await probe(await serve(listener()))).toMatchObject({ ...SOUND, transport, remarks: [] });
});

test('a throw at start-up', async () => {
  const report = await probe('--', NODE, ...onStdio(`throw new Error('The database ' + 'is not set up')`));
  expect(report).toMatchObject({ status: 2, findings: [{ quote: 'Error: The database is not set up' }] });
});

test('z.date() in a schema', async () => {
  const body = `server.registerTool('book', { inputSchema: z.object({ day: z.date() }) }, () => ({ content: [] }))`;
  expect(await probe('--', NODE, ...onStdio(body))).toMatchObject({
    status: 1,
    ...diagnosed(/date/i, /z\.(iso|string)/),
  });
});

test.each([LAST_LEGACY, LATEST])(
  'outputSchema without structured content, recorded in %s',
  { tags: ['full'] },
  async (revision) => {
    const body = `server.registerTool('sum', { outputSchema: z.object({ sum: z.number() }) }, () => ({ content: [] }))`;
    const path = scratchPath('run.jsonl');
    const client = officialClient(revision);
    const args = [COMMAND, 'record', '--out', path, '--', NODE, ...onStdio(body)];
    await client.connect(new StdioClientTransport({ command: NODE, args, stderr: 'ignore' }));
    await client.listTools();
    await client.callTool({ name: 'sum', arguments: {} }).catch(() => {});
    await client.close();
    expect(JSON.parse(wirewalk('check', path, '--json').stdout)).toMatchObject(
      diagnosed(/output ?schema/i, /structuredContent/),
    );
  },
);

test('a new transport for each request', async () => {
  expect(await probe(await serve(forEachRequest(randomUUID)))).toMatchObject({
    status: 1,
    ...diagnosed(/new transport for each request/, /in a map/),
  });
});

describe('one transport or server for all clients', { tags: ['full'] }, () => {
  const SHARED = diagnosed(/share|one transport|one `McpServer`/, /for each/);

  test('a transport shows it to the second client, and to any that comes later', async () => {
    const url = await serve(await sharedTransport());
    expect(await probe(url)).toMatchObject({
      ...SHARED,
      status: 1,
      failures: [expect.stringMatching(/second client.*Server already initialized/)],
    });
    expect(await probe(url)).toMatchObject({
      status: 2,
      failures: [expect.stringMatching(/404: “Session not found”.*path is probably right/)],
    });
  });

  test.each([
    ['Streamable HTTP', withSessions],
    ['HTTP+SSE', overSse],
  ])('an McpServer on %s', async (_, transport) => {
    const server = olderServer();
    expect(await probe(await serve(transport(() => server)))).toMatchObject({
      ...SHARED,
      status: 1,
      failures: [expect.stringMatching(/second client.*Already connected/)],
    });
  });

  test('the readable report says it once', async () => {
    const { stdout } = await readable(await serve(await sharedTransport()));
    expect(stdout.match(/already initialized|^\d+ errors?|Fix:/gm)).toEqual([
      'already initialized',
      'Fix:',
      '1 error',
    ]);
  });

  test('a variable that holds the newest transport of HTTP+SSE', async () => {
    const url = await serve(overSse(olderServer, () => 'newest'));
    expect(await probe(url, '--timeout', '6')).toMatchObject({
      ...SHARED,
      status: 1,
      failures: [expect.stringMatching(/stopped answering the first client/)],
    });
  });
});
