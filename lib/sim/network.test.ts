import { expect, test } from 'vitest';
import { sleep } from '../protocol/clock';
import { chunksOf, textOf, type Http } from '../protocol/http';
import { VirtualClock } from './clock';
import { NetworkError } from './connection';
import { bufferingProxy } from './faults';
import { Network, type LinkOptions } from './network';
import { Recorder } from './recorder';

const GET = { method: 'GET', url: '/', headers: {} };

/** A server that streams "1😀\n" to "5😀\n", one every 100 ms. */
function setUp(link: LinkOptions, { seed = 1, wrap = (host: Http) => host } = {}) {
  const clock = new VirtualClock();
  const recorder = new Recorder(clock);
  const network = new Network(clock, recorder, seed);
  const written: number[] = [];
  async function* count(signal?: AbortSignal) {
    for (let next = 1; next <= 5; next++) {
      await sleep(clock, 100, signal);
      written.push(next);
      yield `${next}😀\n`;
    }
  }
  const http = network.connect(
    'a',
    'b',
    wrap(async ({ signal }) => ({ status: 200, headers: {}, body: count(signal) })),
    link,
  );
  const heard: [number, string][] = [];
  async function read(signal?: AbortSignal) {
    for await (const chunk of chunksOf(await http({ ...GET, signal }))) heard.push([clock.now(), chunk]);
  }
  const run = async (work: Promise<unknown>) =>
    (await Promise.all([work.catch((error) => error), clock.runUntil(10_000)]))[0];
  return { clock, recorder, network, http, written, heard, read, run };
}

test('each way takes the latency', async () => {
  const { heard, read, run } = setUp({ latencyMs: 30 });
  await run(read());
  expect(heard.map(([at]) => at)).toEqual([160, 260, 360, 460, 560]);
});

test('jitter follows the seed, and never reorders a stream', async () => {
  const heardWith = async (seed: number) => {
    const { heard, read, run } = setUp({ latencyMs: 30, jitterMs: 400 }, { seed });
    await run(read());
    expect(heard.map(([, chunk]) => chunk[0]).join('')).toBe('12345');
    return heard;
  };
  expect(await heardWith(1)).toEqual(await heardWith(1));
  expect(await heardWith(1)).not.toEqual(await heardWith(2));
});

test('split chunks add up to what was written', async () => {
  const { heard, read, run } = setUp({ latencyMs: 30, chunkChars: 2 });
  await run(read());
  expect(heard.map(([, chunk]) => chunk)).toEqual([1, 2, 3, 4, 5].flatMap((digit) => [`${digit}😀`, '\n']));
});

test('a cut loses what is in flight, fails the client and stops the server', async () => {
  const { clock, network, recorder, heard, written, read, run } = setUp({ latencyMs: 30 });
  clock.after(240, () => network.cut());
  expect(await run(read())).toBeInstanceOf(NetworkError);
  expect([heard.length, written.length]).toEqual([1, 2]);
  expect(recorder.entries.slice(-2)).toMatchObject([
    { type: 'dropped', at: 240 },
    { type: 'closed', by: 'network' },
  ]);
});

test('the server learns of a hang-up one latency later', async () => {
  const { clock, recorder, heard, written, read, run } = setUp({ latencyMs: 30 });
  const controller = new AbortController();
  clock.after(210, () => controller.abort());
  expect(await run(read(controller.signal))).toMatchObject({ name: 'AbortError' });
  expect([heard.length, written.length]).toEqual([1, 2]);
  expect(recorder.entries).toContainEqual({ type: 'closed', at: 240, exchange: 1, by: 'client' });
});

test('a request past the connection limit waits for a free one', async () => {
  const { recorder, http, run } = setUp({ latencyMs: 30, maxConnections: 2 });
  await run(Promise.all([1, 2, 3].map(() => http(GET).then(textOf))));
  expect(
    recorder.entries.filter((entry) => entry.type === 'sent' && entry.part === 'request').map(({ at }) => at),
  ).toEqual([0, 0, 560]);
});

test('a buffering proxy holds chunks until it is full, or the stream ends', async () => {
  const { heard, read, run } = setUp({ latencyMs: 30 }, { wrap: (host) => bufferingProxy(host, 15) });
  await run(read());
  expect(heard).toEqual([
    [360, '1😀\n2😀\n3😀\n'],
    [560, '4😀\n5😀\n'],
  ]);
});

test('tracked work resumes in the order of the calls, however it finishes, while time stands still', async () => {
  const clock = new VirtualClock();
  const resumed: string[] = [];
  clock.after(5, () => {
    void clock
      .track(new Promise((done) => setImmediate(() => setImmediate(done))))
      .then(() => resumed.push(`slow at ${clock.now()}`));
    void clock.track(Promise.resolve()).then(() => resumed.push(`quick at ${clock.now()}`));
  });
  clock.after(5, () => resumed.push('next timer'));
  await clock.runUntil(10);
  expect(resumed).toEqual(['slow at 5', 'quick at 5', 'next timer']);
});
