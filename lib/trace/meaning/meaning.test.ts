import { expect, test } from 'vitest';
import { checkLog } from '@/lib/diagnose/check-log';
import { LogExports } from '@/lib/diagnose/log-exports';
import {
  chunk,
  event,
  historyOf,
  line,
  request,
  response,
  rpc,
  signal,
  stdin,
  stdout,
  type Written,
} from '@/test/packets';
import { wireNameOf } from '../describe';
import { meaningAndLabel, meaningOf } from '.';
import { MAX_CHARS } from './words';

function meanings(...packets: Written[]): string[] {
  const history = historyOf(packets);
  return history.messages.map((message) => meaningOf(history, message));
}

const call = (method: string, params: unknown, reply: object): Written[] => [
  stdin(line({ id: 1, method, params })),
  stdout(line({ id: 1, ...reply })),
];
const saying = (text: string) => ({ content: [{ type: 'text', text }] });
const withHeaders = (packet: Written, headers: object) =>
  ({ ...packet, head: { ...packet.head, headers } }) as Written;

test.each<[string, object, unknown, string, string]>([
  [
    'initialize',
    { protocolVersion: '2025-06-18' },
    { protocolVersion: '2025-03-26' },
    'Hello, I speak 2025-06-18',
    'Hello, let’s use 2025-03-26',
  ],
  [
    'server/discover',
    {},
    { capabilities: { tools: {}, prompts: {} } },
    'What can you do?',
    'I have tools and prompts',
  ],
  [
    'server/discover',
    {},
    { capabilities: { tools: {} }, instructions: 'Be brief.' },
    'What can you do?',
    'I have tools and instructions',
  ],
  [
    'tools/call',
    { name: 'zip' },
    { content: [{ type: 'resource_link', uri: 'file:///out/a.zip' }] },
    'Run zip',
    'A link to a.zip',
  ],
  [
    'tools/call',
    { name: 'pay' },
    {
      resultType: 'input_required',
      inputRequests: { a: { method: 'elicitation/create', params: { mode: 'url' } } },
    },
    'Run pay',
    'Send the user to a web page first',
  ],
  ['tools/list', {}, { tools: [{}, {}, {}, {}] }, 'What tools do you have?', '4 tools'],
  [
    'prompts/list',
    { cursor: 'a' },
    { prompts: [{}], nextCursor: 'b' },
    'Any more prompts?',
    '1 prompt, and there are more',
  ],
  ['tools/call', { name: 'grep' }, saying('a.ts:1: x\nb.ts:2: x'), 'Run grep', '2 matches'],
  ['tools/call', { name: 'ls' }, saying('{"entries":["a"]}'), 'Run ls', '1 entry'],
  ['tools/call', { name: 'cat' }, saying('One\nTwo'), 'Run cat', '“One…”'],
  [
    'tools/call',
    { name: 'cat' },
    { ...saying('No such file'), isError: true },
    'Run cat',
    'Failed: No such file',
  ],
  [
    'tools/call',
    { name: 'ask' },
    { resultType: 'input_required', inputRequests: { a: { method: 'elicitation/create' } } },
    'Run ask',
    'I need to ask the user first',
  ],
  ['resources/read', { uri: 'file:///a/b.md' }, { contents: [{ text: 'Hi' }] }, 'Read b.md', '“Hi”'],
  ['elicitation/create', { message: 'Name?' }, { action: 'decline' }, 'Ask: “Name?”', 'The user declined'],
  ['tasks/get', {}, { status: 'input_required' }, 'How is the task going?', 'I need an answer to go on'],
  [
    'tasks/get',
    {},
    { status: 'working', statusMessage: '2 of 5' },
    'How is the task going?',
    'Working: “2 of 5”',
  ],
  [
    'tasks/get',
    {},
    { status: 'completed', result: { content: [{ text: 'Built.' }] } },
    'How is the task going?',
    '“Built.”',
  ],
  [
    'tasks/get',
    {},
    { status: 'failed', error: { message: 'Disk full' } },
    'How is the task going?',
    'Failed: Disk full',
  ],
  ['tasks/cancel', {}, {}, 'Cancel the task', 'I’ll try to stop it'],
  ['tools/call', { name: 'build' }, { resultType: 'task' }, 'Run build', 'Started as a task'],
  ['subtract', [42, 23], 19, 'Call subtract(42, 23)', 'The answer is 19'],
  ['constructor', { a: 1, b: 2 }, {}, 'Call constructor', 'Here’s the result'],
])('%s with %j, and its result, are put in words', (method, params, result, ...words) => {
  expect(meanings(...call(method, params, { result }))).toEqual(words);
});

test('an error keeps the peer’s own message, unless that only names the code', () => {
  const failing = (code: number, message: string) =>
    meanings(...call('x', {}, { error: { code, message } }))[1];
  expect(failing(-32602, 'Unknown tool: x')).toBe('Unknown tool: x');
  expect(failing(-32601, 'Method not found')).toBe('I don’t have that method');
  expect(failing(7, '')).toBe('The request failed');
});

test('replies that come out of order on a shared stream are worded for their own requests', () => {
  expect(
    meanings(
      request(1),
      request(2, rpc({ id: 1, method: 'ping' })),
      request(3, rpc({ id: 2, method: 'logging/setLevel' })),
      chunk(1, event({ id: 2, result: {} })),
      chunk(1, event({ id: 1, result: {} })),
    ).slice(3),
  ).toEqual(['Log level set', 'Yes, I’m here']);
});

