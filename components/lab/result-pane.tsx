import { Suspense, type ReactNode, type Ref } from 'react';
import type { LabInfo } from '@/lib/exercise/lab';
import { DemoBoundary } from '../player/boundary';
import { Player } from '../player/player';
import { lazyPane } from '../ui/lazy-pane';
import type { ResultPlayer } from './use-result-player';

const RuleFeedback = lazyPane(() => import('../exercises/rule-feedback'));

interface ResultPaneProps {
  lab: Pick<LabInfo, 'you' | 'opening'>;
  player: ResultPlayer;
  paneRef?: Ref<HTMLDivElement>;
}

/** What the code did: a choice of test case, the player, and any rules that the code's messages broke. */
export function ResultPane({ lab, player, paneRef }: ResultPaneProps): ReactNode {
  const { playback, result, index, outdated, jumpTo } = player;
  const { runs, verdicts } = result;
  const trace = runs[index]?.trace;
  const fails = (run: number): boolean => verdicts.some(({ miss }) => miss?.run === run);
  return (
    <div
      ref={paneRef}
      data-part="result"
      className="lab-result flex min-h-0 min-w-0 flex-col bg-panel font-sans"
    >
      <div className="flex h-13 shrink-0 items-center gap-3 border-b px-4">
        <p
          className={`shrink-0 text-tiny/4 font-semibold tracking-wide uppercase ${outdated ? 'text-fault' : 'text-quiet'}`}
        >
          {outdated ? 'Previous run' : result === lab.opening ? 'Starting code' : 'Your run'}
        </p>
        {runs.length > 1 && (
          <select
            aria-label="Test case"
            autoComplete="off"
            value={index}
            onChange={({ target }) => jumpTo({ run: Number(target.value) })}
            className="field ml-auto w-full max-w-72 truncate text-ui"
          >
            {runs.map(({ name }, run) => (
              <option key={run} value={run}>
                {`${run + 1} of ${runs.length}: ${name}${fails(run) ? ' (fails)' : ''}`}
              </option>
            ))}
          </select>
        )}
      </div>
      <div className="flex min-h-0 grow flex-col overflow-y-auto">
        <DemoBoundary>
          <Player playback={playback} controls="playback" guided>
            {trace && result !== lab.opening && (
              <Suspense>
                <RuleFeedback trace={trace} side={lab.you} onShow={(packet) => jumpTo({ packet })} />
              </Suspense>
            )}
          </Player>
        </DemoBoundary>
      </div>
    </div>
  );
}
