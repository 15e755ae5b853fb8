import type { ReactNode } from 'react';
import { RESEND, type View } from '@/lib/sim/demo';
import { latestAt } from '@/lib/trace/history';
import { prefersReducedMotion } from '../ui/panel';
import { Inspector } from '../views/inspector/inspector';
import { LanesView } from '../views/lanes-view';
import { Meters } from '../views/meters';
import { ProgressView } from '../views/progress-view';
import { SequenceView } from '../views/sequence-view';
import { StreamView } from '../views/stream-view';
import { messageInFocus } from './focus';
import type { PlaybackState } from './playback';
import type { Session } from './session';
import { usePlayback } from './use-session';

// Gives each view that a demo names its trace and cursor.

function shownMs({ playing, pace, cursorMs }: PlaybackState): number {
  return playing && prefersReducedMotion() ? pace.snap(cursorMs) : cursorMs;
}

export function MainView({ session, onPick }: { session: Session; onPick(id: number): void }): ReactNode {
  const state = usePlayback(session, (all) => all);
  const { poster, history, recording } = state;
  const lanes = poster.face.views.find((view) => view.type === 'lanes');
  const common = { history, cursorMs: shownMs(state), onPick };
  if (lanes)
    return (
      <LanesView
        {...common}
        {...lanes}
        selected={state.pinned}
        knobs={recording.run.knobs}
        spanMs={poster.recording.endMs}
      />
    );
  return (
    <div className="h-88 @3xl:h-100">
      <SequenceView {...common} selected={messageInFocus(state)?.id} notes={poster.face.notes} />
    </div>
  );
}

export function InspectorPane({ session }: { session: Session }): ReactNode {
  const history = usePlayback(session, (state) => state.history);
  const message = usePlayback(session, messageInFocus);
  const newest = usePlayback(session, (state) => latestAt(state.history.messages, state.cursorMs));
  const step = usePlayback(session, (state) => latestAt(state.recording.steps, state.cursorMs));
  return (
    <Inspector
      history={history}
      message={message}
      newest={newest}
      field={step?.message === message?.id ? step?.field : undefined}
      onPick={(pinned) => session.update({ pinned, playing: false })}
      onResend={(text, via) => session.act(RESEND, text, via)}
    />
  );
}

/** Panes that list things need only the moments at which something happened. */
function useEventfulMs(session: Session): number {
  return usePlayback(session, ({ pace, cursorMs }) => pace.snap(cursorMs));
}

function StreamPane({ session, actor }: { session: Session; actor: string }): ReactNode {
  const history = usePlayback(session, (state) => state.history);
  return <StreamView history={history} cursorMs={useEventfulMs(session)} actor={actor} />;
}

export function SideView({ session, view }: { session: Session; view: View }): ReactNode {
  return view.type === 'stream' ? (
    <StreamPane session={session} actor={view.actor} />
  ) : (
    <InspectorPane session={session} />
  );
}

export function Strips({ session }: { session: Session }): ReactNode {
  const { views } = usePlayback(session, (state) => state.poster.face);
  const history = usePlayback(session, (state) => state.history);
  const cursorMs = usePlayback(session, shownMs);
  return views.map(
    (view, index) =>
      (view.type === 'meters' || view.type === 'progress') && (
        <div key={index} className="border-t px-4 py-2.5">
          {view.type === 'meters' ? (
            <Meters history={history} cursorMs={cursorMs} {...view} />
          ) : (
            <ProgressView history={history} cursorMs={cursorMs} />
          )}
        </div>
      ),
  );
}
