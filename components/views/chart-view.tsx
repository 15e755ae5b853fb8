import { memo, useMemo, type ReactNode } from 'react';
import type { Chart, ChartPanel } from '@/lib/sim/views';
import { MARK, type Mark } from '@/lib/trace/format';
import { countUpTo, marksNamed, stateAt, type History } from '@/lib/trace/history';
import { valueIn } from '@/lib/trace/samples';
import { formatMs } from '@/lib/trace/units';
import { percent } from './arrow';

/** The plot's own units. It is stretched to its box, so it needs no measuring. */
const SAMPLE_WIDTH = 20;
const HEIGHT = 100;
/** The share of its interval that a bar fills. */
const BAR = 0.8;
const LINE_DASHES = [undefined, '4 4', '1 4'];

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

type Scale = (value: number) => number;

/** One path for each series, stacked. A count belongs to the interval that ends at its sample. */
function barPaths(samples: Mark[], { series }: ChartPanel, x: Scale, y: Scale): string[] {
  const below = samples.map(() => 0);
  return series.map(({ key }) =>
    samples
      .map((sample, index) => {
        const value = valueIn(sample, key);
        if (!value) return '';
        const from = samples[index - 1]?.at ?? 0;
        const ms = sample.at - from;
        const base = below[index] ?? 0;
        below[index] = base + value;
        // A count that is not zero always shows.
        const top = Math.min(y(base) - 2, y(base + value));
        return `M${x(from + (ms * (1 - BAR)) / 2)} ${y(base)}V${top}h${Math.max(1, x(ms * BAR))}V${y(base)}z`;
      })
      .join(''),
  );
}

/** Each point is written as a step from the last. Steps repeat, which keeps a still's markup light. */
function lineThrough(points: [x: number, y: number][]): string {
  return points
    .map(([x, y], index) => {
      const last = points[index - 1];
      return last ? `l${x - last[0]} ${y - last[1]}` : `M${x} ${y}`;
    })
    .join('');
}

/** The unbroken stretches of a level, as points. A level is read at the moment of its sample. */
function stretchesOf(samples: Mark[], key: string, x: Scale, y: Scale): [x: number, y: number][][] {
  const stretches: [number, number][][] = [[]];
  for (const sample of samples) {
    const value = valueIn(sample, key);
    if (value === undefined) stretches.push([]);
    else stretches.at(-1)?.push([x(sample.at), y(value)]);
  }
  return stretches.filter((points) => points.length > 0);
}

/** Faults are solid and the rest paler, so that hue is not all that tells them apart. */
function barOpacity(role: ChartPanel['series'][number]['role']): number {
  return role === 'fault' ? 1 : role === 'quiet' ? 0.35 : 0.6;
}

function roleOf({ data }: Mark): string {
  return data?.fault ? 'fault' : 'third';
}

interface PlotProps {
  panel: ChartPanel;
  /** All of the run's, of which `shown` have been taken by the cursor. */
  samples: Mark[];
  shown: number;
  top: number;
  spanMs: number;
}

const Legend = memo(function Legend({
  panel: { label, draw, series, unit },
  samples: all,
  shown,
}: PlotProps): ReactNode {
  const figure = (key: string): number | undefined => {
    const values = all.slice(0, shown).flatMap((sample) => valueIn(sample, key) ?? []);
    return draw === 'bars' ? values.reduce((sum, value) => sum + value, 0) : values.at(-1);
  };
  return (
    <p className="flex flex-wrap items-center gap-x-3.5 pt-2 pb-1.5 text-[11px]/4 text-quiet @lg:pl-10">
      <b className="text-xs/4 font-semibold text-ink @max-lg:mr-auto">{label}</b>
      {series.map(({ key, label: name, role }, index) => {
        const value = figure(key);
        return (
          <span key={key} data-series={key} className="flex items-center gap-1 whitespace-nowrap">
            <svg aria-hidden width={draw === 'bars' ? 8 : 14} height="8" data-role={role}>
              {draw === 'bars' ? (
                <rect width="8" height="8" rx="2" fill="currentColor" opacity={barOpacity(role)} />
              ) : (
                <path
                  d="M0 4h14"
                  stroke="currentColor"
                  strokeWidth={2}
                  strokeDasharray={LINE_DASHES[index]}
                />
              )}
            </svg>
            <b className={`tabular-nums ${value ? 'font-semibold text-ink' : 'font-normal'}`}>
              {written(value, unit)}
            </b>{' '}
            {name}
          </span>
        );
      })}
    </p>
  );
});

