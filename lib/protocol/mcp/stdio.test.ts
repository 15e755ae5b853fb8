import { expect, test } from 'vitest';
import { says } from '@/conformance/parts';
import { initialize, request, Rig } from '@/conformance/rig';
import type { Program } from '../process';
import { META } from './modern/wire';
import { REVISIONS } from './revisions';
import { MAX_RUNNING } from './server/connection';
import { stdioServer } from './stdio';

const signalsOf = (rig: Rig) => rig.sent.filter(({ part }) => part === 'signal').map(({ text }) => text);

/** Our server, with some of its manners changed. */
function altered(
  rig: Rig,
  change: (io: Parameters<Program>[0], usual: ReturnType<Program>) => object,
): Program {
  return (io) => {
    const usual = stdioServer(rig.server)(io);
    return { ...usual, ...change(io, usual) };
  };
}

/** Writes `messages` to our server, ends its input, and gives all that it wrote before it exited. */
async function transcript(rig: Rig, messages: unknown[]) {
  const lines = [];
  const exited = new Promise((exit) => {
    const program = stdioServer(rig.server)({
      stdout: (line) => lines.push(JSON.parse(line)),
      stderr() {},
      exit,
    });
    for (const message of messages) program.stdin(`${JSON.stringify(message)}\n`);
    program.endOfInput();
  });
  expect(await rig.run(exited)).toBe(0);
  return lines;
}

test.each([
  ['exits when stdin ends', () => ({}), ['exit 0']],
  ['ignores the end of stdin', () => ({ endOfInput() {} }), ['SIGTERM', 'killed by SIGTERM']],
  [
    'tidies up on SIGTERM',
    ({ exit }) => ({ endOfInput() {}, onTerminate: () => exit(0) }),
    ['SIGTERM', 'exit 0'],
  ],
  [
    'ignores both',
    () => ({ endOfInput() {}, onTerminate() {} }),
    ['SIGTERM', 'SIGKILL', 'killed by SIGKILL'],
  ],
])('the shutdown ladder goes no further than it must with a server that %s', async (_name, change, rungs) => {
  const rig = new Rig();
  const client = rig.client(REVISIONS, { via: rig.stdio(altered(rig, change)) });
  await rig.run(client.connect());
  await rig.run(client.close());
  await rig.wait(60_000);
  expect(signalsOf(rig)).toEqual(['spawn server', 'end of stdin', ...rungs]);
});

test('a crash fails the running call, and the next starts the server again', async () => {
  const rig = new Rig();
  const client = rig.client(REVISIONS, { via: rig.stdio() });
  await expect(
    rig.run(client.callTool('count', {}, { onProgress: () => rig.network.cut() })),
  ).rejects.toThrow('crashed');
  expect(await rig.run(client.callTool('echo', { word: 'hi' }))).toMatchObject(says('hi'));
  expect([signalsOf(rig), rig.steps]).toEqual([['spawn server', 'crashed', 'spawn server'], [1]]);
});

test('a server that ignores the probe is taken for a legacy one', async () => {
  const rig = new Rig();
  const deaf = altered(rig, (_io, { stdin }) => ({
    stdin: (line: string) => line.includes('server/discover') || stdin(line),
  }));
  expect((await rig.run(rig.client(REVISIONS, { via: rig.stdio(deaf) }).connect())).revision).toBe(
    '2025-11-25',
  );
});

test('a log line on stdout is reported and skipped', async () => {
  const rig = new Rig();
  const skipped: string[] = [];
  const noisy = altered(rig, ({ stdout }) => (stdout('Server started\n'), {}));
  const client = rig.client(REVISIONS, { via: rig.stdio(noisy), onUnreadable: (line) => skipped.push(line) });
  expect([await rig.run(client.callTool('echo', { word: 'hi' })), skipped]).toMatchObject([
    says('hi'),
    ['Server started'],
  ]);
});

test('when stdin ends, a short call is answered and a long one is given up', async () => {
  const count = (to: number) => request('tools/call', { name: 'count', arguments: { to } }, `to ${to}`);
  const lines = await transcript(new Rig(), [initialize('2025-11-25'), count(1000), count(2)]);
  expect(lines.map(({ id }) => id)).toEqual([1, 'to 2']);
});

test('one client has only so many calls running, and can still cancel one', async () => {
  const count = (id: number) => request('tools/call', { name: 'count' }, id);
  const cancel = { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 100 } };
  const calls = Array.from({ length: MAX_RUNNING + 1 }, (_, index) => count(100 + index));
  const lines = await transcript(new Rig(), [initialize('2025-11-25'), ...calls, cancel]);
  expect(lines.filter(({ error }) => error)).toMatchObject([
    { id: 100 + MAX_RUNNING, error: { code: -32603 } },
  ]);
  expect(lines.filter(({ result }) => result?.content)).toHaveLength(MAX_RUNNING - 1);
});

const _meta = { [META.version]: '2026-07-28', [META.capabilities]: {} };

test('a file of quick requests is answered in full, however long it is', async () => {
  const calls = Array.from({ length: 2.5 * MAX_RUNNING }, (_, id) => request('tools/list', { _meta }, id));
  const lines = await transcript(new Rig(), calls);
  expect(lines.filter(({ result }) => result)).toHaveLength(calls.length);
});

test('each call in a batch counts as running', async () => {
  const batch = (from: number) =>
    Array.from({ length: MAX_RUNNING - 1 }, (_, index) =>
      request('tools/call', { name: 'count', arguments: { to: 1 } }, from + index),
    );
  const lines = await transcript(new Rig(), [initialize('2025-03-26'), batch(10_000), batch(20_000)]);
  expect(lines.flat().filter(({ result }) => result?.content)).toHaveLength(MAX_RUNNING);
});

test('a subscription that the server ends gets its result, then a cancellation', async () => {
  const lines = await transcript(new Rig(), [
    request('subscriptions/listen', { notifications: {}, _meta }, 7),
  ]);
  expect(lines).toMatchObject([
    { method: 'notifications/subscriptions/acknowledged' },
    { id: 7, result: { resultType: 'complete' } },
    { method: 'notifications/cancelled', params: { requestId: 7 } },
  ]);
});
