import type { Store } from './core/ports';

export interface Verdict {
  clause: string;
  kept: boolean;
}

// #region contract
/** What the core may rely on from any store. Give it an empty one. */
export async function* checkContract(store: Store): AsyncIterable<Verdict> {
  const first = { name: 'a-b', template: 'First' };
  const awkward = { name: 'a', template: `It's "naïve"; \\ $1\n--` };
  const second = { name: 'a-b', template: 'Second' };

  yield verdict('finds nothing for an unknown name', await store.get('a-b'), undefined);

  await store.put(first);
  await store.put(awkward);
  yield verdict('gives back exactly what was saved', await store.get('a'), awkward);

  await store.put(second);
  yield verdict('replaces a prompt of the same name', await store.get('a-b'), second);

  yield verdict('lists each prompt once, sorted by name', await store.all(), [awkward, second]);
}
// #endregion

function verdict(clause: string, found: unknown, expected: unknown): Verdict {
  const show = (value: unknown): string => JSON.stringify(value, ['name', 'template']);
  return { clause, kept: show(found) === show(expected) };
}
