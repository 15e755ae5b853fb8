import { expect, test } from 'vitest';
import { replayOf } from '@/lib/diagnose/story-maker/replay';
import { readHistory } from '@/lib/trace/history';
import { BUILDS } from '@/test/inspect';
import { storyOf } from '@/test/story';

const build = (how: string) => ({ method: 'tools/call', params: { name: 'build', arguments: { how } } });
const storyWith = (steps: object[]) =>
  storyOf(JSON.stringify({ title: 'Builds', steps: steps.map((step) => ({ ...step, caption: 'A step.' })) }));

const STEPS = [
  { send: build('finish') },
  { send: build('ask') },
  { answer: { action: 'decline' } },
  { send: build('refuse'), expect: 'tool-error' },
  { send: build('crash'), expect: 'error' },
  { send: build('hang'), until: { replyTo: 'tools/call' } },
  { cancel: true },
];

test('a story follows, answers and cancels tasks, and its trace gives the same steps back', async () => {
  const story = storyWith(STEPS);
  expect(await story.run(...BUILDS)).toMatchObject({ status: 0 });
  const { steps, trace } = story.figure();
  expect(steps.map(({ label }) => label)).toEqual([
    'result: completed',
    'result: input_required',
    'result: completed',
    'result: completed',
    'result: failed',
    'result: task',
    'result',
  ]);
  expect(steps[2]?.message.text).toContain('You chose decline.');
  expect(await story.run('--check', ...BUILDS)).toMatchObject({ status: 0 });
  expect(replayOf(readHistory(trace), [], 'mcp').steps).toEqual(STEPS);
});

test.each([
  ['crash', 'The disk is full.'],
  ['refuse', 'No such branch.'],
])('a task that is told to %s stops a story that does not expect it', async (how, words) => {
  const { status, stderr } = await storyWith([{ send: build(how) }]).run(...BUILDS);
  expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
});
