import type { ReactNode } from 'react';

/** A tick or an empty ring, so that colour is not the only cue. */
export function Tick({ done, label }: { done: boolean; label?: string }): ReactNode {
  return (
    <svg
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
      viewBox="0 0 16 16"
      fill="none"
      strokeWidth="1.5"
      className="size-4 shrink-0"
    >
      <circle cx="8" cy="8" r="6.75" className={done ? 'fill-server stroke-server' : 'stroke-quiet/60'} />
      {done && <path d="M4.8 8.2l2.2 2.2 4.2-4.6" className="stroke-panel" />}
    </svg>
  );
}
