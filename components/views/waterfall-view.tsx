import { useMemo, type ReactNode } from 'react';
import type { Waterfall } from '@/lib/sim/views';
import { actorOf, countUpTo, type History } from '@/lib/trace/history';
import { flatten, readSpans, type Span } from '@/lib/trace/spans';
import { formatMs } from '@/lib/trace/units';
import { percent } from './arrow';

const BAR = 'h-2.5 rounded-xs';
const MODELLED = 'border border-dashed border-current bg-current/12';

interface SpanRowProps {
  span: Span;
  depth: number;
  history: History;
  cursorMs: number;
  /** Where a moment falls on the track, from 0 to 1. */
  place(ms: number): number;
}

function SpanRow({ span, depth, history, cursorMs, place }: SpanRowProps): ReactNode {
  const ended = span.endAt <= cursorMs;
  const untilMs = Math.min(span.endAt, cursorMs);
  const failed = ended && span.fault;
  return (
    <div
      role="listitem"
      data-stage={span.label}
      className={`grid h-5 grid-cols-[minmax(0,9.5rem)_minmax(0,1fr)_3rem] items-center gap-2 rounded px-1.5 @lg:grid-cols-[13rem_minmax(0,1fr)_3.25rem] ${depth === 0 ? 'font-semibold' : ''} ${ended || span.children.some(({ at, endAt }) => at <= cursorMs && endAt > cursorMs) ? '' : 'bg-glow'}`}
    >
      <span
        title={span.label}
        style={{ paddingLeft: depth * 8 }}
        data-role={failed ? 'fault' : undefined}
        className="truncate"
      >
        {span.label}
        <span className="sr-only">{`${span.modelled ? ', modelled' : ''}${failed ? ', failed' : ''}`}</span>
      </span>
      <span className="flex h-full items-center border-l">
        <span
          data-role={failed ? 'fault' : actorOf(history, span.actor).role}
          style={{ marginLeft: percent(place(span.at)), width: percent(place(untilMs) - place(span.at)) }}
          className={`min-w-[3px] shrink-0 ${BAR} ${span.modelled ? MODELLED : span.children.length > 0 ? 'bg-current/40' : 'bg-current'}`}
        />
      </span>
      <span className={`text-right whitespace-nowrap tabular-nums ${depth === 0 ? '' : 'text-quiet'}`}>
        {formatMs(untilMs - span.at)}
      </span>
    </div>
  );
}

/** Where the time of a call went. Its lists are roles, as a lesson would style list elements as prose. */
export default function WaterfallView({
  history,
  cursorMs,
  view,
}: {
  history: History;
  cursorMs: number;
  view: Waterfall;
}): ReactNode {
  const all = useMemo(() => readSpans(history), [history]);
  const trees = all
    .slice(
      0,
      countUpTo(all, cursorMs, ({ at }) => at),
    )
    .slice(-view.roots)
    .map((root) => ({ root, rows: flatten(root) }));
  // The scale is that of the finished spans, so bars grow along it and never shrink.
  const scaleMs = Math.max(
    1,
    ...trees.flatMap(({ root, rows }) =>
      rows.map(({ span }) => (span.endAt < Infinity ? span.endAt : cursorMs) - root.at),
    ),
  );
  return (
    <div className="@container flex h-full flex-col text-xs">
      <p className="flex items-center gap-1.5 px-4 pt-3 pb-1 text-quiet">
        <b className="mr-auto text-[13px] font-semibold text-ink">{view.title}</b>
        {trees.some(({ rows }) => rows.some(({ span }) => span.modelled)) && (
          <>
            <span className={`w-5 ${BAR} ${MODELLED}`} /> modelled
          </>
        )}
      </p>
      <div
        role="group"
        aria-label={view.title}
        tabIndex={0}
        className="flex min-h-0 grow flex-col-reverse overflow-y-auto px-2.5 pb-3 -outline-offset-2"
      >
        <div className="grow divide-y divide-line">
          {trees.length === 0 && <p className="p-1.5 font-serif text-[15px] text-quiet">{view.empty}</p>}
          {trees.map(({ root, rows }) => (
            <div key={root.id} role="list" className="py-1.5">
              {rows.map(
                (row) =>
                  row.span.at <= cursorMs && (
                    <SpanRow
                      key={row.span.id}
                      {...row}
                      history={history}
                      cursorMs={cursorMs}
                      place={(ms) => (ms - root.at) / scaleMs}
                    />
                  ),
              )}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
