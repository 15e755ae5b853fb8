import { useEffect, useState, type ReactNode } from 'react';
import { encodeShared } from '@/lib/sim/share';
import { CopyButton } from '../ui/copy-button';
import type { Session } from './session';
import { usePlayback } from './use-session';

export default function SharePanel({ session, pageUrl }: { session: Session; pageUrl: string }): ReactNode {
  const run = usePlayback(session, (state) => state.recording.run);
  // While it plays, the link is to the last thing that happened, which changes less often than the frame.
  const cursorMs = usePlayback(session, (state) =>
    state.playing ? state.pace.snap(state.cursorMs) : state.cursorMs,
  );
  const [made, setMade] = useState<{ link?: string; problem?: string }>({});

  useEffect(() => {
    let current = true;
    void encodeShared({ run, cursorMs })
      .then(
        (code) => ({ link: new URL(`${pageUrl}#run=${code}`, location.href).href }),
        (error: Error) => ({ problem: error.message }),
      )
      .then((outcome) => current && setMade(outcome));
    return () => {
      current = false;
    };
  }, [run, cursorMs, pageUrl]);

  const { link = '', problem } = made;
  if (problem)
    return (
      <p role="alert" className="px-4 py-3 text-sm text-fault">
        {problem}
      </p>
    );
  return (
    <div className="flex flex-wrap gap-2 px-4 py-3">
      <input
        readOnly
        aria-label="Share link"
        value={link}
        onFocus={(event) => event.target.select()}
        className="field grow basis-40 bg-paper font-mono text-xs"
      />
      <CopyButton label="Copy link" text={() => link} />
      <p className="w-full text-xs text-quiet">
        The link holds your settings and every message that you sent in this run. It opens at this moment.
      </p>
    </div>
  );
}
