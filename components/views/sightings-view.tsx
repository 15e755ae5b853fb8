import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Sightings } from '@/lib/sim/views';
import { actorOf, hasSeen, marksNamed, type History } from '@/lib/trace/history';
import { ActorIcon } from '../ui/actor-icon';
import { Arriving } from '../ui/arriving';

const ROW = 'col-span-full grid grid-cols-subgrid';

/** Who has seen what, found by searching the traffic for the very text. */
export default function SightingsView({
  history,
  cursorMs,
  view: { title, actors, mark },
}: {
  history: History;
  cursorMs: number;
  view: Sightings;
}): ReactNode {
  const factsAt = (ms: number): Map<string, string> =>
    new Map(marksNamed(history, mark, ms).map(({ data = {} }) => [String(data.label), String(data.text)]));
  const facts = factsAt(cursorMs);
  // Rows that are still to come keep their room, so that the buttons under the table do not move.
  const rows = [...new Map([...factsAt(Infinity), ...facts])];
  const watchers = actors.map((id) => actorOf(history, id));
  return (
    <div
      role="group"
      aria-label={title}
      tabIndex={0}
      className="@container h-full overflow-y-auto px-3 pt-3 pb-2 -outline-offset-2"
    >
      <div
        role="table"
        aria-label={title}
        style={{ gridTemplateColumns: `minmax(0, 1fr) repeat(${actors.length}, auto)` }}
        className="mx-auto grid max-w-160 text-xs @lg:text-sm"
      >
        <div role="row" className={`${ROW} items-start border-b border-ink pb-1.5 font-semibold`}>
          <span role="columnheader" className="self-end">
            Who saw this?
          </span>
          {watchers.map((actor) => (
            <span
              key={actor.id}
              role="columnheader"
              data-role={actor.role}
              className={`text-center text-tiny @lg:min-w-20 @lg:text-sm ${actors.length > 3 ? 'px-0.5 @sm:px-1.5' : 'px-2 @max-sm:w-min'}`}
            >
              <ActorIcon actor={actor} className="mx-auto mb-1 size-4 @lg:size-6" />
              {actor.name}
            </span>
          ))}
        </div>
        {rows.map(([label, text]) => (
          <Row key={label} arrived={facts.has(label)}>
            <span role="rowheader" className="min-w-0 pr-1 font-medium">
              {label}
              <span
                title={text}
                className="block truncate font-mono text-tiny font-normal text-quiet @lg:text-xs"
              >
                {text}
              </span>
            </span>
            {watchers.map(({ id, role }) => (
              <span key={id} role="cell" data-role={role}>
                <Sighting seen={hasSeen(history, id, text, cursorMs)} />
              </span>
            ))}
          </Row>
        ))}
      </div>
      <p className="mx-auto mt-2 max-w-160 text-xs text-quiet">
        {facts.size > 0
          ? 'An eye means that this program sent or received the text.'
          : 'There is nothing to look for yet.'}
      </p>
    </div>
  );
}

function Row({ arrived, children }: { arrived: boolean; children: ReactNode }): ReactNode {
  const className = `${ROW} relative items-center border-b py-1 @lg:py-2`;
  return arrived ? (
    <Arriving role="row" className={className}>
      {children}
    </Arriving>
  ) : (
    <div aria-hidden className={`${className} invisible`}>
      {children}
    </div>
  );
}

function Sighting({ seen }: { seen: boolean }): ReactNode {
  return (
    <span
      className={`mx-auto grid size-6 place-items-center rounded-full @lg:size-8 ${seen ? 'bg-current' : ''}`}
    >
      {seen ? (
        <Eye aria-hidden className="size-3/5 text-panel" />
      ) : (
        <span className="h-px w-2.5 bg-quiet/60" />
      )}
      <span className="sr-only">{seen ? 'Saw it' : 'Has not seen it'}</span>
    </span>
  );
}
