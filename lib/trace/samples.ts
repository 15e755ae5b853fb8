import { MARK, type Mark } from './format';
import { latestAt, marksNamed, type History } from './history';

export function valueIn({ data }: Mark, key: string): number | undefined {
  return typeof data?.[key] === 'number' ? data[key] : undefined;
}

/** The samples that a chart shows at `ms`: each interval that is over, and what the open one has counted so far. */
export function samplesShownAt(history: History, ms: number): Mark[] {
  const samples = marksNamed(history, MARK.sample, ms);
  const partial = latestAt(marksNamed(history, MARK.partialSample), ms);
  return partial && partial.order > (samples.at(-1)?.order ?? -1) ? [...samples, partial] : samples;
}

/** One figure from each sample shown at `ms`, so that a caption quotes what the chart says. Some samples lack it. */
export function seriesOf(history: History, key: string, ms = Infinity): number[] {
  return samplesShownAt(history, ms).flatMap((sample) => valueIn(sample, key) ?? []);
}

export function sumOf(history: History, key: string, ms?: number): number {
  return seriesOf(history, key, ms).reduce((sum, value) => sum + value, 0);
}

export function peakOf(history: History, key: string, ms?: number): number {
  return seriesOf(history, key, ms).reduce((peak, value) => Math.max(peak, value), 0);
}
