import { expect, test } from 'vitest';
import { EditStore } from './edit-store';

function tab() {
  const items = new Map<string, string>();
  return { items, load: (name = 'editor') => new EditStore(() => name, items) };
}

test('an edit is still chosen after a reload, in its own editor only', () => {
  const { load } = tab();
  const store = load();
  store.type('Call', 'a');
  store.type('Call, edited', 'ab');
  expect(load().getState()).toEqual({ edits: { 'Call, edited': 'ab' }, chosen: 'Call, edited' });
  expect(load('other').getState().edits).toEqual({});
});

test('typing over the example before a stored edit appears keeps both texts', () => {
  const { load } = tab();
  load().type('Call', 'first');
  load().type('Call', 'second');
  expect(load().getState().edits).toEqual({ 'Call, edited': 'first', 'Call, edited 2': 'second' });
});

test.each(['{"cut', 'null', '{"edits":{"a":1}}'])('the stored value %s is ignored', (stored) => {
  const { items, load } = tab();
  items.set('wirewalk.edits.v1 editor', stored);
  expect(load().getState().edits).toEqual({});
});
