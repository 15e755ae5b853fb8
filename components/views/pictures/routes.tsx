import type { ReactNode } from 'react';
import { actorOf, marksNamed } from '@/lib/trace/history';
import { select } from '@/lib/trace/select';
import { ActorIcon } from '../../ui/actor-icon';
import { Arriving } from '../../ui/arriving';
import type { PictureProps } from '.';

/** A row of the proxy's table. A backend that has listed no tools has a row with no `tool`. */
interface Route {
  backend: string;
  /** The backend's own name for the tool. */
  tool?: string;
  /** The name that the proxy offers it under. */
  name?: string;
  /** Another backend's tool has taken this name. */
  hidden?: boolean;
}

const COLUMNS =
  'grid grid-cols-[minmax(0,1.4fr)_1rem_minmax(0,1fr)] items-center @sm:grid-cols-[minmax(0,1.3fr)_minmax(0,0.35fr)_minmax(0,1fr)]';
const CHIP = 'truncate rounded-md border px-1.5 font-mono leading-5.5 @lg:px-2.5 @lg:leading-6';

/** The proxy's routing table: a line from each name that the client sees to the backend's tool that it reaches. */
export default function Routes({ history, cursorMs, view: { title, mark, empty } }: PictureProps): ReactNode {
  const marks = marksNamed(history, mark, cursorMs);
  const routes = marks
    .filter(({ data }) => data?.table === marks.at(-1)?.data?.table)
    .map(({ data }) => data as unknown as Route);
  const call = select(history, { from: 'proxy', method: 'tools/call' }).findLast(({ at }) => at <= cursorMs);
  const isUsed = ({ backend, tool }: Route): boolean =>
    call !== undefined && select(history, { to: backend, method: 'tools/call', name: tool }).includes(call);
  return (
    <div role="group" aria-label={title} className="@container flex h-full flex-col justify-center px-3 py-2">
      <div className="mx-auto w-full max-w-150 space-y-1 text-xs @lg:space-y-2 @lg:text-sm">
        <p className={`${COLUMNS} px-1.5 font-semibold`}>
          <span data-role="client">The client sees</span>
          <span data-role="server" className="col-start-3">
            The proxy calls
          </span>
        </p>
        {[...new Set(routes.map(({ backend }) => backend))].map((id) => (
          <div key={id} className="relative space-y-0.5 p-1.5 pt-0.5 @lg:space-y-1">
            <div aria-hidden className={`${COLUMNS} absolute inset-0 m-0 items-stretch px-1.5`}>
              <div className="col-start-3 -mx-1.5 rounded-lg border bg-well" />
            </div>
            <p className={`${COLUMNS} relative`}>
              <span
                data-role="server"
                className="col-start-3 flex items-center gap-1.5 leading-5 font-semibold"
              >
                <ActorIcon actor={actorOf(history, id)} className="size-3.5 shrink-0" />
                {actorOf(history, id).name}
              </span>
            </p>
            {routes
              .filter(({ backend }) => backend === id)
              .map((route) =>
                route.tool ? (
                  <Row key={route.tool} route={route} used={isUsed(route)} />
                ) : (
                  <p key="none" className={`${COLUMNS} relative text-quiet`}>
                    <span className={`${CHIP} border-dashed border-quiet/50`}>no tools</span>
                    <span className="col-start-3">{empty}</span>
                  </p>
                ),
              )}
          </div>
        ))}
      </div>
    </div>
  );
}

function Row({ route: { name, tool, hidden }, used }: { route: Route; used: boolean }): ReactNode {
  return (
    <Arriving className={`${COLUMNS} relative`}>
      {hidden ? (
        <span data-role="fault" className={`${CHIP} border-dashed border-current`}>
          <s>{name}</s> <span className="font-sans font-semibold">is lost</span>
        </span>
      ) : (
        <span
          className={`${CHIP} ${used ? 'border-client bg-client text-panel' : 'border-client/40 text-client'}`}
        >
          {name}
        </span>
      )}
      <span
        className={
          hidden ? 'w-1/2 border-t border-dashed border-fault' : used ? 'h-0.5 bg-third' : 'h-px bg-quiet/50'
        }
      >
        <span className="sr-only">
          {hidden ? ' and does not reach ' : used ? ' has just reached ' : ' reaches '}
        </span>
      </span>
      <span className={`${CHIP} ${used ? 'border-server bg-server text-panel' : 'bg-panel'}`}>{tool}</span>
    </Arriving>
  );
}
