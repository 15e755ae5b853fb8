import type { ReactNode } from 'react';
import { RESEND, REWRITE } from '@/lib/sim/demo';
import { latestAt } from '@/lib/trace/history';
import { lazyPane } from '../../ui/lazy-pane';
import { historyInFocus, messageInFocus } from '../playback/focus';
import type { Playback } from '../playback/playback';
import { usePlayback } from '../playback/use-playback';

const Inspector = lazyPane(() => import('../../views/inspector/inspector'));

export function InspectorPane({ playback }: { playback: Playback }): ReactNode {
  const history = usePlayback(playback, historyInFocus);
  const compared = usePlayback(playback, (state) => history === state.compared);
  const revision = usePlayback(
    playback,
    ({ recording }) => (compared && recording.run?.compare) || recording.revision,
  );
  const message = usePlayback(playback, messageInFocus);
  const newest = usePlayback(playback, (state) => latestAt(history.messages, state.cursorMs));
  const step = usePlayback(playback, (state) => latestAt(state.recording.steps, state.cursorMs));
  return (
    <Inspector
      history={history}
      message={message}
      newest={newest}
      field={step?.message === message?.id ? step?.field : undefined}
      revision={revision}
      onPick={(id) => playback.pick(id, compared)}
      onResend={
        playback.acceptsActions
          ? (text, via, raw) => playback.act(raw ? REWRITE : RESEND, text, via)
          : undefined
      }
    />
  );
}
