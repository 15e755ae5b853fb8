import { expect, test } from 'vitest';
import { loadDemo } from '@/demos/registry';
import { offersActions } from './guided';
import { makePoster } from './poster';

test('a figure offers actions if it features a control, or has a text box or a puzzle', async () => {
  const poster = await makePoster(await loadDemo('conditional-poll'));
  const plain = { ...poster, demo: { ...poster.demo, featured: [] }, views: [{ type: 'sequence' }] };
  const chat = { type: 'chat', title: 'Chat', clients: ['client'] };
  expect(offersActions(plain)).toBe(false);
  expect(offersActions({ ...plain, views: [chat] })).toBe(false);
  expect(offersActions({ ...plain, views: [{ ...chat, ask: { action: 'ask', example: 'Hi' } }] })).toBe(true);
  expect(offersActions({ ...plain, demo: { ...plain.demo, featured: ['publish'] } })).toBe(true);
  expect(offersActions(await makePoster(await loadDemo('fault-lab'), { asPuzzle: true }))).toBe(true);
});

test('a dialog counts only in a story that opens one', async () => {
  async function offers(story) {
    const poster = await makePoster(await loadDemo('mcp-primitives'), { story });
    return offersActions({ ...poster, demo: { ...poster.demo, featured: [] }, views: [] });
  }
  expect(await offers('elicitation')).toBe(true);
  expect(await offers('resources')).toBe(false);
});
