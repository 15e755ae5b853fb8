import jayson from 'jayson';
import { expect, test } from 'vitest';
import { VirtualClock } from '../../sim/clock';
import { sleep } from '../clock';
import { Peer } from './peer';
import { routeByName } from './responder';

/** Two peers, 10 ms apart. */
function pair() {
  const clock = new VirtualClock();
  const wire: { from: string; method?: string; id?: unknown }[] = [];
  const finished: number[] = [];
  const make = (from: string, other: () => Peer): Peer =>
    new Peer({
      clock,
      cancelMethod: 'cancel',
      send(text) {
        wire.push({ from, ...JSON.parse(text) });
        clock.after(10, () => void other().receive(text));
      },
      route: routeByName({
        name: () => from,
        askBack: async () => `${from} asked ${await (from === 'a' ? a : b).request('name')}`,
        async wait([ms], call) {
          await sleep(clock, ms, call.signal);
          finished.push(ms);
          return ms;
        },
      }),
    });
  const a: Peer = make('a', () => b);
  const b: Peer = make('b', () => a);
  const settled = async <T>(work: Promise<T>) => {
    const [outcome] = await Promise.all([work.catch((error) => error), clock.runUntil(100_000)]);
    return outcome;
  };
  return { a, b, clock, wire, finished, settled };
}

test('either side can ask, also while it is being asked', async () => {
  const { a, b, settled } = pair();
  expect(await settled(Promise.all([a.request('askBack'), b.request('askBack')]))).toEqual([
    'b asked a',
    'a asked b',
  ]);
});

test('replies that come out of order reach their own callers', async () => {
  const { a, finished, settled } = pair();
  expect(await settled(Promise.all([a.request('wait', [500]), a.request('wait', [5])]))).toEqual([500, 5]);
  expect(finished).toEqual([5, 500]);
});

test('a batch gives its outcomes in the order asked', async () => {
  const { a, settled } = pair();
  const outcomes = await settled(
    a.batch([
      { method: 'wait', params: [50] },
      { method: 'name', notification: true },
      { method: 'nope' },
      { method: 'name' },
    ]),
  );
  expect(outcomes).toMatchObject([{ value: 50 }, { reason: { code: -32601 } }, { value: 'b' }]);
});

test('cancelling stops the work, and no reply is sent', async () => {
  const { a, clock, wire, finished, settled } = pair();
  const controller = new AbortController();
  clock.after(100, () => controller.abort());
  expect(await settled(a.request('wait', [500], { signal: controller.signal }))).toMatchObject({
    kind: 'cancelled',
  });
  expect(wire).toMatchObject([{ method: 'wait' }, { method: 'cancel', params: { requestId: 1 } }]);
  expect(finished).toEqual([]);
});

test('a request with the id 0 can be cancelled, and "0" is another id', async () => {
  const { b, finished, settled } = pair();
  const send = (message: object) => b.receive(JSON.stringify({ jsonrpc: '2.0', ...message }));
  await settled(
    Promise.all([
      send({ id: 0, method: 'wait', params: [1] }),
      send({ id: '0', method: 'wait', params: [2] }),
      send({ method: 'cancel', params: { requestId: 0 } }),
    ]),
  );
  expect(finished).toEqual([2]);
});

test('a timeout fails the request and tells the other side', async () => {
  const { a, finished, settled } = pair();
  expect(await settled(a.request('wait', [500], { timeoutMs: 100 }))).toMatchObject({ kind: 'timeout' });
  expect(finished).toEqual([]);
});

test('an answered request leaves no timer behind', async () => {
  const { a, clock } = pair();
  await Promise.all([a.request('name'), clock.runUntil(20)]);
  expect(clock.busy).toBe(false);
});

test('closing fails what is waiting, and what is asked later', async () => {
  const { a, settled } = pair();
  const waiting = a.request('wait', [500]);
  a.close();
  expect(await settled(waiting)).toMatchObject({ kind: 'closed' });
  await expect(a.request('name')).rejects.toMatchObject({ kind: 'closed' });
});

test.each([
  '"error":"text"',
  '"error":{"code":"1","message":""}',
  '"result":1,"error":{"code":1,"message":""}',
])('a response with %s fails its request', async (members) => {
  const peer = new Peer({ clock: new VirtualClock(), send() {} });
  const waiting = peer.request('any');
  void peer.receive(`{"jsonrpc":"2.0","id":1,${members}}`);
  await expect(waiting).rejects.toMatchObject({ kind: 'malformed' });
});

test('our client works against jayson’s server', async () => {
  const server = new jayson.Server({ add: ([x, y], done) => done(null, x + y) });
  const peer: Peer = new Peer({
    clock: new VirtualClock(),
    send: (text) => server.call(text, (error, reply) => void peer.receive(JSON.stringify(error ?? reply))),
  });
  expect(await peer.request('add', [2, 3])).toBe(5);
  expect(await peer.batch([{ method: 'add', params: [1, 1] }, { method: 'nope' }])).toMatchObject([
    { value: 2 },
    { reason: { code: -32601 } },
  ]);
});
