import { memo, useMemo, type ReactNode } from 'react';
import type { Chart, ChartPanel } from '@/lib/sim/views';
import { MARK, type Mark } from '@/lib/trace/format';
import { countUpTo, marksNamed, stateAt, type History } from '@/lib/trace/history';
import { formatMs } from '@/lib/trace/units';
import { percent } from './arrow';

/** The plot's own units. It is stretched to its box, so it needs no measuring. */
const WIDTH = 1000;
const HEIGHT = 100;
const LINE_DASHES = [undefined, '5 3', '1.5 3'];

function valueIn({ data }: Mark, key: string): number | undefined {
  return typeof data?.[key] === 'number' ? data[key] : undefined;
}

/** The least round figure that holds `value`. */
function roundUp(value: number, steps = [1, 1.5, 2, 3, 4, 5, 6, 8, 10]): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, value)));
  return Math.ceil((steps.find((step) => step * power >= value) ?? 1) * power);
}

function peakIn(samples: Mark[], { draw, series }: ChartPanel): number {
  return samples.reduce((peak, sample) => {
    const values = series.map(({ key }) => valueIn(sample, key) ?? 0);
    return Math.max(peak, draw === 'bars' ? values.reduce((sum, value) => sum + value) : Math.max(...values));
  }, 0);
}

function written(value: number | undefined, unit: ChartPanel['unit']): string {
  if (value === undefined) return '–';
  return unit === 'ms' ? formatMs(value) : Math.round(value).toLocaleString('en') + (unit ?? '');
}

interface PlotProps {
  panel: ChartPanel;
  /** All of the run's, of which `shown` have been taken by the cursor. */
  samples: Mark[];
  shown: number;
  top: number;
  spanMs: number;
}

const Plot = memo(function Plot({
  panel: { label, draw, series, unit },
  samples: all,
  shown,
  top,
  spanMs,
}: PlotProps): ReactNode {
  const samples = all.slice(0, shown);
  const x = (ms: number): number => Math.round((WIDTH * ms) / spanMs);
  const y = (value: number): number => Math.round(HEIGHT * (1 - value / top));
  const below = samples.map(() => 0);
  const paths = series.map(({ key }) =>
    samples
      .map((sample, index) => {
        const value = valueIn(sample, key);
        const before = samples[index - 1];
        const [from, to] = [x(before?.at ?? 0), x(sample.at)];
        if (value === undefined) return '';
        if (draw === 'lines')
          return `${before && valueIn(before, key) !== undefined ? 'V' : `M${from} `}${y(value)}H${to}`;
        const base = below[index] ?? 0;
        below[index] = base + value;
        // A count that is not zero always shows.
        return value === 0
          ? ''
          : `M${from} ${y(base)}V${Math.min(y(base) - 2, y(base + value))}h${Math.max(1, Math.round((to - from) * 0.85))}V${y(base)}z`;
      })
      .join(''),
  );
  const figure = (key: string): number | undefined =>
    draw === 'bars'
      ? samples.reduce((sum, sample) => sum + (valueIn(sample, key) ?? 0), 0)
      : samples.map((sample) => valueIn(sample, key)).findLast((value) => value !== undefined);

  return (
    <div data-stage={label} className="flex min-h-0 grow basis-20 flex-col @lg:basis-0">
      <p className="relative z-1 flex flex-wrap items-center gap-x-3 pt-1.5 pb-0.5 text-[11px]/4 text-quiet">
        <b className="mr-auto bg-panel text-xs font-semibold text-ink">{label}</b>
        {series.map(({ key, label: name, role }, index) => (
          <span key={key} data-series={key} className="flex items-center gap-1 bg-panel whitespace-nowrap">
            <svg aria-hidden width="14" height="8" data-role={role}>
              <path
                d="M0 4h14"
                stroke="currentColor"
                strokeWidth={draw === 'bars' ? 8 : 2}
                strokeDasharray={draw === 'bars' ? undefined : LINE_DASHES[index]}
              />
            </svg>
            <b className="font-semibold text-ink tabular-nums">{written(figure(key), unit)}</b> {name}
          </span>
        ))}
      </p>
      <div className="relative ml-10 min-h-4 grow border-y [border-top-style:dotted]">
        <span
          aria-hidden
          className="absolute top-0 right-full mr-1.5 text-[10px]/3 whitespace-nowrap text-quiet tabular-nums"
        >
          {written(top, unit)}
        </span>
        <svg
          aria-hidden
          viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
          preserveAspectRatio="none"
          className="absolute size-full overflow-visible"
        >
          {series.map(({ key, role }, index) =>
            draw === 'bars' ? (
              <path
                key={key}
                d={paths[index]}
                data-role={role}
                fill="currentColor"
                opacity={role === 'quiet' ? 0.5 : 0.85}
              />
            ) : (
              <path
                key={key}
                d={paths[index]}
                data-role={role}
                fill="none"
                stroke="currentColor"
                strokeWidth={1.75}
                strokeDasharray={LINE_DASHES[index]}
                vectorEffect="non-scaling-stroke"
              />
            ),
          )}
        </svg>
      </div>
    </div>
  );
});

