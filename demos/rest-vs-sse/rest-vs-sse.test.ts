import { once } from 'node:events';
import { Agent, createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createApiListener } from '@/cli/serve/api-listener';
import { makePoster } from '@/lib/sim/poster';
import { MARK } from '@/lib/trace/format';
import { marksNamed } from '@/lib/trace/history';
import { formatMs } from '@/lib/trace/units';
import { createApi } from '@/mocks/api';
import { realClock, secureId } from '@/mocks/real-world';
import { play } from '@/test/play';
import { loadDemo } from '../registry';

const restVsSse = await loadDemo('rest-vs-sse');

test('one call, polling and a stream get the same events, and each pays in its own way', async () => {
  const run = await play(restVsSse);
  for (const client of ['once', 'poll', 'stream'])
    expect(run.marks(MARK.received, client)).toEqual(run.marks(MARK.published).map(({ id }) => ({ id })));
  const [call, poll, stream] = [run.measure('once'), run.measure('poll'), run.measure('stream')];
  expect(call).toMatchObject({ requests: 1, events: 3, heldMs: 0, open: 0 });
  expect(stream).toMatchObject({ requests: 1, meanDelayMs: 150, open: 1 });
  expect(call.meanDelayMs).toBeGreaterThan(Number(poll.meanDelayMs));
  expect(poll.meanDelayMs).toBeGreaterThan(Number(stream.meanDelayMs));
  expect(poll.bytes).toBeGreaterThan(Math.max(call.bytes, stream.bytes));
  expect(stream.heldMs).toBe(run.recording.endMs - 150);
});

test.each([10, 250, 500])('all three share one network, at %i ms', async (latencyMs) => {
  const { history } = await play(restVsSse, { knobs: { latencyMs } });
  expect(new Set(history.messages.map(({ at, endAt }) => endAt - at))).toEqual(new Set([latencyMs]));
});

test('acting is a POST, and its event comes back on the stream and reaches the poller later', async () => {
  const run = await play(restVsSse, { story: 'act' });
  const post = [...run.history.exchanges.values()].find(({ request }) => request.head.method === 'POST');
  const push = run.history.messages.find(({ to, carried }) => to === 'stream' && carried.length > 0);
  expect(push?.part).toBe('chunk');
  expect(push?.text).toContain(post?.request.text);
  expect(push?.exchange).not.toBe(post?.request.exchange);
  expect(run.measure('stream').meanDelayMs).toBe(250);
  expect(run.measure('poll').meanDelayMs).toBeGreaterThan(250);
});

describe('from a standing start', () => {
  test.each([10, 400, 500])('a call and a stream both take one round trip, at %i ms', async (latencyMs) => {
    const { history, recording } = await play(restVsSse, { story: 'sprint', knobs: { latencyMs } });
    expect(recording.steps.at(-1)?.caption).toContain(`round trip took ${formatMs(2 * latencyMs)}`);
    expect(marksNamed(history, MARK.received).map(({ at }) => at - 1000)).toEqual([
      2 * latencyMs,
      2 * latencyMs,
    ]);
  });

  test('the check says so, and its still shows no reply', async () => {
    const { check, stillMs } = await makePoster(restVsSse, { story: 'sprint' });
    const { history } = await play(restVsSse, { story: 'sprint' });
    expect(check?.options[check.answer]).toBe('It is a tie');
    expect(history.messages.filter(({ at }) => at <= stillMs).map(({ part }) => part)).toEqual([
      'request',
      'request',
    ]);
  });
});

describe('where REST wins', () => {
  test('one look costs fewer bytes than a stream and holds nothing; a second look loses on bytes', async () => {
    const one = await play(restVsSse, { story: 'glance' });
    expect(one.measure('once').bytes).toBeLessThan(one.measure('stream').bytes);
    const two = await play(restVsSse, { story: 'glance', inputs: [[36_001, 'ask']] });
    expect(two.measure('once').bytes).toBeGreaterThan(two.measure('stream').bytes);
    for (const run of [one, two]) {
      expect(run.measure('once').heldMs).toBe(0);
      expect(run.measure('stream').heldMs).toBeGreaterThan(30_000);
    }
  });

  test('every forgotten tab leaves a stream open, and no REST call', async () => {
    const run = await play(restVsSse, { story: 'visitors', inputs: [[4001, 'visit']] });
    expect(run.measure('once')).toMatchObject({ requests: 9, open: 0 });
    expect(run.measure('stream')).toMatchObject({ requests: 9, open: 9 });
  });

  test('through drops, quick polls win on delay and slow ones on bytes, never both, as the caption says', async () => {
    const wins = new Map<number, string[]>();
    for (let intervalMs = 500; intervalMs <= 10_000; intervalMs += 500) {
      const run = await play(restVsSse, { story: 'drops', knobs: { intervalMs } });
      const [poll, stream] = [run.measure('poll'), run.measure('stream')];
      const caption = run.recording.steps.at(-1)?.caption ?? '';
      const won = (['meanDelayMs', 'bytes'] as const).filter(
        (name) => Number(poll[name]) < Number(stream[name]),
      );
      expect([poll.events, stream.events]).toEqual([6, 6]);
      expect(won.length).toBeLessThan(2);
      expect(caption.includes('REST wins on average delay')).toBe(won.includes('meanDelayMs'));
      wins.set(intervalMs, won);
    }
    expect([1000, 3000, 6000].map((intervalMs) => wins.get(intervalMs))).toEqual([
      ['meanDelayMs'],
      [],
      ['bytes'],
    ]);
  });
});

test('on a real port, a second REST call reuses the first one’s connection', async () => {
  const server = createServer(createApiListener(createApi(realClock, secureId))).listen(0, '127.0.0.1');
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => {
    agent.destroy();
    server.close();
  });
  let connections = 0;
  server.on('connection', () => connections++);
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/api/poll`;
  for (let call = 0; call < 2; call++) {
    const [response] = await once(get(url, { agent }), 'response');
    expect(response.statusCode).toBe(200);
    await once(response.resume(), 'end');
  }
  expect(connections).toBe(1);
});
