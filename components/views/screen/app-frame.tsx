import { useEffect, useRef, useState, type ReactNode } from 'react';
import { appAt } from '@/lib/trace/app-frame';
import type { History } from '@/lib/trace/history';
import { AppPlayer } from './app-player';
import type { ScreenControls } from './window';

interface AppFrameProps extends Pick<ScreenControls, 'act'> {
  history: History;
  cursorMs: number;
  actor: string;
}

/** The MCP App that is open at the cursor, running in its sandbox. */
export default function AppFrame({ history, cursorMs, actor, act }: AppFrameProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const player = useRef<AppPlayer>(undefined);
  const newestAct = useRef(act);
  const [problem, setProblem] = useState<string>();
  const app = appAt(history, actor, cursorMs);
  const html = app?.html;

  useEffect(() => {
    if (!html || !holder.current) return;
    const started = new AppPlayer(holder.current, html, {
      onClick: (id) => newestAct.current?.('click', id),
      onProblem: setProblem,
    });
    player.current = started;
    return () => started.close();
  }, [html]);
  useEffect(() => {
    newestAct.current = act;
    if (app && !problem) player.current?.show(app.events);
  });

  return (
    <>
      <div ref={holder} hidden={problem !== undefined} className="size-full" />
      {problem && (
        <p role="status" className="p-3 text-xs text-quiet">
          {problem}
        </p>
      )}
    </>
  );
}
