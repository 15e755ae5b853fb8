import { describe, expect, test } from 'vitest';
import { peakOf, seriesOf, sumOf } from '@/lib/trace/samples';
import { play } from '@/test/play';
import { loadDemo } from '../registry';

const rateLimit = await loadDemo('rate-limit');

describe.each(rateLimit.revisions)('in %s', (revision) => {
  test('a burst drains the bucket, gets no more than its size and refill, and it fills again', async () => {
    const { history } = await play(rateLimit, { revision });
    const tokens = seriesOf(history, 'tokens');
    expect([Math.min(...tokens), tokens.at(-1)]).toEqual([0, 20]);
    expect(sumOf(history, 'served')).toBeGreaterThan(45);
    expect(sumOf(history, 'served')).toBeLessThanOrEqual(20 + 10 * 3);
    expect(sumOf(history, 'served') + sumOf(history, 'refused')).toBe(90);
  });

  test('a client that gets 429 waits as long as Retry-After says, and is served', async () => {
    const { history, wire } = await play(rateLimit, { revision });
    const [refusal, again] = history.messages.slice(wire.findIndex((label) => label.startsWith('429')));
    expect(refusal).toMatchObject({ head: { status: 429, headers: { 'Retry-After': '1' } }, text: '' });
    expect(again.at - refusal.endAt).toBe(1000);
    expect(wire.at(-1)).toMatch(/^result/);
  });

  test('with a bucket each, only the busy caller is refused', async () => {
    const { history, wire, recording } = await play(rateLimit, { revision, knobs: { buckets: 'each' } });
    expect(recording.steps.at(-1)?.caption).toContain('got straight in');
    expect(wire.join()).not.toContain('429');
    expect(sumOf(history, 'refused')).toBeGreaterThan(0);
  });

  test('a full queue refuses, and a longer one trades refusals for waiting', async () => {
    const short = await play(rateLimit, { story: 'queue', revision });
    const long = (await play(rateLimit, { story: 'queue', revision, knobs: { places: 100 } })).history;
    expect(peakOf(short.history, 'waiting')).toBeLessThanOrEqual(10);
    expect(short.wire).toContain('503 Service Unavailable');
    expect(sumOf(long, 'refused')).toBe(0);
    expect(peakOf(long, 'wait95')).toBeGreaterThan(4 * peakOf(short.history, 'wait95'));
    expect(peakOf(long, 'served')).toBe(peakOf(short.history, 'served'));
  });
});

test.each([
  [{ capacity: 1, refill: 50 }, false, 'is refused. ', 'was refused at first.'],
  [{}, true, 'is refused too. ', 'was also refused at first.'],
])(
  'with %j, captions say "too" only if the busy caller was refused',
  async (knobs, busyRefused, ...words) => {
    const { history, recording } = await play(rateLimit, { knobs });
    expect(sumOf(history, 'refused') > 0).toBe(busyRefused);
    expect(['refused', 'end'].map((id) => recording.steps.find((step) => step.id === id)?.caption)).toEqual(
      words.map((each) => expect.stringContaining(each)),
    );
  },
);

test('the flood is 10,000 requests, in a small trace', async () => {
  const { history } = await play(rateLimit, { story: 'flood' });
  expect(sumOf(history, 'served') + sumOf(history, 'refused')).toBe(10_000);
  expect(history.messages.length).toBeLessThan(60);
});

test('a run sends only so many floods', { tags: ['full'] }, async () => {
  const inputs = [0, 1, 2, 3].map((nth): [number, string] => [nth * 25_000, 'burst']);
  const { history, marks } = await play(rateLimit, { story: 'flood', inputs });
  expect(sumOf(history, 'served') + sumOf(history, 'refused')).toBe(30_000);
  expect(marks('event').at(-1)?.text).toMatch(/reset/);
});
