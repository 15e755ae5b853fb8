import type { ReactNode } from 'react';
import { RESEND, REWRITE } from '@/lib/sim/demo';
import { latestAt } from '@/lib/trace/history';
import { Inspector } from '../views/inspector/inspector';
import { historyInFocus, messageInFocus } from './focus';
import type { Session } from './session';
import { usePlayback } from './use-session';

export function InspectorPane({ session }: { session: Session }): ReactNode {
  const history = usePlayback(session, historyInFocus);
  const compared = usePlayback(session, (state) => history === state.compared);
  const run = usePlayback(session, (state) => state.recording.run);
  const message = usePlayback(session, messageInFocus);
  const newest = usePlayback(session, (state) => latestAt(history.messages, state.cursorMs));
  const step = usePlayback(session, (state) => latestAt(state.recording.steps, state.cursorMs));
  return (
    <Inspector
      history={history}
      message={message}
      newest={newest}
      field={step?.message === message?.id ? step?.field : undefined}
      revision={(compared && run.compare) || run.revision}
      drafts={session.drafts}
      onPick={(id) => session.pick(id, compared)}
      onResend={session.load && ((text, via, raw) => session.act(raw ? REWRITE : RESEND, text, via))}
    />
  );
}
