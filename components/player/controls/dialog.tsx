import { useEffect, type ReactNode } from 'react';
import { lazyPane } from '../../ui/lazy-pane';
import { Fetching } from '../panes/fetching';
import type { Playback } from '../playback/playback';
import { useDemoState, usePlayback } from '../playback/use-playback';

const DialogForm = lazyPane(() => import('./dialog-form'));

/** The id of the action that takes a dialog's answer, if the demo has one. */
function useDialogAction(playback: Playback): string | undefined {
  const { actions = {} } = usePlayback(playback, (state) => state.poster.demo) ?? {};
  return Object.keys(actions).find((id) => actions[id]?.dialog);
}

/** A demo that can ask a question fetches the form early, so that the form appears with its step. */
export function usePreloadedDialog(playback: Playback): void {
  const action = useDialogAction(playback);
  useEffect(() => void (action && DialogForm.preload()), [action]);
}

/** What the host would put before its user, while the demo has a question open. */
export function DialogBox({
  playback,
  className = '',
}: {
  playback: Playback;
  className?: string;
}): ReactNode {
  const { dialog } = useDemoState(playback);
  const action = useDialogAction(playback);
  if (!action || !dialog) return null;
  return (
    <Fetching playback={playback}>
      <DialogForm playback={playback} action={action} dialog={String(dialog)} className={className} />
    </Fetching>
  );
}
