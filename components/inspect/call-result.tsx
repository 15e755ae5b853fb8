import { ChevronDown } from 'lucide-react';
import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import type { Call } from '@/lib/diagnose/live/messages';
import { shorten } from '@/lib/trace/describe';
import { fieldsOf } from '@/lib/trace/meaning/words';
import { formatMs } from '@/lib/trace/units';
import { CopyButton } from '../ui/copy-button';
import { CALL_STATES, CallProgress } from '../views/screen/call-card';
import type { Inspection } from './inspection';
import { ResultContent } from './result-content';

/** After this long with no reply and no progress, the card says that the server may be stuck. */
const SLOW_S = 10;

interface CallResultProps {
  call: Call;
  /** The newest call is open, and so is any that is running. */
  newest: boolean;
  /** The server has put a question to the user. */
  asking: boolean;
  /** The command ended while the call was running. */
  orphaned: boolean;
  inspection: Inspection;
}

function Waiting({ call: { startedAt, progress, text } }: { call: Call }): ReactNode {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(Math.floor((Date.now() - startedAt) / 1000)), 1000);
    return () => clearInterval(timer);
  }, [startedAt]);
  if (progress && !progress.done && !progress.total && text) return text;
  if (progress) {
    const done = progress.total
      ? `${progress.done} of ${progress.total} done.`
      : `Progress: ${progress.done}.`;
    return `${done} ${text}`;
  }
  if (seconds < SLOW_S) return 'Waiting for the reply…';
  return `This call has had no reply for ${seconds} s. It may be stuck. You can cancel it, or keep waiting.`;
}

/** One of the user's calls: how it is going, and then its result. */
export const CallResult = memo(function CallResult(props: CallResultProps): ReactNode {
  const { call, newest, asking, orphaned, inspection } = props;
  const { id, method, params, text, result, progress, tookMs } = call;
  const state = orphaned ? 'lost' : asking ? 'asking' : call.state;
  const running = state === 'running' || state === 'asking';
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? (newest || running);
  const heading = useRef<HTMLButtonElement>(null);
  const { words, Icon, role } = CALL_STATES[state];
  const name = [params.name, params.uri].find((value) => typeof value === 'string') ?? method;
  const values = Object.entries(name === method ? params : fieldsOf(params.arguments))
    .map(([key, value]) => `${key}: ${shorten(JSON.stringify(value))}`)
    .join(', ');
  return (
    <article aria-label={`Call: ${name}`} data-call={state} className="rounded-lg border bg-panel">
      <button
        ref={heading}
        type="button"
        aria-expanded={open}
        onClick={() => setChosen(!open)}
        className="block w-full rounded-lg px-3 py-2 text-left text-ui/5 -outline-offset-2"
      >
        <span className="flex items-center gap-2">
          <Icon aria-hidden data-role={role} className="size-4 shrink-0" />
          <span className="min-w-0 grow truncate font-mono font-semibold">{name}</span>{' '}
          <span className="shrink-0 text-xs text-quiet tabular-nums">
            {tookMs !== undefined && formatMs(tookMs)}
          </span>
          <ChevronDown aria-hidden className={`size-4 shrink-0 text-quiet ${open ? 'rotate-180' : ''}`} />
        </span>{' '}
        <span
          className={`pl-6 font-mono text-xs/5 break-all text-quiet ${open ? 'line-clamp-3' : 'line-clamp-1'}`}
        >
          {shorten(values, 300)}
        </span>
      </button>
      <p
        role="status"
        data-role={role}
        className={state === 'done' || running ? 'sr-only' : '-mt-1 pr-3 pb-2 pl-9 text-xs font-semibold'}
      >
        {words}
      </p>
      {open && (
        <div className="space-y-2.5 border-t p-3">
          {running && progress && progress.total > 0 && (
            <CallProgress name={name} progress={progress} role="client" />
          )}
          {running ? (
            <p className="text-ui/5 [overflow-wrap:anywhere] text-quiet">
              {asking ? 'The server is waiting for your answer.' : <Waiting call={call} />}
            </p>
          ) : (
            text && <p className="wire text-ui/5">{text}</p>
          )}
          {result && <ResultContent result={result} />}
          <div className="flex flex-wrap gap-1.5 [--control-height:--spacing(7)]">
            {running && (
              <button
                type="button"
                className="btn"
                data-tone="fault"
                onClick={() => {
                  heading.current?.focus();
                  void inspection.act({ type: 'cancel', call: id });
                }}
              >
                Cancel
              </button>
            )}
            <button type="button" className="btn" onClick={() => inspection.showCall(call)}>
              Show on the wire
            </button>
            {!running && (
              <button type="button" className="btn" onClick={() => inspection.showCall(call, true)}>
                Edit and resend
              </button>
            )}
            {result && <CopyButton label="Copy JSON" text={() => JSON.stringify(result, null, 2)} />}
          </div>
        </div>
      )}
    </article>
  );
});
