import { expect, test } from 'vitest';
import { Reel } from '@/lib/sim/reel';
import type { Entry, Trace } from '@/lib/trace/format';
import { arrivalOf, CLOSING, sessionOf, TICKETS } from '@/test/captioned-trace';
import { messageInFocus } from '../playback/focus';
import { Playback } from '../playback/playback';
import { fileSource, traceSource } from './trace-source';

function open() {
  const entries = Array.from({ length: 5000 }, (_, id): Entry[] => [
    { type: 'sent', at: id * 10, id, exchange: id, from: 'a', to: 'b', part: 'signal', text: `${id}` },
    { type: 'delivered', at: id * 10, id },
  ]).flat();
  const reel = new Reel({ format: 'wirewalk-trace', version: 1, actors: [], entries });
  const playback = new Playback(traceSource(reel.start(''), (ms) => reel.excerptAt(ms)));
  const seen: (number | undefined)[] = [];
  playback.subscribe(() => seen.push(messageInFocus(playback.getState())?.id));
  return { playback, seen, settled: () => new Promise(setImmediate) };
}

test('a drag over a long trace ends where it was let go, and never shows an empty picture', async () => {
  const { playback, seen, settled } = open();
  for (const ms of [30_000, 20_000, 100]) playback.seek(ms);
  await settled();
  expect([...new Set(seen)]).toEqual([4999, 3000, 10]);
  expect(playback.getState()).toMatchObject({ cursorMs: 100, soughtMs: undefined });
});

test('a jump keeps its pick, and one that is taken back leaves the cursor where it was', async () => {
  const { playback, settled } = open();
  playback.jumpTo(1000, 99);
  await settled();
  expect(messageInFocus(playback.getState())?.id).toBe(99);
  playback.seek(40_000);
  playback.seek(1010);
  await settled();
  expect(messageInFocus(playback.getState())?.id).toBe(101);
});

test('steps count from where the cursor is heading, while the excerpt has yet to come', async () => {
  const { playback, settled } = open();
  playback.seek(0);
  for (let step = 0; step < 500; step++) playback.stepForward();
  playback.stepBack();
  await settled();
  expect(messageInFocus(playback.getState())?.id).toBe(499);
});

test('a captioned trace opens as a guided figure on its first step, and steps by its captions', () => {
  const playback = new Playback(fileSource({ trace: TICKETS, story: CLOSING }, 'Untitled'));
  expect(playback.getState().poster).toMatchObject({
    title: CLOSING.title,
    question: CLOSING.question,
    views: [{ type: 'sequence' }],
  });
  const seen = [];
  for (; playback.nextStepMs !== undefined; playback.stepForward())
    seen.push(messageInFocus(playback.getState())?.id);
  expect(seen).toEqual([3, 4]);
  expect(playback.getState().recording.steps.map(({ inspect }) => inspect)).toEqual([false, false, true]);
});

test('each arrow of a captioned trace takes long enough to see, and neither an hour’s wait nor a flood is sat through', () => {
  const { pace, history } = new Playback(fileSource({ trace: TICKETS, story: CLOSING }, '')).getState();
  for (const { at, endAt } of history.messages.slice(1))
    expect(pace.positionOf(endAt) - pace.positionOf(at)).toBeGreaterThan(300);
  expect(pace.length).toBeLessThan(8000);

  const flood = sessionOf(Array.from({ length: 5000 }, () => ['server', { method: 'tick' }]));
  const steps = [2, 5001].map((id) => ({ id: `${id}`, at: arrivalOf(flood, id), message: id, caption: '' }));
  const long = new Playback(fileSource({ trace: flood, story: { title: 'Ticks', steps } }, ''));
  expect(long.getState().pace.length).toBeLessThan(8000);
  expect([long.nextStepMs, long.getState().recording.excerpt?.stepCount]).toEqual([steps[1].at, 2]);
});

test('a trace with no captions opens on its last message, unless its server then crashed', () => {
  const opening = (trace: Trace) => messageInFocus(new Playback(fileSource({ trace }, '')).getState())?.id;
  expect(opening(TICKETS)).toBe(6);
  expect(opening(JSON.parse(JSON.stringify(TICKETS).replace('exit 0', 'exit 1')))).toBe(7);
});
