import { expect, test } from 'vitest';
import { loadDemo } from '@/demos/registry';
import { play } from '@/test/play';
import { stopAttemptsAt } from './stop-attempts';

const demo = await loadDemo('mcp-lifecycle');

test.each([
  ['nothing', ['exited', 'unneeded', 'unneeded']],
  ['stdin', ['ignored', 'killed', 'unneeded']],
  ['sigterm', ['ignored', 'ignored', 'killed']],
])('a server that ignores %s', async (ignores, attempts) => {
  const { history, recording } = await play(demo, { story: 'stubborn', knobs: { ignores } });
  expect(stopAttemptsAt(history, recording.steps[0].at)).toEqual(['waiting', 'ahead', 'ahead']);
  expect(stopAttemptsAt(history, recording.endMs)).toEqual(attempts);
});
