import { MARK, type Mark } from './format';
import { marksNamed, type History } from './history';

export function valueIn({ data }: Mark, key: string): number | undefined {
  return typeof data?.[key] === 'number' ? data[key] : undefined;
}

/** One figure from each sample up to `ms`. A sample without it gives nothing. */
export function seriesOf(history: History, key: string, ms = Infinity): number[] {
  return marksNamed(history, MARK.sample, ms).flatMap((sample) => valueIn(sample, key) ?? []);
}

export function sumOf(history: History, key: string, ms?: number): number {
  return seriesOf(history, key, ms).reduce((sum, value) => sum + value, 0);
}

export function peakOf(history: History, key: string, ms?: number): number {
  return seriesOf(history, key, ms).reduce((peak, value) => Math.max(peak, value), 0);
}