const Plot = memo(function Plot({ panel, samples: all, shown, top, spanMs }: PlotProps): ReactNode {
  const samples = all.slice(0, shown);
  const width = SAMPLE_WIDTH * Math.max(1, all.length);
  const x: Scale = (ms) => Math.round((width * ms) / spanMs);
  const y: Scale = (value) => Math.round(HEIGHT * (1 - value / top));
  const bars = panel.draw === 'bars' && barPaths(samples, panel, x, y);
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${width} ${HEIGHT}`}
      preserveAspectRatio="none"
      className="absolute size-full overflow-visible"
    >
      {panel.series.map(({ key, role }, index) => {
        if (bars)
          return (
            <path key={key} d={bars[index]} data-role={role} fill="currentColor" opacity={barOpacity(role)} />
          );
        const stretches = stretchesOf(samples, key, x, y);
        return (
          <g key={key} data-role={role}>
            {index === 0 && (
              <path
                d={stretches
                  .map((points) => `${lineThrough([[points[0]?.[0] ?? 0, HEIGHT], ...points])}V${HEIGHT}`)
                  .join('')}
                fill="currentColor"
                opacity={0.1}
              />
            )}
            {/* With `h0` and round ends, a lone reading is a dot. */}
            <path
              d={stretches.map((points) => `${lineThrough(points)}h0`).join('')}
              fill="none"
              stroke="currentColor"
              strokeWidth={1.75}
              strokeLinecap="round"
              strokeLinejoin="round"
              strokeDasharray={LINE_DASHES[index]}
              vectorEffect="non-scaling-stroke"
            />
          </g>
        );
      })}
    </svg>
  );
});

/** Ties an event's line to its words. */
function Pin({ number }: { number: number }): ReactNode {
  return (
    <span
      aria-hidden
      className="block h-3.5 min-w-3.5 shrink-0 rounded-full border border-current bg-panel px-0.5 text-center text-[9px]/3 font-semibold"
    >
      {number}
    </span>
  );
}

/** Only the newest keep their lines. */
const MAX_EVENTS = 20;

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
  // Of those that fall together, the last speaks for all.
  const events = marksNamed(history, MARK.event, cursorMs)
    .filter(({ at }, index, all) => at !== all[index + 1]?.at)
    .map((mark, index) => ({ ...mark, number: index + 1 }))
    .slice(-MAX_EVENTS);
  const tickMs = roundUp(spanMs / 6, [1, 2, 5, 10]);
  const place = (ms: number): string => percent(Math.min(1, ms / spanMs));

  return (
    <div role="group" aria-label={view.title} className="@container h-full">
      <div className="flex h-full flex-col px-4 pt-2.5 pb-2">
        <div className="flex h-5 shrink-0 gap-5 text-xs/5 whitespace-nowrap text-quiet">
          <b
            className={`truncate text-[13px] font-semibold text-ink in-data-tabbed:hidden @lg:shrink-0 ${events.length > 0 ? '@max-lg:hidden' : ''}`}
          >
            {view.title}
          </b>
          {/* Newest first, from the right: those that do not fit wrap out of sight. */}
          <p className="flex min-w-0 grow basis-0 flex-row-reverse flex-wrap gap-x-3 overflow-hidden">
            {events.toReversed().map((event) => (
              <span
                key={event.order}
                data-role={roleOf(event)}
                className="flex max-w-full items-center gap-1"
              >
                <Pin number={event.number} />
                <span className="truncate font-medium">{event.data?.text}</span>
              </span>
            ))}
          </p>
        </div>
        {view.panels.map((panel, index) => {
          if (panel.when && !flags[panel.when]) return null;
          const plot = { panel, samples, shown, top: tops[index] ?? 1, spanMs };
          return (
            <div
              key={index}
              data-stage={panel.label}
              className="flex min-h-0 grow basis-22 flex-col @lg:basis-0"
            >
              <Legend {...plot} />
              <div aria-hidden className="relative ml-10 min-h-2 grow border-y [border-top-style:dotted]">
                <span className="absolute -top-1.5 right-full mr-1.5 text-[10px]/3 whitespace-nowrap text-quiet tabular-nums">
                  {written(plot.top, panel.unit)}
                </span>
                <Plot {...plot} />
                {events.map((event) => (
                  <span
                    key={event.order}
                    data-role={roleOf(event)}
                    style={{ left: place(event.at) }}
                    className="absolute inset-y-0 border-l border-dashed border-current opacity-70"
                  />
                ))}
                <span style={{ left: place(cursorMs) }} className="absolute inset-y-0 w-px bg-quiet/40" />
              </div>
            </div>
          );
        })}
        <div
          aria-hidden
          className="relative ml-10 h-7 shrink-0 text-[10px]/3 whitespace-nowrap text-quiet tabular-nums"
        >
          {events.map((event) => (
            <span
              key={event.order}
              title={`${formatMs(event.at)}: ${event.data?.text}`}
              data-role={roleOf(event)}
              style={{ left: place(event.at) }}
              className="absolute top-0 -translate-x-1/2"
            >
              <Pin number={event.number} />
            </span>
          ))}
          {Array.from({ length: Math.floor((spanMs * 0.98) / tickMs) + 1 }, (_, tick) => (
            <span
              key={tick}
              style={{ left: place(tick * tickMs) }}
              className="absolute bottom-0 -translate-x-1/2"
            >
              {tick === 0 ? 0 : formatMs(tick * tickMs)}
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
