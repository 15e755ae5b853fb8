import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countDone, typeDraft, UNTOUCHED, type Entry } from '../exercises/progress';
import { readProgress, writeProgress } from '../exercises/progress-file';
import { filesWith, withOwnCode, withSolution, withStart } from './lab-draft';

const FILES = [
  { name: 'a.js', start: 'start a', solution: 'solved a' },
  { name: 'b.js', start: 'start b', solution: '' },
  { name: 'given.js', start: 'given' },
];
const MINE: Entry = { ...UNTOUCHED, draft: ['my a', ''] };

test('a draft replaces only the files that can be edited', () => {
  expect(filesWith(FILES, MINE)).toEqual({ 'a.js': 'my a', 'b.js': '', 'given.js': 'given' });
  expect(filesWith(FILES, { ...UNTOUCHED, draft: ['x', 'y', 'z'] })['given.js']).toBe('given');
  expect(filesWith(FILES, { ...UNTOUCHED, draft: ['x'] })['b.js']).toBe('start b');
});

test('after any presses of Solution and Reset, one press brings back the learner’s code', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(withSolution, withStart), { minLength: 1 }), (presses) => {
      const replaced = presses.reduce((entry, press) => press(FILES, entry), MINE);
      expect(replaced.draft).not.toEqual(MINE.draft);
      expect(withOwnCode(FILES, replaced)).toEqual(MINE);
    }),
    { seed: 1 },
  );
});

test('changes to the solution are the learner’s code too, and each version can be brought back', () => {
  const solution = withSolution(FILES, MINE);
  let entry = withStart(FILES, typeDraft(solution, ['solved a, changed', ''], solution));
  const seen = [1, 2].map(() => (entry = withOwnCode(FILES, entry)).draft?.[0]);
  expect(seen).toEqual(['solved a, changed', 'my a']);
});

test('text that is typed before the stored code appears sets that code aside', () => {
  expect(typeDraft(MINE, ['early', ''], UNTOUCHED)).toMatchObject({
    draft: ['early', ''],
    setAside: [MINE.draft],
  });
});

test('a lab survives export and import, and is not counted as a challenge', () => {
  const progress = new Map([['lab:first-tool', { ...withSolution(FILES, MINE), solved: true }]]);
  expect(readProgress(writeProgress(progress))).toEqual(progress);
  expect(countDone(progress)).toEqual({ lessons: 0, labs: 1, challenges: 0 });
});
