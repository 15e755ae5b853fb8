import { expect, test } from 'vitest';
import { hasSeen } from '@/lib/trace/history';
import { select } from '@/lib/trace/select';
import { play } from '@/test/play';
import { loadDemo } from '../registry';

const demo = await loadDemo('instructions-and-links');
const LAST_ROW = '\n365,';

test.each(demo.revisions)(
  'in %s, the model syncs first only if it is given the instructions',
  async (revision) => {
    async function run(instructions: string) {
      const { heardBy, marks } = await play(demo, { revision, knobs: { instructions } });
      return [...heardBy('server').flatMap(({ params }) => params?.name ?? []), marks('chat').at(-1).text];
    }
    expect(await run('passed')).toEqual(['sync_stock', 'count_stock', 'We have 3 umbrellas.']);
    expect(await run('ignored')).toEqual(['count_stock', 'We have 12 umbrellas.']);
  },
);

test.each([
  ['link', false],
  ['text', true],
])('a report sent as %s reaches the host. Does it reach the model? %s', async (reportAs, expected) => {
  const { history } = await play(demo, { story: 'links', knobs: { reportAs } });
  expect(hasSeen(history, 'host', LAST_ROW, Infinity)).toBe(true);
  expect(hasSeen(history, 'model', LAST_ROW, Infinity)).toBe(expected);
});

test('a link that nobody opens is never read', async () => {
  const { history } = await play(demo, {
    inputs: [
      [0, 'export'],
      [1000, 'answer', '{"action":"decline"}'],
    ],
  });
  expect(select(history, { text: 'resource_link' })).toHaveLength(1);
  expect(select(history, { method: 'resources/read' })).toEqual([]);
});
