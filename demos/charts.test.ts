import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import ChartView from '@/components/views/chart/chart-view';
import type { KnobValues } from '@/lib/sim/demo';
import type { Chart } from '@/lib/sim/views';
import { readHistory } from '@/lib/trace/history';
import { samplesShownAt, sumOf } from '@/lib/trace/samples';
import { play } from '@/test/play';
import { loadDemo, loadDemos } from './registry';

/** Plays a story, and gives each step's caption with the text that the chart shows beside it. */
async function watch(id: string, story: string, knobs: KnobValues = {}) {
  const demo = await loadDemo(id);
  const view = (demo.stories[story]?.views ?? demo.views).find(({ type }) => type === 'chart') as Chart;
  const { history, recording } = await play(demo, { story, knobs });
  return (step: string, offsetMs = 0) => {
    const { at, caption } = recording.steps.find((each) => each.id === step);
    const html = renderToStaticMarkup(createElement(ChartView, { history, view, cursorMs: at + offsetMs }));
    return { caption, chart: html.replace(/<[^>]*>/g, ' ').replace(/ +/g, ' ') };
  };
}

test.each([
  [3, {}],
  [2, { threshold: 2, timeoutMs: 100 }],
  [4, { threshold: 4, timeoutMs: 900 }],
  // Here each timeout falls at the very end of an interval.
  [3, { latencyMs: 100 }],
])('the chart has all %i timeouts when the breaker opens, and no sooner (%j)', async (timeouts, knobs) => {
  const seenAt = await watch('circuit-breaker', 'trip', knobs);
  expect(seenAt('open').caption).toContain(`After ${timeouts} timeouts`);
  expect(seenAt('open').chart).toContain(` ${timeouts} timed out`);
  expect(seenAt('open', -1).chart).toContain(` ${timeouts - 1} timed out`);
});

test('the chart has the call that each of the breaker’s other captions is about', async () => {
  const seenAt = await watch('circuit-breaker', 'trip');
  expect(seenAt('first').chart).toContain(' 1 answered');
  expect(seenAt('fall-back').chart).toContain('Stopped by the breaker 1 call ');
  expect(seenAt('reopened').chart).toContain(' 4 timed out');
  expect(seenAt('closed').chart).toContain(' 3 answered');
});

test('the chart has the replicas that join, and the failures that the caption quotes', async () => {
  const { caption, chart } = (await watch('load-balancer', 'rush'))('joined');
  expect(chart).toContain(' 6 healthy');
  expect(chart).toContain(/ \d+ failed/.exec(caption)[0]);
});

const CHART_STORIES = (await loadDemos()).flatMap((demo) =>
  Object.entries(demo.stories)
    .filter(([, { views = demo.views }]) => views.some(({ type }) => type === 'chart'))
    .map(([story]) => [demo.id, story, demo] as const),
);

test.each(CHART_STORIES)('in %s/%s, the chart shows nothing from the future', async (_id, story, demo) => {
  const { history, recording } = await play(demo, { story });
  const { trace, steps } = recording;
  expect(samplesShownAt(history, steps.at(-1).at)).not.toEqual([]);
  for (const ms of steps.flatMap(({ at }) => [at - 1, at, at + 1])) {
    const past = readHistory({ ...trace, entries: trace.entries.filter(({ at }) => at <= ms) });
    expect(samplesShownAt(history, ms)).toEqual(samplesShownAt(past, Infinity));
  }
});

test('the chart counts each outcome at its own moment, though several share an interval', async () => {
  const inputs = [0, 20, 40, 60].map((at): [number, string] => [at, 'call']);
  const { history } = await play(await loadDemo('circuit-breaker'), { inputs });
  const outcomes = history.marks.filter(({ name }) => name === 'outcome');
  const countAt = (ms) => sumOf(history, outcomes[0].data.outcome, ms);
  expect(outcomes.map(({ at }) => countAt(at - 1))).toEqual([0, 1, 2, 3]);
  expect(outcomes.map(({ at }) => countAt(at))).toEqual([1, 2, 3, 4]);
});
