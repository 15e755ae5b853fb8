import fc from 'fast-check';
import { expect, test } from 'vitest';
import { METHODS } from '@/lib/protocol/mcp/methods';
import { REVISIONS } from '@/lib/protocol/mcp/revisions';
import type { Entry, Trace } from '@/lib/trace/format';
import { client, findingsOf, handshake, server, traceOf } from '@/test/logs';
import { CASES } from '@/test/rule-cases';
import { diagnose } from './diagnose';
import { readConversations } from './read-conversations';

// Random text seldom gets past a rule's first test, so these traces are the rules' own cases, joined and damaged.

const SEEDS = Object.values(CASES).flatMap(({ breaks, keeps }) => [
  ...Object.values(breaks).map(([steps]) => steps),
  ...Object.values(keeps),
]);
const LONGEST_MESSAGE = 600;

const oddValue = fc.oneof(
  fc.constantFrom<unknown>(
    undefined,
    null,
    0,
    1,
    -1,
    1e300,
    '',
    '\ud800',
    '__proto__',
    'x'.repeat(5000),
    true,
    [],
    [null],
    {},
  ),
  fc.constantFrom<unknown>(
    { toString: null },
    [{ toString: null }],
    'input_required',
    ...REVISIONS,
    ...METHODS.keys(),
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Puts `value` in place of one of the values anywhere in `json`. */
function spoil(json: object, choice: number, value: unknown): object {
  const places: [Record<string, unknown>, string][] = [];
  JSON.stringify(json, function (key, inner) {
    if (key !== '') places.push([this, key]);
    return inner;
  });
  const [holder, key] = places[choice % places.length] ?? [{}, ''];
  holder[key] = structuredClone(value);
  return json;
}

function damage(entries: Entry[], [where, how, choice, value]: [number, string, number, unknown]): void {
  const sent = entries.filter((entry) => entry.type === 'sent');
  const packet = sent[where % sent.length];
  if (!packet) return;
  const index = entries.indexOf(packet);
  if (how === 'drop') entries.splice(index, 1);
  else if (how === 'repeat') entries.splice(choice % entries.length, 0, { ...packet });
  else if (how === 'turn') Object.assign(packet, { from: packet.to, to: packet.from });
  else if (how === 'move') packet.exchange = choice % 4;
  else if (how === 'cut') Object.assign(packet, { text: packet.text.slice(0, choice % 80) });
  else
    Object.assign(packet, {
      text: packet.text.replace(/\{".*\}/, (text) => {
        try {
          const json = spoil(JSON.parse(text), choice, value);
          if (how === 'sum up') packet.gist = JSON.parse(JSON.stringify(json));
          return JSON.stringify(json);
        } catch {
          return text;
        }
      }),
    });
}

const damaged = fc
  .tuple(
    fc.array(fc.constantFrom(...SEEDS), { minLength: 1, maxLength: 3 }),
    fc.array(
      fc.tuple(
        fc.nat(),
        fc.constantFrom(
          'spoil',
          'spoil',
          'spoil',
          'spoil',
          'sum up',
          'drop',
          'repeat',
          'turn',
          'move',
          'cut',
        ),
        fc.nat(),
        oddValue,
      ),
      { maxLength: 6 },
    ),
  )
  .map(([steps, changes]): Trace => {
    const trace = traceOf(steps);
    for (const change of changes) damage(trace.entries, change);
    return trace;
  });

test('no trace crashes a rule, or gets a long message out of one', () => {
  fc.assert(
    fc.property(damaged, (trace) => {
      for (const { message, fix } of diagnose(readConversations(trace)).findings)
        expect(Math.max(message.length, fix.length), message).toBeLessThan(LONGEST_MESSAGE);
    }),
    { seed: 2026, numRuns: 2000 },
  );
});

test('a message nested without end is read as far as its envelope', () => {
  const deep = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;
  const call = `{"jsonrpc":"2.0","id":9007199254740993,"method":"tools/call","params":{"name":"a","arguments":{"a":${deep}}}}`;
  const hidden = `{"jsonrpc":"2.0","id":1e30,"method":"ping","params":${deep},"params":{}}`;
  expect(findingsOf([handshake(), client(call), client(hidden), server(deep)])).toMatchObject([
    { rule: 'stdio-framing', line: 6 },
  ]);
});
