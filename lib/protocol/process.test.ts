import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isTooLarge, MAX_MESSAGE_BYTES } from './limits';
import { splitLines } from './process';

function linesOf(chunks: string[]) {
  const lines: string[] = [];
  chunks.forEach(splitLines((line) => lines.push(line)));
  return lines;
}

test('however the text is cut, each finished line that is not blank comes out once, whole', () => {
  const line = fc.string({ unit: fc.constantFrom('a', '{', '"', ' ', '\r', '\u2028', 'é', '😀') });
  fc.assert(
    fc.property(fc.array(line), line, fc.array(fc.nat()), (lines, unfinished, places) => {
      const text = [...lines, unfinished].join('\n');
      const cuts = [0, ...places.map((place) => place % (text.length + 1)).sort((a, b) => a - b)];
      const chunks = cuts.map((cut, index) => text.slice(cut, cuts[index + 1]));
      expect(linesOf(chunks)).toEqual(lines.filter((candidate) => /\S/.test(candidate)));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each(['x', ' '])(
  'of an endless line of %j it keeps just enough to be refused, and the next is unharmed',
  (char) => {
    const chunk = char.repeat(65_536);
    const [long, ...rest] = linesOf([...Array<string>(200).fill(chunk), 'end\nnext\n']);
    expect([isTooLarge(long), rest]).toEqual([true, ['next']]);
    expect(long.length).toBeLessThanOrEqual(MAX_MESSAGE_BYTES + chunk.length);
  },
);
