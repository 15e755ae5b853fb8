import { expect, test } from 'vitest';
import { historyOf, line, request, response, rpc, stdin, stdout } from '@/test/packets';
import { chatAt } from './chat';
import { messageIndex } from './pairs';

const call = (id, progressToken = id) => ({
  id,
  method: 'tools/call',
  params: { name: 'index', _meta: { progressToken } },
});
const report = (progressToken, progress) => ({
  method: 'notifications/progress',
  params: { progressToken, progress, total: 9 },
});
const cancel = (requestId, reason?) => ({ method: 'notifications/cancelled', params: { requestId, reason } });

/** How often `chatAt` looks at a message, in a run that repeats these packets. */
function readsOf(packetsOf, count) {
  const history = historyOf(Array.from({ length: count }, (_, id) => packetsOf(id)).flat());
  messageIndex(history);
  let reads = 0;
  for (const message of history.messages)
    for (const [key, value] of Object.entries(message))
      Object.defineProperty(message, key, { get: () => (reads++, value) });
  expect(chatAt(history, ['client'], Infinity)).toHaveLength(count);
  return reads;
}

test.each([
  ['on a pipe', (id) => [stdin(line(call(id))), stdout(line(report(id, 1)))]],
  ['on HTTP+SSE', (id) => [request(id, rpc(call(id))), response(id, '', 202)]],
])('ten times as many calls %s are ten times the work', (_transport, packetsOf) => {
  expect(readsOf(packetsOf, 500)).toBeLessThan(11 * readsOf(packetsOf, 50));
});

test('a notification is about the latest call with its id or token', () => {
  const history = historyOf([
    stdin(line(call(1, 'token'))),
    stdout(line(report('token', 2))),
    stdin(line(call(1, 'token'))),
    stdout(line(report('token', 5))),
    stdin(line(cancel(1))),
  ]);
  expect(chatAt(history, ['client'], Infinity)).toMatchObject([
    { state: 'running', progress: { done: 2 } },
    { state: 'cancelled', progress: { done: 5 } },
  ]);
});

test.each([
  ['No response within 2000 ms', 'No response within 2000 ms'],
  ['The request was cancelled.', ''],
  [undefined, ''],
  [{ odd: true }, ''],
])('a call that was cancelled with the reason %j shows “%s”', (reason, text) => {
  const history = historyOf([stdin(line(call(1))), stdin(line(cancel(1, reason)))]);
  expect(chatAt(history, ['client'], Infinity)).toMatchObject([{ state: 'cancelled', text }]);
});

test('two clients that use the same token each see their own progress', () => {
  const history = historyOf([
    stdin(line(call(1))),
    { ...stdin(line(call(1))), from: 'other', exchange: 99 },
    stdout(line(report(1, 2))),
    { ...stdout(line(report(1, 7))), to: 'other', exchange: 99 },
  ]);
  const cards = chatAt(history, ['client', 'other'], Infinity);
  expect(cards.map(({ progress }) => progress.done)).toEqual([2, 7]);
});