/** Figures over time, in panels on one time axis. Scales are those of the whole run, so nothing jumps as it plays. */
export default function ChartView({
  history,
  cursorMs,
  view,
}: {
  history: History;
  cursorMs: number;
  view: Chart;
}): ReactNode {
  const { samples, tops } = useMemo(() => {
    const taken = marksNamed(history, MARK.sample);
    const peaks = view.panels.map((panel) => peakIn(taken, panel));
    const sharing = (panel: ChartPanel): number[] =>
      peaks.filter(
        (_, index) =>
          view.panels[index] === panel || (panel.scale && view.panels[index]?.scale === panel.scale),
      );
    return { samples: taken, tops: view.panels.map((panel) => roundUp(Math.max(...sharing(panel)))) };
  }, [history, view]);
  const spanMs = samples.at(-1)?.at ?? 1;
  const shown = countUpTo(samples, cursorMs, ({ at }) => at);
  const flags = stateAt(history, cursorMs);
  const events = marksNamed(history, MARK.event, cursorMs);
  const newest = events.at(-1);
  const tickMs = roundUp(spanMs / 5, [1, 2, 5, 10]);
  const place = (ms: number): string => percent(Math.min(1, ms / spanMs));

  return (
    <div role="group" aria-label={view.title} className="@container h-full">
      <div className="flex h-full flex-col px-4 pt-2.5 pb-2">
        <p className="flex h-5 justify-between gap-3 text-xs/5 whitespace-nowrap text-quiet">
          <b className="text-[13px] font-semibold text-ink @max-lg:hidden">{view.title}</b>
          {newest && (
            <span data-role={newest.data?.fault ? 'fault' : 'third'} className="truncate font-medium">
              {formatMs(newest.at)}: {newest.data?.text}
            </span>
          )}
        </p>
        <div className="relative flex min-h-0 grow flex-col">
          {view.panels.map(
            (panel, index) =>
              (!panel.when || flags[panel.when]) && (
                <Plot
                  key={index}
                  panel={panel}
                  samples={samples}
                  shown={shown}
                  top={tops[index] ?? 1}
                  spanMs={spanMs}
                />
              ),
          )}
          <div aria-hidden className="absolute inset-y-0 right-0 left-10">
            {events.map(({ order, at, data }) => (
              <span
                key={order}
                title={String(data?.text)}
                data-role={data?.fault ? 'fault' : 'third'}
                style={{ left: place(at) }}
                className="absolute inset-y-0 w-1.5 border-l border-dashed border-current"
              />
            ))}
            <span style={{ left: place(cursorMs) }} className="absolute inset-y-0 w-px bg-quiet/40" />
          </div>
        </div>
        <div
          aria-hidden
          className="relative mt-1 ml-10 h-3.5 text-[10px]/3.5 whitespace-nowrap text-quiet tabular-nums"
        >
          {Array.from({ length: Math.floor((spanMs * 0.97) / tickMs) + 1 }, (_, tick) => (
            <span key={tick} style={{ left: place(tick * tickMs) }} className="absolute -translate-x-1/2">
              {tick === 0 ? 0 : formatMs(tick * tickMs)}
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
