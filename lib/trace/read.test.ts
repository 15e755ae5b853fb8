import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadDemo, loadDemos } from '@/demos/registry';
import { Reel } from '@/lib/sim/reel';
import { play } from '@/test/play';
import { WRITERS } from './export/formats';
import { readTrace } from './read';

const { trace } = (await play(await loadDemo('mcp-session'))).recording;

test.each(await loadDemos())('it reads back what $id writes', async (demo) => {
  const written = WRITERS.trace((await play(demo)).recording);
  expect(WRITERS.trace({ trace: readTrace(written) })).toBe(written);
});

test.each([
  [{ format: 'har' }, /no "format"/],
  [{ version: 4 }, /version is 4/],
  [{ notes: { published: 'text' } }, /"notes"/],
  [{ version: 2, compared: trace }, /two names in "sides"/],
  [{ version: 2, sides: ['a', 'b'], compared: { ...trace, entries: [{}] } }, /second run.*entry 1/],
  [{ actors: [{ id: 'a' }] }, /"actors"/],
  [{ links: {} }, /"links"/],
  [{ links: [{ ...trace.links[0], protocol: 'smtp' }] }, /"links".*mcp, jsonrpc/],
  [{ links: [{ ...trace.links[0], from: 1 }] }, /"links"/],
  [{ entries: {} }, /"entries"/],
  [{ entries: [null] }, /entry 1, "type"/],
  [{ entries: trace.entries.toReversed() }, /entry \d+, "(at|id)"/],
  [{ actors: [] }, /entry \d+, "from"/],
])('it names what is wrong with %#', (change, message) => {
  expect(() => readTrace(JSON.stringify({ ...trace, ...change }))).toThrow(message);
});

test('whatever it accepts can be told and drawn', () => {
  const keys = [...new Set(trace.entries.flatMap(Object.keys))];
  const value = fc.oneof(
    fc.jsonValue(),
    fc.constantFrom(undefined, 'constructor', 'mark', 'data', 'call', 'response'),
  );
  fc.assert(
    fc.property(fc.nat(trace.entries.length - 1), fc.constantFrom(...keys), value, (index, key, changed) => {
      const text = JSON.stringify({
        ...trace,
        entries: trace.entries.with(index, { ...trace.entries[index], [key]: changed }),
      });
      let read;
      try {
        read = readTrace(text);
      } catch (error) {
        expect(error.message).toMatch(/^In entry \d+/);
        return;
      }
      expect(new Reel(read).excerptAt(0).steps).not.toEqual([]);
      expect(WRITERS.svg({ trace: read })).not.toMatch(/NaN/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
