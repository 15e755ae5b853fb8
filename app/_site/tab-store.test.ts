import { afterEach, expect, test, vi } from 'vitest';
import { TabStore } from './tab-store';

afterEach(() => vi.unstubAllGlobals());

test('text stays in memory where storage is denied', () => {
  function deny() {
    throw new Error('Denied');
  }
  vi.stubGlobal('sessionStorage', { getItem: deny, setItem: deny });
  const store = new TabStore();
  expect(store.get('field')).toBeUndefined();
  store.set('field', 'mine');
  expect(store.get('field')).toBe('mine');
});
