import { createElement, type ComponentType } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import Breaker from '@/components/views/pictures/breaker';
import Limiter from '@/components/views/pictures/limiter';
import Placement from '@/components/views/pictures/placement';
import ReadCosts from '@/components/views/pictures/read-costs';
import RepeatedLines from '@/components/views/pictures/repeated-lines';
import TracksView from '@/components/views/waterfall/tracks-view';
import type { KnobValues } from '@/lib/sim/demo';
import { play } from '@/test/play';
import { loadDemo } from './registry';

/** Plays a story, and gives the text of its first view that isn't a sequence diagram, at any step. */
async function watch(Picture: ComponentType<never>, id: string, story: string, knobs: KnobValues = {}) {
  const demo = await loadDemo(id);
  const view = (demo.stories[story].views ?? demo.views).find(({ type }) => type !== 'sequence');
  const { history, recording } = await play(demo, { story, knobs });
  return (step: string) => {
    const cursorMs = recording.steps.find((each) => each.id === step).at;
    const html = renderToStaticMarkup(createElement(Picture, { history, view, cursorMs }));
    return html.replace(/<[^>]*>/g, ' ').replace(/ +/g, ' ');
  };
}

test('the breaker shows its state, and what became of each call', async () => {
  const textAt = await watch(Breaker, 'circuit-breaker', 'trip');
  expect(textAt('open')).toMatch(/is open.* 2 answered 3 timed out 0 stopped/);
  expect(textAt('fall-back')).toMatch(/Latest: 40 ms.* 1 stopped/);
  expect(textAt('half-open')).toContain('is half-open');
  expect(textAt('closed')).toContain('is closed');
  const without = await watch(Breaker, 'circuit-breaker', 'trip', { breaker: 'off' });
  expect(without('end')).toMatch(/no breaker.* 0 stopped/);
});

test('the bucket empties and fills again, and the queue fills up', async () => {
  const bucketAt = await watch(Limiter, 'rate-limit', 'bucket');
  expect(bucketAt('begin')).toContain('polite client hasn’t called yet');
  expect(bucketAt('full')).toContain(' 0 of 20 tokens');
  expect(bucketAt('refused')).toContain('polite client was refused with 429');
  expect(bucketAt('end')).toMatch(/20 of 20 tokens.*was refused, then served/);
  expect((await watch(Limiter, 'rate-limit', 'queue'))('refused')).toMatch(
    /10 of 10 places.*refused with 503/,
  );
});

test('the file marks the line that a retry repeated', async () => {
  const textAt = await watch(RepeatedLines, 'retries', 'twice');
  expect(textAt('lost')).not.toContain('Duplicate');
  expect(textAt('result')).toMatch(/2 Order one tide gauge. Duplicate/);
});

test('the advice gives reasons only for the places that are needed', async () => {
  const textAt = await watch(Placement, 'hybrid-routing', 'advice', { secret: 'no' });
  expect(textAt('advised')).toMatch(/Run it locally.*user’s files.*own server Nothing needs to run here/);
});

test('the race stops each clock when its call ends', async () => {
  const textAt = await watch(TracksView, 'local-vs-remote', 'cold');
  expect(textAt('checked')).not.toContain('Winner');
  expect(textAt('spawned')).toMatch(/Local, cold 400 ms.*Remote, cold Winner 297 ms/);
});

test.each([
  [10, 'Remote'],
  [60, 'Remote'],
  [70, 'Local'],
])('with a delay of %i ms, %s wins the cold call and Local wins the warm one', async (latencyMs, winner) => {
  const textAt = await watch(TracksView, 'local-vs-remote', 'warm', { latencyMs });
  expect(textAt('finish').match(/\w+, \w+(?= Winner)/g)).toEqual([`${winner}, cold`, 'Local, warm']);
});

test('the costs leave out a way of reading until it has been measured', async () => {
  const textAt = await watch(ReadCosts, 'caching', 'batch');
  expect(textAt('parallel')).not.toContain('batch');
  expect(textAt('batch')).toContain('In one batch 1 HTTP request Time 80 ms');
});
