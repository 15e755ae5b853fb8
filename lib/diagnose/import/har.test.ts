import { expect, test } from 'vitest';
import { opening, OPENING_STORY, readLog, rpc, sampleLog } from '../../../test/imported';

const MCP = 'https://kiln.example/mcp';
const SSE = 'text/event-stream';
const CALL = rpc({ id: 1, method: 'tools/call', params: { name: 'fire' } });
const DONE = rpc({ id: 1, result: { content: [{ type: 'text', text: '1040 °C' }] } });
const events = (...data: string[]): string =>
  data.map((text) => `event: message\r\ndata: ${text}\r\n\r\n`).join('');

interface Call {
  url?: string;
  method?: string;
  body?: string;
  status?: number;
  type?: string;
  content?: object;
  more?: object;
}

function har(calls: Call[], indent = 2): string {
  const entries = calls.map(
    (
      {
        url = MCP,
        body,
        method = body ? 'POST' : 'GET',
        status = 200,
        type = 'application/json',
        content = {},
        more,
      },
      index,
    ) => ({
      startedDateTime: `2026-01-05T10:00:${10 + index}.000+01:00`,
      request: {
        method,
        url,
        httpVersion: 'HTTP/2',
        headers: [
          { name: ':path', value: '/' },
          { name: 'Accept', value: `application/json, ${SSE}` },
        ],
        postData: body && { mimeType: 'application/json', params: [], text: body },
      },
      response: {
        status,
        headers: [{ name: 'content-type', value: type }],
        content: { size: 0, ...content },
        ...(status === 0 && { _error: 'net::ERR_FAILED' }),
      },
      time: 20,
      ...more,
    }),
  );
  return JSON.stringify({ log: { version: '1.2', creator: { name: 'Firefox' }, entries } }, null, indent);
}

test('keeps MCP, its preflights and its OAuth, and leaves out the rest', () => {
  const { packets, trace, remarks } = readLog(
    har([
      { url: 'https://kiln.example/app.js' },
      { url: 'https://chain.example/rpc', body: rpc({ id: 1, method: 'eth_chainId' }) },
      { url: 'https://ads.example/hit', method: 'OPTIONS' },
      { method: 'OPTIONS', status: 204 },
      { body: CALL, status: 401 },
      { url: 'https://kiln.example/.well-known/oauth-protected-resource' },
      { url: 'https://login.example/token', body: 'grant_type=authorization_code' },
    ]),
  );
  expect(
    packets.flatMap((packet) =>
      packet.part === 'request' ? `${packet.head.method} ${packet.head.url}` : [],
    ),
  ).toEqual(['OPTIONS /mcp', 'POST /mcp', 'GET /.well-known/oauth-protected-resource', 'POST /token']);
  expect(trace.actors.map(({ name }) => name)).toEqual(['Client', 'kiln.example', 'login.example']);
  expect(remarks.join()).toMatch(/Of the 7 requests/);
});

test('only Chrome is said to leave out Authorization', () => {
  const log = har([{ body: CALL, status: 401 }]);
  expect(readLog(log).remarks.join()).not.toContain('Authorization');
  expect(readLog(log.replace('Firefox', 'WebInspector')).remarks.join()).toContain(
    'leaves out Authorization',
  );
});

test('decodes a Base64 body, and points at its line', () => {
  const text = Buffer.from(DONE).toString('base64');
  const log = har([{ body: CALL, content: { encoding: 'base64', text } }]);
  const packet = readLog(log).messages[1]?.packet;
  expect(packet?.text).toBe(DONE);
  expect(log.split('\n')[Number(packet?.line) - 1]).toContain(text);
});

test('an event that is both listed and in the body counts once, at its own time', () => {
  const time = Date.parse('2026-01-05T09:00:13Z') / 1000;
  const more = { _eventSourceMessages: [{ time, eventName: 'message', eventId: '', data: DONE }] };
  const { messages } = readLog(
    har([{ body: CALL, type: SSE, content: { text: `: hi\n\n${events(DONE)}` }, more }]),
  );
  expect(messages.map(({ packet }) => packet.at)).toEqual([0, 3000]);
});

