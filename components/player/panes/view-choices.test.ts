import { expect, test } from 'vitest';
import { loadDemo } from '@/demos/registry';
import { makePoster } from '@/lib/sim/poster';
import { viewChoices, viewsOfTypes } from './view-choices';

test('a run that dispatches SSE events can be shown as a stream, even if its story is not', async () => {
  const resume = await makePoster(await loadDemo('sse-stream'), { story: 'resume' });
  expect(viewChoices(resume).stream).toEqual([{ type: 'stream', actor: 'client' }]);
  expect(viewChoices(await makePoster(await loadDemo('conditional-poll'))).stream).toBeUndefined();
});

test('views are picked by type, and a strip can follow a pane but not take its place', async () => {
  const poster = await makePoster(await loadDemo('polling-race'));
  const meters = { type: 'meters', clients: ['short'] };
  const pick = (...types) =>
    viewsOfTypes({ ...poster, views: [...poster.views.slice(0, 1), meters] }, types).map(({ type }) => type);
  expect(pick('inspector', 'sequence', 'meters')).toEqual(['inspector', 'sequence', 'meters']);
  expect(() => pick('meters')).toThrow(/sequence/);
  expect(() => pick('sequence', 'hexagon')).toThrow(/hexagon/);
});
