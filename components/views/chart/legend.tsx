import { memo, type ReactNode } from 'react';
import { valueIn } from '@/lib/trace/samples';
import { barOpacity, LINE_DASHES, written, type PanelProps } from './series';

/** A panel's name, and each series with its sum so far or its latest level. */
export const Legend = memo(function Legend({
  panel: { label, draw, series, unit },
  samples,
}: PanelProps): ReactNode {
  const figure = (key: string): number | undefined => {
    const values = samples.flatMap((sample) => valueIn(sample, key) ?? []);
    return draw === 'bars' ? values.reduce((sum, value) => sum + value, 0) : values.at(-1);
  };
  return (
    <p className="flex flex-wrap items-center gap-x-3.5 pt-2 pb-1.5 text-tiny/4 text-quiet @lg:pl-10 @lg:text-ui/4 slide-fit:text-sm/4">
      <b className="mr-auto text-xs/4 font-semibold text-ink @lg:text-sm/4 slide-fit:text-sm/4">{label}</b>
      {series.map(({ key, label: name, one = name, role }, index) => {
        const value = figure(key);
        return (
          <span key={key} className="flex items-center gap-1 whitespace-nowrap">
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
            {written(value, unit) === '1' ? one : name}
          </span>
        );
      })}
    </p>
  );
});
