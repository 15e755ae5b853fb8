import { AppWindow } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '@/lib/trace/describe';
import { actorOf, endedAt, hasArrived, type Exchange } from '@/lib/trace/history';
import type { PictureProps } from '.';
import { ActorBadge } from './actor-badge';

/** Places that no visitor has taken yet are drawn faintly. */
const LEAST_TABS = 8;
/** Older tabs are still counted, but aren't drawn. */
const MAX_TABS = 16;

function Fan({
  client,
  exchanges,
  history,
  cursorMs,
}: Omit<PictureProps, 'view'> & { client: string; exchanges: Exchange[] }): ReactNode {
  const open = exchanges
    .filter(({ request }) => hasArrived(request, cursorMs))
    .map(
      (exchange) =>
        endedAt(history, exchange) > cursorMs ||
        exchange.replies.some((reply) => reply.part === 'response' && !hasArrived(reply, cursorMs)),
    );
  const shown = open.slice(-MAX_TABS);
  const places = Array.from({ length: Math.max(LEAST_TABS, shown.length) }, (_, index) => shown[index]);
  const held = open.filter(Boolean).length;
  return (
    <div className="flex min-w-0 flex-col gap-1 px-2 text-center @xl:px-8">
      <p className="font-semibold">{actorOf(history, client).name}</p>
      <p className="text-xs text-quiet @xl:text-ui">{count(open.length, 'tab')} open</p>
      <div aria-hidden className="flex h-5 items-end @xl:h-9">
        {places.map((isOpen, index) => (
          <AppWindow
            key={index}
            strokeWidth={1.5}
            className={`h-full min-w-0 flex-1 ${isOpen === undefined ? 'text-line' : 'text-client'}`}
          />
        ))}
      </div>
      <svg
        aria-hidden
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        className="h-24 w-full overflow-visible @xl:h-32"
      >
        {shown.map((isOpen, index) => {
          const x = ((index + 0.5) / places.length) * 100;
          return (
            <path
              key={index}
              d={`M${x} 0C${x} 55 50 45 50 100`}
              fill="none"
              vectorEffect="non-scaling-stroke"
              strokeWidth={isOpen ? 3 : 1}
              strokeDasharray={isOpen ? undefined : '2 5'}
              className={`motion-safe:transition-[stroke,stroke-width] ${isOpen ? 'stroke-server' : 'stroke-quiet/50'}`}
            />
          );
        })}
      </svg>
      <ActorBadge actor={actorOf(history, exchanges[0]?.request.to ?? '')} />
      <p className="text-xs font-semibold @xl:text-base">has {count(held, 'response')} open</p>
    </div>
  );
}

/** For each client, a browser tab for every request. A tab stays joined to the server while its response is open. */
export default function OpenResponses({ history, cursorMs, view }: PictureProps): ReactNode {
  const all = [...history.exchanges.values()];
  return (
    <div
      role="group"
      aria-label={view.title}
      className="mx-auto grid h-full max-w-4xl auto-cols-fr grid-flow-col content-center divide-x py-4"
    >
      {history.actors.map(({ id }) => {
        const exchanges = all.filter(({ request }) => request.from === id);
        return (
          exchanges.length > 0 && (
            <Fan key={id} client={id} exchanges={exchanges} history={history} cursorMs={cursorMs} />
          )
        );
      })}
    </div>
  );
}
