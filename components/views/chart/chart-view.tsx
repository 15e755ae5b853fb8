import { useMemo, type ReactNode } from 'react';
import type { Chart, ChartPanel } from '@/lib/sim/views';
import { MARK, type Mark } from '@/lib/trace/format';
import { marksNamed, stateAt, type History } from '@/lib/trace/history';
import { samplesShownAt, valueIn } from '@/lib/trace/samples';
import { formatMs } from '@/lib/trace/units';
import { percent } from '../arrow';
import { roundUp, tickFor, Ticks } from '../time-axis';
import { eventsAround } from './events';
import { Legend } from './legend';
import { Plot } from './plot';
import { written } from './series';

function peakIn(samples: Mark[], { draw, series }: ChartPanel): number {
  return samples.reduce((peak, sample) => {
    const values = series.map(({ key }) => valueIn(sample, key) ?? 0);
    return Math.max(peak, draw === 'bars' ? values.reduce((sum, value) => sum + value) : Math.max(...values));
  }, 0);
}

/** The same array for as long as the same samples are shown, so that the plots are not drawn again on every frame. */
function useShownSamples(history: History, cursorMs: number): Mark[] {
  const newestMs = samplesShownAt(history, cursorMs).at(-1)?.at ?? -1;
  return useMemo(() => samplesShownAt(history, newestMs), [history, newestMs]);
}

/** Ties an event's line to its words. */
function Pin({ number }: { number: number }): ReactNode {
  return (
    <span
      aria-hidden
      className="block h-4 min-w-4 shrink-0 rounded-full border border-current bg-panel px-0.5 text-center text-tiny/3.5 font-semibold"
    >
      {number}
    </span>
  );
}

/** Figures over time, in panels on one time axis. Scales are those of the whole run, so nothing jumps as it plays. */
export default function ChartView({
  history,
  cursorMs,
  view,
  showFuture,
}: {
  history: History;
  cursorMs: number;
  view: Chart;
  /** Draws the rest of the run faintly. */
  showFuture?: boolean;
}): ReactNode {
  const { samples, tops } = useMemo(() => {
    const taken = marksNamed(history, MARK.sample);
    const drawn = [...taken, ...marksNamed(history, MARK.partialSample)];
    const peaks = view.panels.map((panel) => peakIn(drawn, panel));
    const sharing = (panel: ChartPanel): number[] =>
      peaks.filter(
        (_, index) =>
          view.panels[index] === panel || (panel.scale && view.panels[index]?.scale === panel.scale),
      );
    return { samples: taken, tops: view.panels.map((panel) => roundUp(Math.max(...sharing(panel)))) };
  }, [history, view]);
  const spanMs = samples.at(-1)?.at ?? 1;
  const shown = useShownSamples(history, cursorMs);
  const demoState = stateAt(history, cursorMs);
  const keyed = eventsAround(history, cursorMs);
  const events = keyed.filter(({ at }) => at <= cursorMs);
  const place = (ms: number): string => percent(Math.min(1, ms / spanMs));

  return (
    <div role="group" aria-label={view.title} className="@container h-full">
      <div className="flex h-full flex-col px-4 pt-2.5 pb-2">
        <p className="flex shrink-0 flex-wrap gap-x-3 text-xs/5 @lg:text-ui/5 slide-fit:text-sm/5">
          <b className="mr-auto text-sm font-semibold in-data-tabbed:hidden @max-lg:w-full">{view.title}</b>
          {keyed.map(({ at, number, text, role }) => (
            <span
              key={number}
              data-role={role}
              className={`flex max-w-full items-center gap-1 ${at > cursorMs ? 'invisible' : ''}`}
            >
              <Pin number={number} />
              <span className="truncate font-medium">{text}</span>
            </span>
          ))}
        </p>
        {view.panels.map((panel, index) => {
          if (panel.when && !demoState[panel.when]) return null;
          const top = tops[index] ?? 1;
          return (
            <div
              key={index}
              data-stage={panel.label}
              className="flex min-h-0 grow basis-21 flex-col @lg:basis-0"
            >
              <Legend panel={panel} samples={shown} />
              <div aria-hidden className="relative ml-10 min-h-2 grow border-y [border-top-style:dotted]">
                <span className="absolute -top-1.5 right-full mr-1.5 text-tiny/3 whitespace-nowrap text-quiet tabular-nums">
                  {written(top, panel.unit)}
                </span>
                {showFuture && (
                  <span className="absolute inset-0 opacity-15 grayscale">
                    <Plot
                      panel={panel}
                      samples={samples}
                      intervals={samples.length}
                      top={top}
                      spanMs={spanMs}
                    />
                  </span>
                )}
                <Plot panel={panel} samples={shown} intervals={samples.length} top={top} spanMs={spanMs} />
                {events.map((event) => (
                  <span
                    key={event.number}
                    data-role={event.role}
                    style={{ left: place(event.at) }}
                    className="absolute inset-y-0 border-l border-dashed border-current opacity-70"
                  />
                ))}
                <span style={{ left: place(cursorMs) }} className="absolute inset-y-0 w-px bg-quiet/40" />
              </div>
            </div>
          );
        })}
        <div aria-hidden className="relative ml-10 h-8 shrink-0">
          {events.map((event) => (
            <span
              key={event.number}
              title={`${formatMs(event.at)}: ${event.text}`}
              data-role={event.role}
              style={{ left: place(event.at) }}
              className="absolute top-0 -translate-x-1/2"
            >
              <Pin number={event.number} />
            </span>
          ))}
          <Ticks spanMs={spanMs} tickMs={tickFor(spanMs, 6)} />
        </div>
      </div>
    </div>
  );
}
