import { expect, test } from 'vitest';
import { loadDemo } from '@/demos/registry';
import { play } from '@/test/play';
import { capabilitiesAt } from './capability-lists';

const demo = await loadDemo('mcp-lifecycle');

test('each error belongs to the capability that was not listed', async () => {
  const { history } = await play(demo, { story: 'capabilities' });
  expect(capabilitiesAt(history, 0)).toEqual({ errors: new Map() });
  expect(capabilitiesAt(history, Infinity)).toEqual({
    client: [],
    server: ['tools'],
    errors: new Map([
      ['prompts', -32601],
      ['elicitation', -32021],
    ]),
  });
});

test.each(['2025-11-25', '2026-07-28'])('both lists are read in %s', async (revision) => {
  const knobs = { prompts: 'yes', elicitation: 'yes' };
  const { history } = await play(demo, { story: 'capabilities', revision, knobs });
  expect(capabilitiesAt(history, Infinity)).toEqual({
    client: ['elicitation'],
    server: ['tools', 'prompts'],
    errors: new Map(),
  });
});
