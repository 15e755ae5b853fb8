import { expect, test } from 'vitest';
import { readConversations } from '@/lib/diagnose/read-conversations';
import { judge } from '@/lib/diagnose/verdict';
import { chatAt } from '@/lib/trace/chat';
import { marksNamed, type History } from '@/lib/trace/history';
import { select } from '@/lib/trace/select';
import { play } from '@/test/play';
import { loadDemo } from '../registry';

const demo = await loadDemo('mcp-tasks');

const stepsOf = (history: History, client = 'app'): unknown[] =>
  marksNamed(history, 'step').flatMap(({ data }) => (data?.client === client ? [data.step] : []));
const cardAt = (history: History, ms = Infinity) =>
  chatAt(history, ['app'], ms).findLast(({ type }) => type === 'card');

test('the call is answered in one round trip, and its card runs until a poll brings the result', async () => {
  const { history } = await play(demo, { story: 'poll', knobs: { latencyMs: 100 } });
  expect(select(history, { replyTo: 'tools/call' })).toMatchObject([{ endAt: 200 }]);
  expect(cardAt(history, 200)).toMatchObject({ state: 'running' });
  expect(cardAt(history, 3000)).toMatchObject({ state: 'running', text: 'Test 3 of 6' });
  expect(cardAt(history)).toMatchObject({ state: 'done', text: 'All 6 tests passed.' });
});

test('when the network drops, a plain call repeats its work and a task does not', async () => {
  const { history } = await play(demo, { story: 'cut' });
  expect(stepsOf(history, 'plain')).toEqual([1, 2, 3, 4, 1, 2, 3, 4, 5, 6]);
  expect(stepsOf(history)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(cardAt(history)).toMatchObject({ state: 'done' });
});

test.each([
  ['tasks', [1, 2]],
  ['plain', [1, 1, 2]],
])('with a question in the middle, the steps of a %s app are %j', async (client, steps) => {
  const { history } = await play(demo, { story: 'question', knobs: { client } });
  expect(stepsOf(history)).toEqual(steps);
  expect(cardAt(history, 3000)).toMatchObject({ state: 'asking' });
  expect(cardAt(history, 4200)).toMatchObject({ state: 'running' });
  expect(cardAt(history)).toMatchObject({ text: 'The site is published.' });
});

test('Stop sends tasks/cancel, and no later test starts', async () => {
  const { history } = await play(demo, { story: 'cancel' });
  expect(select(history, { method: 'tasks/cancel' })).toHaveLength(1);
  expect(stepsOf(history)).toEqual([1, 2, 3, 4]);
  expect(cardAt(history)).toMatchObject({ state: 'cancelled' });
});

test.each([
  ['plain', 'optional', { result: { resultType: 'complete' } }],
  ['tasks', 'none', { result: { resultType: 'complete' } }],
  ['plain', 'required', { error: { code: -32021 } }],
  ['tasks', 'required', { result: { resultType: 'task' } }],
])('a %s app and a server whose support is %s get %j', async (client, server, json) => {
  const { history } = await play(demo, { story: 'fallback', knobs: { client, server } });
  expect(select(history, { replyTo: 'tools/call', json })).toHaveLength(1);
});

test.each([
  ['pass', 'completed', 'done', 'clean'],
  ['fail', 'completed', 'failed', 'failed'],
  ['crash', 'failed', 'failed', 'failed'],
])('tests that %s leave the task %s, the card %s and the log %s', async (ending, status, state, verdict) => {
  const { history, recording } = await play(demo, { story: 'failure', knobs: { ending } });
  expect(select(history, { replyTo: 'tasks/get', json: { result: { status } } })).toHaveLength(1);
  expect(cardAt(history)).toMatchObject({ state });
  expect(judge(readConversations(recording.trace)).verdict).toBe(verdict);
});
