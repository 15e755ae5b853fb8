import type { Span } from './span';

export const JSON_ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g;
/** One character, in UTF-8. */
export const PERCENT_ESCAPE = /%[0-7][\da-fA-F]|%[c-fC-F][\da-fA-F](?:%[89abAB][\da-fA-F]){1,3}/g;
/** A terminal's colour codes count too: one often stands between a name and its value. */
export const ANY_ESCAPE = new RegExp(
  `${JSON_ESCAPE.source}|${PERCENT_ESCAPE.source}|\u001b\\[[\\d;]{0,30}m`,
  'g',
);

const CONTROLS: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

function characterOf(escape: string): string {
  if (escape[0] === '\u001b') return '';
  if (escape[0] === '%')
    return utf8.decode(Uint8Array.from(escape.slice(1).split('%'), (hex) => parseInt(hex, 16)));
  const letter = escape.charAt(1);
  return letter === 'u' ? String.fromCharCode(parseInt(escape.slice(2), 16)) : (CONTROLS[letter] ?? letter);
}

/** Undoes one layer of escapes. Unlike a parser, it leaves a broken one as it is. */
export function unescape(text: string, escapes: RegExp): string {
  return text.replace(escapes, characterOf);
}

/** Moves spans from the unescaped text to the text as it was written. None ends inside an escape. */
export function inWritten(spans: readonly Span[], written: string, escapes: RegExp): readonly Span[] {
  if (spans.length === 0) return spans;
  const places = new Map<number, number>();
  const found = written.matchAll(escapes);
  let next = found.next().value;
  let longerBy = 0;
  for (const place of spans.flatMap(({ start, end }) => [start, end]).sort((a, b) => a - b)) {
    for (; next && next.index - longerBy < place; next = found.next().value)
      longerBy += next[0].length - characterOf(next[0]).length;
    places.set(place, place + longerBy);
  }
  return spans.map((span) => ({
    ...span,
    start: places.get(span.start) as number,
    end: places.get(span.end) as number,
  }));
}
