import { expect, test } from 'vitest';
import { readResult } from './read-result';

const trace = { format: 'wirewalk-trace', version: 1, actors: [], entries: [] };
const good = {
  runs: [{ name: 'One', endMs: 0, trace }],
  verdicts: [{ text: 'A goal', miss: { why: 'No.', at: 1 } }],
};

test('a result comes through unchanged', () => {
  expect(readResult(JSON.stringify(good))).toEqual(good);
});

test.each([
  null,
  { ...good, runs: {} },
  { ...good, verdicts: [{ text: { html: 'x' } }] },
  { ...good, problem: { message: 'x', line: 'one' } },
  { ...good, runs: [{ name: 'One', endMs: 0, trace: { ...trace, entries: [{ type: 'sent' }] } }] },
])('a result that the page could not show is refused: %#', (result) => {
  expect(() => readResult(JSON.stringify(result))).toThrow();
});
