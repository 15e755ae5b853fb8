import { ChevronRight, Lightbulb, Undo2 } from 'lucide-react';
import { useRef, type ReactNode, type RefObject } from 'react';
import type { LabInfo } from '@/lib/exercise/lab';
import { isSameDraft, type Entry } from '../exercises/progress';
import { solutionOf, withOwnCode, withSolution, withStart } from './lab-draft';

export interface NextLink {
  /** The button's text, such as "Next lab". */
  label: string;
  href: string;
}

interface HelpBarProps {
  lab: Pick<LabInfo, 'files' | 'hints'>;
  entry: Entry;
  /** The last run met every goal, so hints are no longer shown. */
  solved: boolean;
  next?: NextLink;
  onChange(change: (entry: Entry) => Entry): void;
}

interface BringBackProps extends Pick<LabInfo, 'files'> {
  entry: Entry;
  /** Takes the focus when there is nothing more to bring back, and this button goes. */
  nextFocus: RefObject<HTMLElement | null>;
  onPress(): void;
}

/** The way back to code that was set aside. It is shown only while there is some. */
export function BringBack({ files, entry, nextFocus, onPress }: BringBackProps): ReactNode {
  return (
    entry.setAside.length > 0 && (
      <button
        type="button"
        className="flex min-h-6 items-center gap-1.5 text-ui font-semibold text-client hover:underline"
        onClick={() => {
          if (withOwnCode(files, entry).setAside.length === 0) nextFocus.current?.focus();
          onPress();
        }}
      >
        <Undo2 aria-hidden className="size-4" />
        Bring back my code
      </button>
    )
  );
}

/** Hint, Solution, Reset and Next, and the way back to the code that Solution or Reset replaced. */
export function HelpBar({ lab: { files, hints }, entry, solved, next, onChange }: HelpBarProps): ReactNode {
  const noMoreHints = solved || entry.hints >= hints.length;
  const showsSolution = isSameDraft(entry.draft ?? [], solutionOf(files));
  const solutionButton = useRef<HTMLButtonElement>(null);

  return (
    <div data-part="help" className="[--control-height:--spacing(9)]">
      <div className="mb-2 empty:hidden">
        <BringBack
          files={files}
          entry={entry}
          nextFocus={solutionButton}
          onPress={() => onChange((now) => withOwnCode(files, now))}
        />
      </div>
      <div className="flex flex-wrap gap-1.5 *:rounded-lg *:px-2.5">
        <button
          type="button"
          className="btn"
          aria-disabled={noMoreHints}
          onClick={() => noMoreHints || onChange((now) => ({ ...now, hints: now.hints + 1 }))}
        >
          <Lightbulb aria-hidden className="size-4" />
          Hint
        </button>
        <button
          ref={solutionButton}
          type="button"
          className={`btn ${showsSolution ? 'border-quiet' : ''}`}
          title="Put a solution in the editor. You can bring your own code back."
          onClick={() => onChange((now) => withSolution(files, now))}
        >
          Solution
        </button>
        <button
          type="button"
          className="btn"
          title="Go back to the starting code. You can bring your own code back."
          aria-disabled={!entry.draft}
          onClick={() => onChange((now) => withStart(files, now))}
        >
          Reset
        </button>
        {next && (
          <a
            href={next.href}
            data-tone={entry.solved ? 'primary' : undefined}
            className="btn ml-auto gap-0.5 pr-1.5!"
          >
            {next.label}
            <ChevronRight aria-hidden className="size-4" />
          </a>
        )}
      </div>
    </div>
  );
}
