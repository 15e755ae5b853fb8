import { lazy, useEffect, useState, type ComponentType, type ReactNode } from 'react';

const fetchers = new Set<() => Promise<unknown>>();

/** Fetches every pane that this page could show, so that each one opens at once, and offline. It never rejects. */
export async function fetchAllPanes(): Promise<void> {
  const count = fetchers.size;
  await Promise.allSettled([...fetchers].map((fetchPane) => fetchPane()));
  // A pane that has just arrived may have panes of its own.
  if (fetchers.size > count) await fetchAllPanes();
}

function NotFetched({ onRetry }: { onRetry(): Promise<void> }): ReactNode {
  const [trying, setTrying] = useState(false);
  function retry(): void {
    setTrying(true);
    void onRetry().finally(() => setTrying(false));
  }
  return (
    <div className="flex flex-wrap items-center gap-3 p-4 font-sans text-sm">
      <p role="alert">
        {trying ? 'Trying again…' : 'This pane could not be fetched. Check the connection and try again.'}
      </p>
      <button type="button" className="btn" onClick={retry}>
        Try again
      </button>
    </div>
  );
}

/**
 * Use this in place of React's `lazy`, which throws if the code cannot be fetched and never tries again. This shows a
 * message and a retry button in the pane's place, or `StandIn` if there is one, and leaves the rest of the page alone.
 */
export function lazyPane<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  StandIn?: ComponentType<NoInfer<Props>>,
): ComponentType<Props> & { preload(): Promise<void> } {
  let Fetched: ComponentType<Props> | undefined;
  let Attempt = newAttempt();

  async function fetchPane(): Promise<void> {
    try {
      Fetched = (await load()).default;
    } catch (error) {
      // Both bundlers give this name to a failed download. Any other error is a bug in the pane.
      if ((error as Error).name !== 'ChunkLoadError') throw error;
    }
  }

  function newAttempt(): ComponentType<Props> {
    return lazy(() => fetchPane().then(() => ({ default: Fetched ?? Missing })));
  }

  function Missing(props: Props): ReactNode {
    const [Retried, setRetried] = useState(() => Fetched);
    // The next time that this pane is opened, it is fetched again.
    useEffect(() => void (Attempt = newAttempt()), []);
    const Shown = Retried ?? StandIn;
    if (Shown) return <Shown {...props} />;
    return <NotFetched onRetry={() => fetchPane().then(() => setRetried(() => Fetched))} />;
  }

  fetchers.add(fetchPane);
  function Pane(props: Props): ReactNode {
    // An open pane keeps the component that it began with, or it would lose its state.
    const [Shown] = useState(() => Fetched ?? Attempt);
    return <Shown {...props} />;
  }
  return Object.assign(Pane, { preload: fetchPane });
}
