import type { Range } from '../ui/marked-text';
import { WORD } from './search-index';

export interface Marked {
  text: string;
  ranges: Range[];
}

const SNIPPET_CHARS = 170;
/** A phone shows about 90 characters, and the match must be among them. */
const LEAD_CHARS = 30;
const NEAR_CHARS = 50;

/**
 * Marks each of `words` in `text`. Neighbours with one character between them, as in `tools/call`, share a
 * mark, and an error code's mark takes in its sign.
 */
export function markWords(text: string, words: string[]): Marked {
  const ranges: Range[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!words.includes(word.toLowerCase())) continue;
    const last = ranges.at(-1);
    if (last && index === last.offset + last.length + 1) last.length += word.length + 1;
    else if (/^\d{5}$/.test(word) && text[index - 1] === '-')
      ranges.push({ offset: index - 1, length: word.length + 1 });
    else ranges.push({ offset: index, length: word.length });
  }
  return { text, ranges };
}

/** The stretch of `text` in which `words` stand thickest. */
export function snippetOf(text: string, words: string[]): Marked {
  const { ranges } = markWords(text, words);
  // Squared, so that a phrase beats its words scattered.
  const worth = ranges.map(({ offset: from }) =>
    ranges
      .filter(({ offset }) => offset >= from && offset < from + NEAR_CHARS)
      .reduce((sum, { length }) => sum + length ** 2, 0),
  );
  const best = ranges[worth.indexOf(Math.max(...worth))]?.offset ?? 0;
  const start = best > LEAD_CHARS ? text.lastIndexOf(' ', best - LEAD_CHARS) + 1 : 0;
  const end = text.indexOf(' ', start + SNIPPET_CHARS);
  const stretch = end < 0 ? text.slice(start) : `${text.slice(start, end)} …`;
  return markWords(start > 0 ? `… ${stretch}` : stretch, words);
}
