import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchPath } from '@/test/scratch';
import { PLACEHOLDER, placeSite } from './place-site.mjs';

function place(content: string | Buffer, base: string, name = 'index.html') {
  const [from, to] = [scratchPath('from'), scratchPath('to')];
  mkdirSync(from);
  writeFileSync(join(from, name), content);
  return { spots: placeSite(from, to, base), bytes: readFileSync(join(to, name)) };
}

test('it replaces the path, and gives its places in bytes', () => {
  const { spots, bytes } = place(`é${PLACEHOLDER}/a ${PLACEHOLDER}/b`, '/docs');
  expect([String(bytes), spots]).toEqual(['é/docs/a /docs/b', { 'index.html': [2, 10] }]);
});

test('a path that is split between two scripts is found, wherever the split is', () => {
  const script = (text: string) => `<script>self.__next_f.push([1,"${text}"])</script>`;
  for (let at = 1; at < PLACEHOLDER.length; at++) {
    const page = script(`a ${PLACEHOLDER.slice(0, at)}`) + script(`${PLACEHOLDER.slice(at)}/b`);
    expect(String(place(page, '/docs').bytes)).toBe(script('a /docs/b'));
  }
});

test('a file that is not text is left as it is', () => {
  const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  expect(place(bytes, '')).toEqual({ spots: {}, bytes });
});

test.each([encodeURIComponent(PLACEHOLDER), `1f:T40,see ${PLACEHOLDER}/learn/`])(
  '%s stops the build',
  (text) => {
    expect(() => place(text, '', 'index.txt')).toThrow(/index.txt has the base path/);
  },
);