test('a plain JSON-RPC method is not taken for the MCP method of the same name', () => {
  const history = historyOf(call('initialize', {}, { result: {} }), [
    { from: 'client', to: 'server', transport: 'stdio', protocol: 'jsonrpc' },
  ]);
  expect(meaningOf(history, history.messages[0])).toBe('Call initialize');
});

test.each<[Written, string]>([
  [stdout(line({ method: 'notifications/progress', params: { progress: 3, total: 8 } })), '3 of 8 done'],
  [stdout(line({ method: 'notifications/cancelled', params: { requestId: 1 } })), 'Cancel request #1'],
  [stdout(line({ method: 'notifications/cancelled', params: { requestId: '1' } })), 'Cancel request #"1"'],
  [request(1, `[${rpc({ id: 1, method: 'a' })},${rpc({ method: 'b' })}]`), '2 messages in one batch'],
  [request(1, '', '/api/poll?after=3'), 'Anything new?'],
  [response(1, '{"events":[]}'), 'Nothing new'],
  [response(1, '{"events":[1,2]}'), '2 events'],
  [withHeaders(request(1), { 'last-event-id': '7' }), 'Resume after event 7'],
  [chunk(1, ': ping\r\n\r\n'), 'I’m still here'],
  [chunk(1, 'data: {"a'), 'Part of an event'],
  [chunk(1, 'ted\n\ndata: Te'), 'Parts of two events'],
  [chunk(1, 'ted\n\ndata: a\n\ndata: b\n\n'), '2 events, and part of another'],
  [chunk(1, 'data: a\r\n\r\ndata: b'), '1 event, and part of another'],
  [chunk(1, 'ted\n\ndata: a\n\nda'), '1 event, and parts of two more'],
  [
    withHeaders(request(1, 'Find the bugs', '/notes'), { 'Content-Type': 'text/plain' }),
    'Here’s data for /notes',
  ],
  [
    withHeaders(request(1, '{"id":', '/mcp'), { 'Content-Type': 'text/plain' }),
    'A body that isn’t valid JSON',
  ],
  [response(1, '', 401), 'Sign in first'],
  [withHeaders(response(1, '', 429), { 'Retry-After': '2' }), 'Too many requests: retry in 2 s'],
  [response(1, '', 418), 'The request failed'],
  [request(1, 'code=secret&grant_type=authorization_code', '/token'), 'Swap this code for a token'],
  [response(1, '{"access_token":"secret"}'), 'Here’s your access token'],
  [stdout('Ready\n'), 'Not JSON-RPC: “Ready”'],
  [signal('exit 1'), 'The process ended with an error'],
])('packet %# is put in words', (packet, words) => {
  expect(meanings(packet)).toEqual([words]);
});

test('a message in pieces is not called bad, and neither are two in one packet', () => {
  const text = line({ id: 1, result: {} });
  expect(meanings(stdout(text.slice(0, 9)), stdout(text.slice(9)), stdout(text + text))).toEqual([
    'A line that hasn’t ended yet',
    'The end of the message',
    '2 messages at once',
  ]);
});

test('a value of any type, in any place, gives one short line', () => {
  const methods =
    'initialize server/discover tools/list tools/call resources/read subscriptions/listen prompts/get completion/complete elicitation/create tasks/get notifications/progress x'.split(
      ' ',
    );
  const keys =
    'name uri content contents messages tools capabilities notifications argument completion inputRequests task status code message progress total'.split(
      ' ',
    );
  for (const odd of [null, 0, '', 'long\n'.repeat(999), [], [null], { toString: 1 }, [[{}]]])
    for (const value of [odd, Object.fromEntries(keys.map((key) => [key, odd]))]) {
      const packets = methods.flatMap((method) => call(method, value, { result: value }));
      for (const words of meanings(
        ...packets,
        stdout(line({ id: odd, error: value })),
        stdin(line({ method: value })),
      )) {
        expect(words).toMatch(new RegExp(`^.{1,${MAX_CHARS}}$`));
        expect(words).not.toMatch(/undefined|\[object/);
      }
    }
});

test('the wire name is short and keeps its id, and the one-line form keeps the whole label', () => {
  const history = historyOf([
    ...call('tools/call', { name: 'grep' }, { result: {} }),
    stdin(line({ id: 9, method: 'x'.repeat(99) })),
  ]);
  const [first, , long] = history.messages;
  expect(wireNameOf(first)).toBe('tools/call #1');
  const refusal = historyOf([
    response(1, JSON.stringify({ jsonrpc: '2.0', id: 1, error: { code: -32600 } }), 406),
  ]);
  expect(wireNameOf(refusal.messages[0])).toBe('406, error -32600 #1');
  expect(meaningAndLabel(history, first)).toBe('Run grep, tools/call grep #1');
  expect(wireNameOf(long)).toMatch(/^x{41}… #9$/);
});

test('the exports have the meanings, and neither quote nor count content that is withheld', () => {
  const log = call('tools/call', { name: 'find' }, { result: saying('marmalade') }).map(({ text }) => text);
  const exports = new LogExports(checkLog(log.join('')));
  for (const format of ['svg', 'mermaid'] as const) {
    expect(exports.write(format, { keepContent: true })).toContain('marmalade');
    expect(exports.write(format)).toContain('Run find');
    expect(exports.write(format)).not.toMatch(/marmalade|withheld/);
  }
  expect(meanings(...call('x', ['[withheld]'], { result: ['[withheld]'] }))).toEqual([
    'Call x',
    'Here’s the result',
  ]);
});
