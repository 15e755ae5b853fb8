import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Session } from '@/lib/diagnose/live/messages';
import { ENDED } from './ask-command';
import type { Inspection } from './inspection';
import { SaveAsStory } from './save-as-story';
import { useInspection } from './use-inspection';

const STATUSES: Record<Session['via'], Record<Session['status'], string>> = {
  stdio: { starting: 'Starting…', connected: 'Running', stopped: 'Stopped' },
  http: { starting: 'Connecting…', connected: 'Connected', stopped: 'Not connected' },
  file: { starting: 'Waiting for the file…', connected: 'Following', stopped: 'Not following' },
};
const ROLES = { starting: 'quiet', connected: 'server', stopped: 'fault' };

/** Says which server this is and how it is doing. */
export function ServerBar({ inspection, session }: { inspection: Inspection; session: Session }): ReactNode {
  const { name, version, revision, target, via, status, problem } = session;
  const absence = useInspection(inspection, 'absence');
  const refusal = useInspection(inspection, 'refusal');
  const alerts = absence ? [ENDED] : [...new Set([problem, refusal])].filter(Boolean);
  return (
    <div className="shrink-0 border-b bg-panel">
      <div className="flex flex-wrap items-center gap-x-5 gap-y-2 px-4 py-2.5 sm:px-7">
        <div className="flex min-w-0 grow basis-64 flex-wrap items-baseline gap-x-3.5 gap-y-0.5">
          <h1 className="max-w-full truncate font-serif text-xl/7 font-semibold tracking-tight">
            {name || 'Your server'}{' '}
            {version && (
              <span className="font-sans text-xs font-normal tracking-normal text-quiet">{version}</span>
            )}
          </h1>
          <p
            role="status"
            aria-label="Server"
            data-role={absence ? 'quiet' : ROLES[status]}
            className="text-ui font-semibold before:mr-1.5 before:inline-block before:size-2 before:rounded-full before:bg-current"
          >
            {absence ? 'Ended' : STATUSES[via][status]}
          </p>
          {revision && <p className="text-ui text-quiet">MCP {revision}</p>}
          <p title={target} className="min-w-0 grow basis-48 truncate font-mono text-xs text-quiet">
            {target}
          </p>
        </div>
        <div className="flex gap-2">
          {absence ? (
            <button type="button" className="btn" onClick={() => inspection.poll()}>
              Try again
            </button>
          ) : (
            via !== 'file' && (
              <button
                type="button"
                className="btn"
                data-tone={status === 'stopped' ? 'primary' : undefined}
                title="Use this after you edit the server. What you typed in the forms stays."
                onClick={() => inspection.act({ type: 'restart' })}
              >
                <RotateCw aria-hidden className="size-3.5" />
                {via === 'stdio' ? 'Restart' : 'Reconnect'}
              </button>
            )
          )}
          <SaveAsStory inspection={inspection} draftName={`inspect ${target}`} />
        </div>
      </div>
      {alerts.length > 0 && (
        <p
          role="alert"
          className="border-t bg-fault/6 px-4 py-2 text-ui/5 [overflow-wrap:anywhere] text-fault sm:px-7"
        >
          {alerts.join(' ')}
        </p>
      )}
    </div>
  );
}
