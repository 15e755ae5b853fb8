import { Check, WifiOff, X } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { count } from '@/lib/trace/describe';
import { formatMs } from '@/lib/trace/units';
import { percent } from '../arrow';
import { tickFor, Ticks } from '../time-axis';
import type { PictureProps } from '.';
import { jobsAt, type Band, type Span } from './job-timeline';

const LEAST_SPAN_MS = 8000;
const COLUMNS = 'grid @xl:grid-cols-[8.5rem_1fr] @xl:items-center';

type Place = (span: Span) => CSSProperties;

function Track({
  label,
  outages,
  place,
  children,
}: {
  label: string;
  outages: Span[];
  place: Place;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={COLUMNS}>
      <p className="text-quiet">{label}</p>
      <div aria-hidden className="relative h-7 rounded-md bg-well @xl:h-10">
        {outages.map((outage) => (
          <div
            key={outage.from}
            style={place(outage)}
            className="absolute inset-y-0 border-x border-dashed border-fault/60 bg-fault/10"
          />
        ))}
        {children}
      </div>
    </div>
  );
}

function Outcome({ steps, endedAt }: Band): ReactNode {
  const wasted = steps.filter(({ lost }) => lost).length;
  return (
    <p className="flex flex-wrap justify-end gap-x-3 font-semibold">
      {wasted > 0 && (
        <span data-role="fault" className="flex items-center gap-1">
          <X aria-hidden className="size-[1.1em]" />
          {count(wasted, 'step')} lost
        </span>
      )}
      {endedAt !== undefined && (
        <span data-role="server" className="flex items-center gap-1">
          <Check aria-hidden className="size-[1.1em]" />
          Result at {formatMs(endedAt)}
        </span>
      )}
    </p>
  );
}

/** For each client, its open connections above the work that the server does for it, on one time axis. */
export default function Jobs({ history, cursorMs, view }: PictureProps): ReactNode {
  const { bands, outages } = jobsAt(history, cursorMs);
  const spanMs = Math.max(LEAST_SPAN_MS, cursorMs, history.messages.at(-1)?.endAt ?? 0) * 1.04;
  const place: Place = ({ from, to }) => ({
    left: percent(from / spanMs),
    width: percent((to - from) / spanMs),
  });
  if (bands.length === 0) return <p className="p-4 text-quiet">{view.empty}</p>;
  return (
    <div role="group" aria-label={view.title} className="@container h-full">
      <div className="mx-auto flex h-full max-w-4xl flex-col justify-center gap-3 px-4 py-3 text-xs @xl:gap-4 @xl:px-6 @xl:text-ui">
        {bands.map((band) => (
          <div key={band.client} className="space-y-1 @xl:space-y-1.5">
            <div className="flex items-center justify-between gap-2">
              <b className="text-ui font-semibold whitespace-nowrap @xl:text-base">
                {band.isTask ? 'As a task' : 'As a plain call'}
              </b>
              <Outcome {...band} />
            </div>
            <Track label="Open connections" outages={outages} place={place}>
              {band.connections.map((connection, index) => (
                <div
                  key={index}
                  data-role={connection.lost ? 'fault' : 'client'}
                  style={place(connection)}
                  className="absolute inset-y-1/3 min-w-1.5 rounded-full bg-current"
                >
                  {connection.lost && (
                    <X
                      strokeWidth={3}
                      className="absolute top-1/2 left-full size-4 @xl:size-5 -translate-y-1/2"
                    />
                  )}
                </div>
              ))}
            </Track>
            <Track label="Work on the server" outages={outages} place={place}>
              {band.steps.map((step) => (
                <div
                  key={step.from}
                  data-role={step.lost ? 'fault' : 'server'}
                  style={place(step)}
                  className="absolute inset-y-1 px-px"
                >
                  <div
                    className={`grid h-full place-items-center overflow-hidden rounded font-semibold ${step.lost ? 'border border-dashed border-current bg-panel' : 'bg-current'}`}
                  >
                    <span className={step.lost ? '' : 'text-panel'}>{step.number}</span>
                  </div>
                </div>
              ))}
            </Track>
          </div>
        ))}
        <div className={COLUMNS}>
          <div className="relative h-9 @xl:col-start-2">
            {outages.slice(-1).map(({ from }) => (
              <p
                key={from}
                data-role="fault"
                style={{ left: percent(Math.min(0.6, from / spanMs)) }}
                className="absolute -top-1.5 flex items-center gap-1 font-semibold whitespace-nowrap"
              >
                <WifiOff aria-hidden className="size-[1.1em]" />
                Network down
              </p>
            ))}
            <div aria-hidden>
              <Ticks spanMs={spanMs} tickMs={tickFor(spanMs, 7)} />
            </div>
          </div>
        </div>
      </div>
    </div>
  );
}