test('Chrome’s sanitised export is said to be so, and raises no fault', () => {
  const read = readLog(sampleLog('chrome-eventsource-proxy-buffering.har').replace(/,\s*"data": ".*"/g, ''));
  expect(read.story).toEqual(['client tools/call 5']);
  expect(read.remarks.join()).toContain('Export HAR (with sensitive data)');
  expect(read.faults()).toEqual([]);
});

test('untimed events of HTTP+SSE follow the requests that they answer', () => {
  const [init, agreed, ready] = opening('2024-11-05');
  const text = `event: endpoint\ndata: /in?session=1\n\n${events(agreed, DONE)}`;
  const posts = [init, ready, CALL].map((body) => ({
    url: 'https://kiln.example/in?session=1',
    body,
    status: 202,
  }));
  const read = readLog(
    har([{ url: 'https://kiln.example/sse', type: SSE, content: { text }, more: { time: 9000 } }, ...posts]),
  );
  expect(read.story).toEqual([...OPENING_STORY, 'client tools/call 1', 'server result 1']);
  expect(read.faults()).toEqual([]);
});

test('an untimed question comes before its answer, and untimed progress does not seem buffered', () => {
  const call = rpc({ id: 1, method: 'tools/call', params: { name: 'fire', _meta: { progressToken: 1 } } });
  const steps = [1, 2, 3].map((progress) =>
    rpc({ method: 'notifications/progress', params: { progressToken: 1, progress } }),
  );
  const text = events(rpc({ id: 0, method: 'roots/list' }), ...steps, DONE);
  const read = readLog(
    har([
      { body: call, type: SSE, content: { text }, more: { time: 15_000, timings: { receive: 14_990 } } },
      { body: rpc({ id: 0, result: { roots: [] } }), status: 202 },
    ]),
  );
  expect(read.story.slice(0, 3)).toEqual(['client tools/call 1', 'server roots/list 0', 'client result 0']);
  expect(read.messages.at(-1)?.packet.at).toBe(15_000);
  expect(read.faults()).toEqual([]);
});

test('a body that the browser cut or dropped is unknown', () => {
  const read = readLog(
    har([{ body: CALL, content: { size: 2e6, text: DONE.slice(0, 50) } }, { body: CALL }]),
  );
  expect(read.packets.filter(({ part }) => part === 'response')).toMatchObject([
    { gist: { id: 1 } },
    { noBody: true },
  ]);
});

test('a request that the browser blocked has its error, and no response', () => {
  const { exchanges, logged } = readLog(har([{ body: CALL, status: 0 }])).conversations[0] ?? {};
  expect(exchanges).toMatchObject([{ request: { someHeaders: true }, response: undefined }]);
  expect(logged?.[0]?.data?.text).toBe('net::ERR_FAILED');
});

test.each([0, 2])('keeps the entries between two cuts, with an indent of %i', (indent) => {
  const log = har(
    [1, 2, 3, 4].map((id) => ({ body: rpc({ id, method: 'tools/list' }) })),
    indent,
  );
  const cut = log.slice(log.indexOf('tools/list'), log.lastIndexOf('tools/list'));
  expect(readLog(cut).story).toEqual(['client tools/list 2', 'client tools/list 3']);
});

test('Inspector’s network export says that it has no body for a GET stream', () => {
  const asked = {
    timestamp: '2026-01-05T09:00:00Z',
    url: MCP,
    requestHeaders: {},
    responseStatus: 200,
    responseHeaders: { 'content-type': SSE },
  };
  const read = readLog(
    JSON.stringify([
      { ...asked, method: 'GET' },
      { ...asked, method: 'POST', requestBody: CALL, responseBody: events(DONE) },
    ]),
  );
  expect(read.story).toEqual(['client tools/call 1', 'server result 1']);
  expect(read.remarks.join()).toContain('no body for a stream');
});
