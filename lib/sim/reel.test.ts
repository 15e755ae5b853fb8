import { expect, test } from 'vitest';
import { TraceBuilder } from '@/lib/diagnose/import/trace-builder';
import { Reel } from './reel';

function reelOf(texts: string[]) {
  const builder = new TraceBuilder();
  texts.forEach((text, index) =>
    builder.send('client', { line: index + 1, time: index }, { part: 'data', stream: 'logged', text }),
  );
  return new Reel(builder.finish('test').trace);
}

const note = (index: number, params = {}) =>
  JSON.stringify({ jsonrpc: '2.0', method: `note/${index}`, params });

test('any moment of a long trace has a short excerpt, in which steps keep their numbers', () => {
  const reel = reelOf(Array.from({ length: 5000 }, (_, index) => note(index)));
  for (const ms of [0, 1, 399, 2500, 4998, 4999]) {
    const { trace, steps, excerpt, endMs } = reel.excerptAt(ms);
    expect(trace.entries.length).toBeLessThanOrEqual(1600);
    expect([excerpt.fromMs <= ms && ms <= excerpt.toMs, excerpt.stepCount, endMs]).toEqual([
      true,
      5000,
      4999,
    ]);
    expect(steps[ms - excerpt.stepsBefore].caption).toContain(`\`note/${ms}\``);
  }
});

test.each(['A', '\\', '"', '\u0001', 'é😀'])(
  'a huge string of %j is collapsed, and the message stays JSON',
  (unit) => {
    for (const lead of ['', 'x']) {
      const [{ text }] = reelOf([note(1, { data: lead + unit.repeat(1e6), after: 1 })]).excerptAt(0).trace
        .entries;
      expect(text.length).toBeLessThan(1000);
      expect(JSON.parse(text).params).toEqual({ data: expect.stringMatching(/MB collapsed$/), after: 1 });
    }
  },
);
