import type { ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';

function Failed({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  return (
    <div role="alert" className="rounded-xl border bg-panel p-5 font-sans text-sm">
      <p className="mb-3">
        <b className="text-fault">This demo has failed.</b> The rest of the page still works.{' '}
        {(error as Error).message}
      </p>
      <button type="button" className="btn" onClick={resetErrorBoundary}>
        Start it again
      </button>
    </div>
  );
}

/** Keeps one demo's failure from taking its page down. */
export function DemoBoundary({ children }: { children: ReactNode }): ReactNode {
  return <ErrorBoundary FallbackComponent={Failed}>{children}</ErrorBoundary>;
}
