import type { ReactNode } from 'react';
import { describe, tryParse } from '@/lib/trace/describe';
import { hasArrived, type History } from '@/lib/trace/history';
import { pairedOf } from '@/lib/trace/pairs';
import { select } from '@/lib/trace/select';
import { outline } from './outline';
import type { Stage } from './pipeline-stages';

/** A long line loses its middle, because its end shows whether it is complete. */
function endsOf(line: string): string {
  return line.length > 190 ? `${line.slice(0, 150)} … ${line.slice(-35)}` : line;
}

interface PipelineMessageProps {
  history: History;
  actor: string;
  /** When the actor reached `stage`. */
  atMs: number;
  stage?: Stage;
  failed: boolean;
}

/** The message as one stage sees it: as text or as an object, with the keys that the stage reads picked out. */
export function PipelineMessage({ history, actor, atMs, stage, failed }: PipelineMessageProps): ReactNode {
  const request = select(history, { to: actor, stream: 'stdin' }).findLast((line) => hasArrived(line, atMs));
  const { sees } = stage ?? {};
  const isReply = sees?.reply === true;
  const message = sees && request && (isReply ? pairedOf(history, request).reply : request);
  const keys = message && tryParse(message.text) !== undefined ? sees.keys : undefined;
  const closed = select(history, { to: actor, signal: 'end of stdin' }).some((end) => hasArrived(end, atMs));
  return (
    <div className="flex h-31 min-w-0 flex-col rounded-lg bg-well px-3 py-1.5 @3xl:h-auto @3xl:justify-center @3xl:gap-3 @3xl:px-5">
      {message ? (
        <>
          <p
            data-role={failed ? 'fault' : isReply ? 'server' : 'client'}
            className="text-xs font-semibold @3xl:text-sm"
          >
            {failed ? (isReply ? 'An error goes out instead' : 'This message gets no further') : sees.title}
          </p>
          <code className="block overflow-hidden font-mono text-tiny/4 @3xl:text-ui/6">
            {keys ? (
              outline(describe(message).json).map(({ key, text }) => (
                <span
                  key={key}
                  className={`-mx-1 block px-1 whitespace-pre-wrap @max-3xl:[line-break:anywhere] ${isReply ? '@max-3xl:line-clamp-4' : '@max-3xl:line-clamp-3'} @max-3xl:first:hidden @max-3xl:last:hidden @3xl:pl-[5ch] @3xl:-indent-[4ch] @3xl:[overflow-wrap:anywhere] motion-safe:transition-colors ${keys.includes(key) ? `font-semibold ${failed ? 'bg-fault/15' : 'bg-glow'}` : keys.length > 0 ? 'text-quiet' : ''}`}
                >
                  {text}
                </span>
              ))
            ) : (
              <span className="break-all @max-3xl:line-clamp-5">
                {endsOf(message.text.replace('\n', '↵'))}
              </span>
            )}
          </code>
        </>
      ) : (
        <p className="m-auto text-center text-xs text-quiet @3xl:text-sm">
          {closed
            ? 'The client has closed stdin, so no more messages can come.'
            : 'There’s no message to read.'}
        </p>
      )}
    </div>
  );
}
