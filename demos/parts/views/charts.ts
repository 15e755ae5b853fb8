import type { Chart, ChartPanel } from '@/lib/sim/views';

type Series = ChartPanel['series'][number];
/** Each key of the samples, with its words and its colour, in the order drawn. A plural noun also needs its singular. */
type Figures = Record<string, [label: string, role: Series['role'], one?: string]>;
type Extras = Pick<ChartPanel, 'unit' | 'scale' | 'when'>;

function panel(draw: ChartPanel['draw']): (label: string, figures: Figures, extras?: Extras) => ChartPanel {
  return (label, figures, extras) => ({
    label,
    draw,
    series: Object.entries(figures).map(([key, [label, role, one]]) => ({
      key,
      label,
      role,
      ...(one && { one }),
    })),
    ...extras,
  });
}

export const bars = panel('bars');
export const lines = panel('lines');

/** The durations that a tally has timed under `key`. */
export function percentiles(label: string, key: string, tail = '95th percentile'): ChartPanel {
  return lines(label, { [`${key}95`]: [tail, 'client'], [`${key}50`]: ['median', 'quiet'] }, { unit: 'ms' });
}

export function chart(title: string, ...panels: ChartPanel[]): Chart {
  return { type: 'chart', title, panels };
}
