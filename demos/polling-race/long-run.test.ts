// @module-tag full
import { describe, expect, test } from 'vitest';
import type { Demo, Input, KnobValues } from '@/lib/sim/demo';
import { planRun, startAfresh } from '@/lib/sim/run';
import type { Recording } from '@/lib/sim/recording';
import { Simulation } from '@/lib/sim/simulation';
import { WRITERS } from '@/lib/trace/export/formats';
import { forget, MAX_BACKLOG } from '@/lib/trace/forget';
import { readHistory, stateAt } from '@/lib/trace/history';
import { measure } from '@/lib/trace/measures';
import { readTrace } from '@/lib/trace/read';
import { Feed } from '@/mocks/feed';
import { switchOn } from '@/test/inputs';
import { loadDemo } from '../registry';

const pollingRace = await loadDemo('polling-race');
const restVsSse = await loadDemo('rest-vs-sse');

const MINUTE = 60_000;
const ALL = switchOn(0, 'short', 'long', 'sse', 'auto');

function readings({ trace }: Recording, ms: number) {
  const history = readHistory(trace);
  return [stateAt(history, ms), ...trace.actors.map(({ id }) => measure(history, id, ms))];
}

/** As the player does it: a little at a time, dropping what lies behind the cursor. */
async function roll(simulation: Simulation, untilMs: number, fromMs = 0) {
  const recordings: Recording[] = [];
  for (let ms = fromMs; ms < untilMs; ms += MINUTE / 2) {
    simulation.forgetBefore(ms);
    recordings.push(await simulation.record(ms + MINUTE / 2));
  }
  return recordings;
}

describe.each<[string, Demo, KnobValues, Input[], number]>([
  ['as it starts', pollingRace, {}, ALL, 15],
  [
    'with jitter and cuts',
    pollingRace,
    { intervalMs: 500, timeoutMs: 1000, jitterMs: 100 },
    [...ALL, { at: 61_000, action: 'cut' }],
    5,
  ],
  ['while polls pile up', pollingRace, { intervalMs: 500, workMs: 1000, timer: 'beat' }, ALL, 6],
  [
    'with a client that comes back late',
    pollingRace,
    { intervalMs: 500 },
    [...switchOn(0, 'short', 'auto'), { at: 5 * MINUTE, action: 'long', value: 'on' }],
    10,
  ],
  ['of REST against SSE', restVsSse, { intervalMs: 500 }, switchOn(0, 'poll', 'stream'), 6],
])('a long race %s', (_name, demo, knobs, inputs, minutes) => {
  test('drops history, and its buttons and meters read as if it had kept it all', async () => {
    const run = planRun(demo, { knobs, inputs });
    const whole = await new Simulation(demo, run).record(minutes * MINUTE);
    const rolled = (await roll(new Simulation(demo, run), minutes * MINUTE)).filter(({ rolling }) => rolling);
    expect(whole.rolling).toBeUndefined();
    expect(new Set(rolled.map(({ rolling }) => rolling?.fromMs)).size).toBeGreaterThan(1);
    for (const recording of rolled) {
      for (const ms of [recording.rolling.fromMs, recording.endMs - 7777, recording.endMs])
        expect(readings(recording, ms)).toEqual(readings(whole, ms));
      expect(recording.steps[0]?.at).toBeGreaterThanOrEqual(recording.rolling.fromMs);
    }
    const { trace } = rolled[rolled.length - 1];
    expect(trace.entries.length).toBeLessThan(3000);
    expect(readTrace(JSON.stringify(trace)).entries).toHaveLength(trace.entries.length);
  }, 30_000);
});

test('an act at the end of a long race gives what a replay from its start gives', async () => {
  const first = planRun(pollingRace, { knobs: { intervalMs: 500 }, inputs: ALL });
  const simulation = new Simulation(pollingRace, first);
  await roll(simulation, 4 * MINUTE);
  const run = { ...first, inputs: [...ALL, { at: 4 * MINUTE + 1, action: 'burst' }] };
  simulation.goOnAs(run);
  const live = await simulation.record(4 * MINUTE + 50);
  const replayed = await new Simulation(pollingRace, run).record();
  const since = ({ trace }: Recording) =>
    trace.entries.filter(({ at }) => at > 4 * MINUTE && at <= live.endMs);
  expect(live.endMs).toBe(4 * MINUTE + 50);
  expect(since(live)).toEqual(since(replayed));
  expect(live.rolling?.due.length).toBeGreaterThan(0);
  expect(replayed.trace.entries).toEqual(expect.arrayContaining(live.rolling.due));
}, 30_000);

test('a link to a moment past the size of a trace opens there', async () => {
  const run = planRun(pollingRace, {
    knobs: { intervalMs: 500, timeoutMs: 1000, latencyMs: 10 },
    inputs: ALL,
  });
  const recording = await new Simulation(pollingRace, run).record(31 * MINUTE);
  expect(recording).toMatchObject({ ending: 'more', endMs: 31 * MINUTE });
  expect(recording.trace.entries.length).toBeLessThan(3000);
  const history = readHistory(recording.trace);
  expect(measure(history, 'short', recording.endMs).requests).toBe((31 * MINUTE) / 500 + 1);
  expect(startAfresh(pollingRace, stateAt(history, recording.endMs))).toEqual(expect.arrayContaining(ALL));
}, 60_000);

test('delays stay known when a client comes back to a full backlog as history is dropped', async () => {
  const bursts = Array.from({ length: 260 }, (_, index) => ({ at: 1 + index * 500, action: 'burst' }));
  const inputs = [...bursts, { at: 125_000, action: 'short', value: 'on' }].sort((a, b) => a.at - b.at);
  const run = planRun(pollingRace, { knobs: { latencyMs: 500 }, inputs });
  const whole = await new Simulation(pollingRace, run).record();
  const cut = { ...whole, trace: { ...whole.trace, entries: forget(whole.trace, 125_900) } };
  expect(readings(cut, whole.endMs)).toEqual(readings(whole, whole.endMs));
  expect(measure(readHistory(cut.trace), 'short', whole.endMs).meanDelayMs).toBeGreaterThan(0);

  const [first] = WRITERS.mermaid({ trace: cut.trace })
    .split('\n')
    .slice(1 + cut.trace.actors.length);
  expect(first).toContain('earlier history has been dropped');
});

test('calling off hours of queued polls does not end the run', async () => {
  const offAt = 200 * MINUTE;
  const run = planRun(pollingRace, {
    knobs: { intervalMs: 500, workMs: 5000, timer: 'beat' },
    inputs: [...switchOn(0, 'short'), { at: offAt, action: 'short', value: 'off' }],
  });
  const recording = await new Simulation(pollingRace, run).record(offAt);
  expect(recording.ending).toBe('more');
  expect(measure(readHistory(recording.trace), 'short', recording.endMs).queued).toBe(0);
});

test('a fresh start with every switch off does not play the script', () => {
  expect(startAfresh(restVsSse, {}).map(({ value }) => value)).toEqual(['off', 'off']);
});

test('the marks that are kept cover all that the feed can hand a client', () => {
  const feed = new Feed();
  while (feed.lastId < 2 * MAX_BACKLOG) feed.publish('{}');
  expect(feed.next(0)?.id).toBeGreaterThan(MAX_BACKLOG);
});
