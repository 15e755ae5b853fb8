import type { ReactNode } from 'react';

interface PagerProps {
  /** The index of the first row that is shown. */
  first: number;
  shown: number;
  total: number;
  onTurn(by: 1 | -1): void;
}

/** The foot of a list that shows a page at a time. */
export function Pager({ first, shown, total, onTurn }: PagerProps): ReactNode {
  const turn = (label: string, by: 1 | -1, possible: boolean): ReactNode => (
    <button type="button" className="btn" aria-disabled={!possible} onClick={() => possible && onTurn(by)}>
      {label}
    </button>
  );
  return (
    <div className="flex items-center gap-2 border-t bg-well px-3 py-2 text-xs text-quiet @lg:px-4">
      <p className="mr-auto py-2 tabular-nums">
        {total === 0
          ? 'Nothing matches.'
          : `${[first + 1, first + shown].map((number) => number.toLocaleString('en')).join(' to ')} of ${total.toLocaleString('en')}`}
      </p>
      {total > shown && (
        <>
          {turn('Earlier', -1, first > 0)}
          {turn('Later', 1, first + shown < total)}
        </>
      )}
    </div>
  );
}
