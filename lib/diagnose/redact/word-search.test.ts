import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WordSearch } from './word-search';

const text = (minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom('a', 'b', 'c'), minLength, maxLength });

test('it finds what trying every word at every place finds', () => {
  fc.assert(
    fc.property(fc.uniqueArray(text(1, 5)), text(0, 40), (words, haystack) => {
      const found: [string, number][] = [];
      new WordSearch(words).search(haystack, (word, _, end) => found.push([word, end]));
      const longestFirst = words.toSorted((a, b) => b.length - a.length);
      const expected = [...haystack].flatMap((_, index) => {
        const word = longestFirst.find((candidate) => haystack.endsWith(candidate, index + 1));
        return word ? [[word, index + 1]] : [];
      });
      expect(found).toEqual(expected);
    }),
    { seed: 1, numRuns: 500 },
  );
});
