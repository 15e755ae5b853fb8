import type { ReactNode } from 'react';

export interface Range {
  offset: number;
  length: number;
}

/** `text` with each of `ranges`, which are in order, marked. */
export function MarkedText({ text, ranges }: { text: string; ranges: Range[] }): ReactNode {
  const parts: ReactNode[] = [];
  let done = 0;
  for (const { offset, length } of ranges) {
    if (offset < done) continue;
    parts.push(
      text.slice(done, offset),
      <mark key={offset} className="spot">
        {text.slice(offset, offset + length)}
      </mark>,
    );
    done = offset + length;
  }
  return [...parts, text.slice(done)];
}
