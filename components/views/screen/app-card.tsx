import { Suspense, useState, type ComponentProps, type ReactNode } from 'react';
import { MARK } from '@/lib/trace/format';
import { marksNamed } from '@/lib/trace/history';
import { lazyPane } from '../../ui/lazy-pane';

const AppFrame = lazyPane(() => import('./app-frame'));

/** The place of an MCP App in a chat. The app is a large download, so it waits until the reader moves the cursor or asks for it. */
export default function AppCard(props: ComponentProps<typeof AppFrame>): ReactNode {
  const { history, cursorMs } = props;
  const [firstMs] = useState(cursorMs);
  const [started, setStarted] = useState(false);
  if (!started && cursorMs !== firstMs) setStarted(true);
  const isOpen = marksNamed(history, MARK.app, cursorMs).at(-1)?.data?.html !== undefined;
  return (
    <div
      data-app
      data-acts
      hidden={!isOpen}
      className="grid h-48 shrink-0 overflow-hidden rounded-lg border @2xl:h-56"
    >
      {isOpen && started ? (
        <Suspense>
          <AppFrame {...props} />
        </Suspense>
      ) : (
        <button type="button" className="btn m-auto" onClick={() => setStarted(true)}>
          Start the app
        </button>
      )}
    </div>
  );
}
