import { describe, expect, test } from 'vitest';
import { LAST_LEGACY } from '@/lib/protocol/mcp/revisions';
import { makePoster } from '@/lib/sim/poster';
import { readHistory } from '@/lib/trace/history';
import { peakOf, sumOf } from '@/lib/trace/samples';
import { play } from '@/test/play';
import { loadDemo } from '../registry';
import { LINE } from './lost-reply';
import { POLICIES } from './storm';

const retries = await loadDemo('retries');

describe.each(retries.revisions)('in %s', (revision) => {
  test.each([1, 2, 3])(
    'jitter lowers the peak of retries, and backoff alone does not (seed %i)',
    async (seed) => {
      const { history } = await play(retries, { revision, seed, knobs: { clients: 50 } });
      expect([peakOf(history, 'fixedRetry'), peakOf(history, 'doublingRetry')]).toEqual([50, 50]);
      expect(peakOf(history, 'jitterRetry')).toBeLessThan(30);
    },
  );

  test('backoff spends fewer retries on the outage, and outlasts one that a fixed wait does not', async () => {
    const { history } = await play(retries, { revision, knobs: { outageMs: 4000 } });
    expect(sumOf(history, 'doublingRetry', 4000)).toBeLessThan(sumOf(history, 'fixedRetry', 4000));
    expect([sumOf(history, 'fixedLost'), sumOf(history, 'doublingLost')]).toEqual([20, 0]);
  });

  test('a short timeout fails a healthy server, and a long one needs no retry', async () => {
    const run = async (timeoutMs: number): Promise<number[]> => {
      const { history } = await play(retries, { story: 'timeouts', revision, knobs: { timeoutMs } });
      return ['fixedServed', 'fixedRetry'].map((key) => sumOf(history, key));
    };
    expect(await run(100)).toEqual([0, 140]);
    expect(await run(2000)).toEqual([20, 0]);
  });

  test.each([
    ['append', 'all', 2, 2],
    ['write', 'all', 2, 1],
    ['append', 'hinted', 1, 1],
    ['write', 'hinted', 2, 1],
  ])('%s, retrying %s, is sent %i times and leaves %i lines', async (action, retrying, sent, lines) => {
    const { wire, marks } = await play(retries, {
      story: 'twice',
      revision,
      knobs: { retrying },
      inputs: [[0, action]],
    });
    expect(wire.filter((label) => label.startsWith('tools/call'))).toHaveLength(sent);
    expect(marks('file').at(-1)?.text).toBe(Array(lines).fill(LINE).join('\n'));
  });

  test('only a silent server is given up for dead', async () => {
    const silenced = await play(retries, { story: 'heartbeat', revision });
    const well = await play(retries, {
      story: 'heartbeat',
      revision,
      inputs: [[0, 'watch', 'on']],
      untilMs: 90_000,
    });
    expect([silenced.marks('presumed').length, well.marks('presumed').length]).toEqual([1, 0]);
  });
});

test('the heartbeat is `ping` in the legacy era, and a comment in the modern one', async () => {
  const legacy = await play(retries, { story: 'heartbeat', revision: LAST_LEGACY });
  expect(
    legacy
      .heardBy('client')
      .slice(1)
      .map(({ result }) => result),
  ).toEqual([{}, {}]);
  const modern = await play(retries, { story: 'heartbeat' });
  expect(modern.heardBy('client')[0].error.code).toBe(-32601);
  expect(modern.wire).toContain(': keep-alive');
});

test.each([
  [100, /60 clients gave up/],
  [2000, /nobody had to retry/],
])('with no outage and a timeout of %i ms, the caption says %s', async (timeoutMs, caption) => {
  const { recording } = await play(retries, { knobs: { outageMs: 0, timeoutMs } });
  expect(recording.steps.at(-1)?.caption).toMatch(caption);
});

test('the prediction is two lines', async () => {
  const { check } = await makePoster(retries, { story: 'twice' });
  expect(check?.options[check.answer]).toBe('Two');
});

test('the stampede is over 10,000 requests, in a small trace, and every call ends', async () => {
  const { history } = await play(retries, { story: 'stampede' });
  const total = (...keys: string[]): number =>
    POLICIES.flatMap((policy) => keys.map((key) => sumOf(history, policy + key))).reduce((a, b) => a + b);
  expect(total('First', 'Retry')).toBeGreaterThanOrEqual(10_000);
  expect(total('Served', 'Lost')).toBe(total('First'));
  expect(history.messages.length).toBeLessThan(60);
});

test('the heartbeat story ends with no message half sent, in either revision', async () => {
  const { recording } = await makePoster(retries, { story: 'heartbeat' });
  const last = recording.steps.at(-1);
  expect(last.id).toBe('presumed');
  for (const trace of [recording.trace, recording.compared])
    expect(readHistory(trace).messages.filter(({ at, endAt }) => at <= last.at && endAt > last.at)).toEqual(
      [],
    );
});
