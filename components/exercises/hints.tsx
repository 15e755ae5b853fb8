import type { ReactNode } from 'react';
import { RichText } from '../ui/rich-text';

/** The hints that the reader has asked for. A screen reader reads each new one aloud. */
export function Hints({ hints, shown }: { hints: string[]; shown: number }): ReactNode {
  return (
    <div aria-live="polite">
      {hints.slice(0, shown).map((hint, index) => (
        <p key={hint} data-hint className="mb-3 font-serif text-note/6">
          <b className="font-semibold">Hint {index + 1}. </b>
          <RichText text={hint} />
        </p>
      ))}
    </div>
  );
}
