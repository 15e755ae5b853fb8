import { useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { LAB_MARK } from '@/lib/exercise/lab';
import { count } from '@/lib/trace/describe';
import type { Mark } from '@/lib/trace/format';
import { countUpTo } from '@/lib/trace/history';
import { formatMs } from '@/lib/trace/units';
import { usePlayback } from '../player/playback/use-playback';
import type { CodePlace } from './code-pane';
import type { ResultPlayer } from './use-result-player';

/** The console keeps this many of the newest lines. */
const MAX_LINES = 500;

interface ConsoleProps {
  player: Pick<ResultPlayer, 'playback' | 'outdated'>;
  /** Called with the line of code that printed what the learner chose. */
  onChoose?(place: CodePlace): void;
}

function placeOf({ data: { file, line } = {} }: Mark): CodePlace {
  return typeof file === 'string' && typeof line === 'number' ? { file, line } : {};
}

/** What the code printed in the run that is being shown. Choosing a line moves the player to its moment. */
export function Console({ player: { playback, outdated }, onChoose }: ConsoleProps): ReactNode {
  const { marks } = usePlayback(playback, (state) => state.history);
  // An earlier run's errors would look like those of the code that has just failed to start.
  const printed = useMemo(
    () => (outdated ? [] : marks.filter(({ name }) => name === LAB_MARK.log || name === LAB_MARK.error)),
    [marks, outdated],
  );
  const lines = useMemo(() => printed.slice(-MAX_LINES), [printed]);
  const reached = usePlayback(playback, ({ cursorMs }) => countUpTo(lines, cursorMs, ({ at }) => at));
  // The list is one stop for Tab, and the arrow keys move within it.
  const [focused, setFocused] = useState(0);

  function move(event: KeyboardEvent): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll('button')[focused + step]?.focus();
  }

  return (
    <div
      role="group"
      aria-label="Console"
      className="flex max-h-36 shrink-0 flex-col border-t bg-paper font-sans"
    >
      <p className="flex justify-between px-4 pt-2.5 pb-1 text-tiny/4 text-quiet">
        <span className="font-semibold tracking-wide uppercase">Console</span>
        {lines.length < printed.length && 'The last '}
        {lines.length > 0 && count(lines.length, 'line')}
      </p>
      <div onKeyDown={move} className="min-h-0 grow overflow-y-auto pb-2">
        {lines.length === 0 && (
          <p className="px-4 text-ui/6 text-quiet">
            Anything you print with <code className="font-mono text-xs">console.log</code> appears here.
          </p>
        )}
        {lines.map((mark, index) => {
          const failed = mark.name === LAB_MARK.error;
          const { file, line } = placeOf(mark);
          return (
            <button
              key={mark.order}
              type="button"
              tabIndex={index === Math.min(focused, lines.length - 1) ? 0 : -1}
              className={`flex w-full gap-3 border-l-2 py-0.5 pr-4 pl-3.5 text-left font-mono text-xs/5 text-quiet -outline-offset-2 select-text hover:bg-well ${failed ? 'border-fault' : 'border-transparent'}`}
              onFocus={() => setFocused(index)}
              onClick={() => {
                playback.seek(mark.at);
                onChoose?.({ file, line });
              }}
            >
              <span className="w-[7ch] shrink-0">{formatMs(mark.at)}</span>{' '}
              <span
                className={`wire min-w-0 grow ${failed ? 'text-fault' : index < reached ? 'text-ink' : ''}`}
              >
                {failed && <span className="sr-only">Error: </span>}
                {String(mark.data?.text ?? '')}
              </span>{' '}
              {file && (
                <span className="shrink-0 @max-md:hidden">
                  {file}:{line}
                </span>
              )}
            </button>
          );
        })}
      </div>
    </div>
  );
}
