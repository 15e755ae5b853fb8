import { AppWindow, Hourglass, Server } from 'lucide-react';
import type { ReactNode } from 'react';
import { MARK } from '@/lib/trace/format';
import { endedAt, hasArrived, marksNamed, type Exchange } from '@/lib/trace/history';
import { Arriving } from '../../ui/arriving';
import type { PictureProps } from '.';

/** A limit above this is on the streams inside one connection, as in HTTP/2. */
const MAX_PIPES = 6;

const END =
  'flex flex-col items-center justify-center gap-1 rounded-xl border-2 border-current px-1.5 font-semibold @xl:w-24';
const PIPE =
  'flex min-h-7 flex-col justify-center gap-0.5 border-y px-1.5 py-0.5 @xl:min-h-9 slide-fit:min-h-8';
const REQUEST =
  'flex items-center justify-between gap-1 rounded px-1 @sm:px-2 leading-5.5 @xl:leading-7 slide-fit:leading-6';

function Request({
  exchange: { request, replies },
  cursorMs,
}: {
  exchange: Exchange;
  cursorMs: number;
}): ReactNode {
  const [response] = replies;
  const answered = response?.part === 'response' && hasArrived(response, cursorMs);
  const streaming = answered && response.streams;
  return (
    <Arriving className={`${REQUEST} ${streaming ? 'bg-server/20' : 'bg-client/15'}`}>
      <code className="truncate">{request.head.url}</code>
      <span className="font-semibold whitespace-nowrap">
        {streaming ? 'streaming' : answered ? 'answered' : 'open'}
      </span>
    </Arriving>
  );
}

/** The first actor's connections to a server, what is using each, and the requests that must wait. The board's mark gives `{ limit }`. */
export default function Connections({ history, cursorMs, view }: PictureProps): ReactNode {
  const [setting] = marksNamed(history, view.mark);
  const browser = history.actors[0]?.id;
  const shared = Number(setting?.data?.limit) > MAX_PIPES;
  // Each request takes the first connection that is free. An answered one stays in view until the next takes its place.
  const slots: { exchange: Exchange; freeAt: number }[] = [];
  for (const exchange of history.exchanges.values()) {
    const { from, at } = exchange.request;
    if (from !== browser || at > cursorMs) continue;
    const free = slots.findIndex(({ freeAt }) => freeAt <= at);
    slots[free < 0 ? slots.length : free] = { exchange, freeAt: endedAt(history, exchange) };
  }
  const requests = slots.map(
    ({ exchange, freeAt }) =>
      (freeAt > cursorMs || exchange.closedBy === 'server') && (
        <Request key={exchange.request.id} exchange={exchange} cursorMs={cursorMs} />
      ),
  );
  const waiting = marksNamed(history, MARK.queued, cursorMs).slice(
    marksNamed(history, MARK.dequeued, cursorMs).length,
  );
  return (
    <div
      role="group"
      aria-label={view.title}
      className="mx-auto flex h-full max-w-3xl flex-col justify-center gap-2 p-3 text-xs @xl:text-ui slide-fit:py-1 slide-fit:text-[15px]"
    >
      <p className="text-center font-semibold">
        {shared
          ? 'HTTP/2: all requests share one connection'
          : `HTTP/1.1: ${MAX_PIPES} connections, with one request on each`}
      </p>
      <div className="grid h-56 grid-cols-[auto_minmax(0,1fr)_auto] @xl:h-72 slide-fit:h-60">
        <div data-role="client" className={END}>
          <AppWindow aria-hidden className="size-6" />
          Browser
        </div>
        <div
          tabIndex={0}
          role="group"
          aria-label="Connections"
          className="flex flex-col justify-evenly overflow-y-auto -outline-offset-2"
        >
          {shared ? (
            <div className={`${PIPE} shrink-0 border-quiet/50`}>{requests}</div>
          ) : (
            Array.from({ length: MAX_PIPES }, (_, index) => (
              <div key={index} className={`${PIPE} ${requests[index] ? 'border-quiet/50' : 'border-dashed'}`}>
                {requests[index] || <span className="text-center text-quiet">free</span>}
              </div>
            ))
          )}
        </div>
        <div data-role="server" className={END}>
          <Server aria-hidden className="size-6" />
          Server
        </div>
      </div>
      <div className="h-8">
        {waiting.length > 0 ? (
          <Arriving className="flex h-full w-fit items-center gap-2 rounded-lg border border-fault px-2.5 font-semibold text-fault">
            <Hourglass aria-hidden className="size-4 shrink-0" />
            <span>
              <code>{waiting[0]?.data?.request}</code>
              {waiting.length > 1 ? ` and ${waiting.length - 1} more must wait` : ' must wait'}
            </span>
          </Arriving>
        ) : (
          <p className="leading-8 text-quiet">{view.empty}</p>
        )}
      </div>
    </div>
  );
}
