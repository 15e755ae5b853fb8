import { memo, useMemo, type ReactNode, type SyntheticEvent } from 'react';
import { count } from '@/lib/trace/describe';
import { DemoBoundary } from '../player/boundary';
import { Player } from '../player/player';
import { KeptChoices, type Choices } from '../views/choice';
import type { Inspection } from './inspection';
import type { LivePlayer } from './live-player';
import { useInspection } from './use-inspection';

interface WirePaneProps {
  inspection: Inspection;
  player: LivePlayer;
}

function LiveBar({ inspection, player }: WirePaneProps): ReactNode {
  const live = useInspection(inspection, 'live');
  const stepCount = useInspection(inspection, 'stepCount');
  return (
    <div className="flex h-12 shrink-0 items-center gap-3 border-b px-4">
      <h2 className="text-tiny/4 font-semibold tracking-wide whitespace-nowrap text-quiet uppercase">
        On the wire
      </h2>
      <p className="min-w-0 grow truncate text-xs text-quiet tabular-nums">{count(stepCount, 'message')}</p>
      <button
        type="button"
        className="btn"
        data-tone={live ? undefined : 'primary'}
        title={live ? 'Hold the diagram still. New messages are still recorded.' : undefined}
        onClick={() => (live ? player.hold() : player.goLive())}
      >
        {live && <span aria-hidden className="size-2 rounded-full bg-server" />}
        {live ? 'Live' : 'Back to live'}
      </button>
    </div>
  );
}

/** The ordinary player, and whether it is following the traffic. */
export const WirePane = memo(function WirePane({ inspection, player }: WirePaneProps): ReactNode {
  const choices = useInspection(inspection, 'choices');
  const kept = useMemo(
    (): [Choices, Inspection['choose']] => [choices, inspection.choose],
    [choices, inspection],
  );

  /** New messages would take away the rows that the reader is scrolling back to. */
  function holdIfInDiagram({ target }: SyntheticEvent): void {
    const diagram = (target as Element).closest('[data-sequence] [role=group]');
    if (diagram && diagram.scrollHeight > diagram.clientHeight) player.hold();
  }
  return (
    <div
      data-pane="wire"
      className="flex min-h-0 min-w-0 flex-col bg-panel"
      onWheel={(event) => event.deltaY < 0 && holdIfInDiagram(event)}
      onTouchMove={holdIfInDiagram}
      onKeyDown={(event) => ['ArrowUp', 'PageUp', 'Home'].includes(event.key) && holdIfInDiagram(event)}
    >
      <LiveBar inspection={inspection} player={player} />
      <div className="flex min-h-0 grow flex-col overflow-y-auto">
        <DemoBoundary>
          <KeptChoices value={kept}>
            <Player playback={player.playback} controls="playback" />
          </KeptChoices>
        </DemoBoundary>
      </div>
    </div>
  );
});
