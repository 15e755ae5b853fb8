import type { ChartPanel } from '@/lib/sim/views';
import type { Mark } from '@/lib/trace/format';
import { formatMs } from '@/lib/trace/units';

// How a series looks and reads, in the plot and in its legend alike.

export interface PanelProps {
  panel: ChartPanel;
  samples: Mark[];
}

export const LINE_DASHES = [undefined, '4 4', '1 4'];

/** Faults are solid and the rest paler, so that hue is not all that tells them apart. */
export function barOpacity(role: ChartPanel['series'][number]['role']): number {
  return role === 'fault' ? 1 : role === 'quiet' ? 0.35 : 0.6;
}

export function written(value: number | undefined, unit: ChartPanel['unit']): string {
  if (value === undefined) return '–';
  return unit === 'ms' ? formatMs(value) : Math.round(value).toLocaleString('en') + (unit ?? '');
}
