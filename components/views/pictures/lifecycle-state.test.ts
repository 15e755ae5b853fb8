import { expect, test } from 'vitest';
import { loadDemo } from '@/demos/registry';
import { play } from '@/test/play';
import { connectionAt } from './lifecycle-state';

const demo = await loadDemo('mcp-lifecycle');

/** The state at each step, with the version if the server knows one. */
async function statesIn(story: string, knobs = {}) {
  const { history, recording } = await play(demo, { story, knobs });
  return recording.steps.map(({ at }) => {
    const { state, known } = connectionAt(history, at);
    return `${state} ${known?.version ?? ''}`.trim();
  });
}

test('a handshake passes every state, and the server remembers the client until the end', async () => {
  expect(await statesIn('phases')).toEqual([
    'asked 2025-11-25',
    'agreed 2025-11-25',
    'ready 2025-11-25',
    'ready 2025-11-25',
    'closed',
    'closed',
  ]);
});

test('with no handshake, the server knows the client only during a request', async () => {
  expect(await statesIn('visit')).toEqual(['ready 2026-07-28', 'ready', 'closed', 'closed']);
});

test('an expired session goes back to the start', async () => {
  expect((await statesIn('expiry')).slice(1)).toEqual([
    'ready',
    'started',
    'agreed 2025-11-25',
    'ready 2025-11-25',
  ]);
});

test('the second session has a new id', async () => {
  const { history, recording } = await play(demo, { story: 'expiry' });
  const ids = recording.steps.flatMap(({ at }) => connectionAt(history, at).known?.session ?? []);
  expect(new Set(ids).size).toBe(2);
});

test('the end of the handshake and the first call are separate moves', async () => {
  const { history, recording } = await play(demo, { story: 'phases' });
  expect(recording.steps.slice(2, 4).map(({ at }) => connectionAt(history, at))).toMatchObject([
    { from: 'agreed', state: 'ready' },
    { from: 'ready', method: 'tools/list' },
  ]);
});
