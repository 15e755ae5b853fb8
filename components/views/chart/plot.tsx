import { memo, type ReactNode } from 'react';
import type { ChartPanel } from '@/lib/sim/views';
import type { Mark } from '@/lib/trace/format';
import { valueIn } from '@/lib/trace/samples';
import { barOpacity, LINE_DASHES, type PanelProps } from './series';

/** The plot's own units. It is stretched to its box, so it needs no measuring. */
const SAMPLE_WIDTH = 20;
const HEIGHT = 100;
/** The share of its interval that a bar fills. */
const BAR = 0.8;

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

export const Plot = memo(function Plot({
  panel,
  samples,
  intervals,
  top,
  spanMs,
}: PanelProps & { intervals: number; top: number; spanMs: number }): ReactNode {
  const width = SAMPLE_WIDTH * Math.max(1, intervals);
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
