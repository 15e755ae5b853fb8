import { memo, useDeferredValue, type ReactNode } from 'react';
import type { Stderr } from '@/lib/diagnose/live/live-log';
import { count } from '@/lib/trace/describe';
import { Scroller } from '../views/scroller';
import type { Inspection } from './inspection';
import { useInspection } from './use-inspection';

const Lines = memo(function Lines({ lines }: Pick<Stderr, 'lines'>): ReactNode {
  return <pre className="wire px-4 pt-4 pb-3">{lines.join('\n')}</pre>;
});

/** The newest lines that the server has written to stderr. Nothing shows until it has written one. */
export function StderrPane({ inspection }: { inspection: Inspection }): ReactNode {
  const stderr = useDeferredValue(useInspection(inspection, 'stderr'));
  if (stderr.count === 0) return null;
  const cut = stderr.count > stderr.lines.length;
  return (
    <details open className="shrink-0 border-t bg-well">
      <summary className="relative z-1 px-4 py-2 text-xs text-quiet -outline-offset-2">
        <b className="mr-2 font-mono font-semibold">stderr</b>
        {cut && `the last ${stderr.lines.length} of `}
        {count(stderr.count, 'line')}
      </summary>
      <Scroller label="stderr" className="-mt-3 max-h-44 fade-top">
        <Lines lines={stderr.lines} />
      </Scroller>
    </details>
  );
}
