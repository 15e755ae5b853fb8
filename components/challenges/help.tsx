import { useState, type ReactNode } from 'react';
import { Hints } from '../exercises/hints';
import type { Task } from './task';

interface HelpProps {
  task: Task;
  /** How many hints have been asked for. */
  shown: number;
  onHint(): void;
  onUseSolution(): void;
}

/** Hints one at a time, and the solution on request. */
export function Help({ task: { hints, boxes }, shown, onHint, onUseSolution }: HelpProps): ReactNode {
  const [open, setOpen] = useState(false);
  const spent = shown >= hints.length;
  return (
    <div>
      <Hints hints={hints} shown={shown} />
      <div className="flex flex-wrap gap-2">
        <button type="button" className="btn" aria-disabled={spent} onClick={() => spent || onHint()}>
          {spent ? 'No more hints' : `Hint ${shown + 1} of ${hints.length}`}
        </button>
        <button type="button" className="btn" aria-expanded={open} onClick={() => setOpen(!open)}>
          Solution
        </button>
      </div>
      {open && (
        <div role="group" aria-label="One solution" className="mt-3 space-y-2.5">
          {boxes.map(({ label, solution }) => (
            <div key={label}>
              <p className="mb-1 text-xs text-quiet">{label}</p>
              <p className="wire rounded-md bg-well px-3 py-2">{solution}</p>
            </div>
          ))}
          <button type="button" className="btn" onClick={onUseSolution}>
            Use this solution
          </button>
        </div>
      )}
    </div>
  );
}
