import { Trophy } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Waterfall } from '@/lib/sim/views';
import { actorOf, countUpTo, type History } from '@/lib/trace/history';
import { flatten, readSpans, type Span } from '@/lib/trace/spans';
import { formatMs } from '@/lib/trace/units';
import { ActorIcon } from '../../ui/actor-icon';
import { percent } from '../arrow';

interface Moment {
  history: History;
  cursorMs: number;
}

const MODELLED = 'border border-dashed border-current';

function fillOf({ modelled }: Span, depth: number): string {
  if (!modelled) return 'bg-current/35';
  return `${MODELLED} ${depth > 1 ? 'bg-current/70' : 'bg-current/12'}`;
}

interface TrackProps extends Moment {
  root: Span;
  scaleMs: number;
  wins: boolean;
}

/** Whether a call ends before all the others that start with it. */
function isWinner(call: Span, calls: Span[]): boolean {
  const rivals = calls.filter((other) => other !== call && other.at === call.at);
  return rivals.length > 0 && rivals.every(({ endAt }) => endAt > call.endAt);
}

function Track({ history, cursorMs, root, scaleMs, wins }: TrackProps): ReactNode {
  const stages = flatten(root).slice(1);
  const soFarMs = ({ at, endAt }: Span): number => Math.max(0, Math.min(endAt, cursorMs) - at);
  // A track is named after the actor that its last stage runs in.
  const actor = actorOf(history, stages.at(-1)?.span.actor ?? root.actor);
  return (
    <div role="group" aria-label={root.label} data-stage={root.label}>
      <p className="flex items-center gap-2 text-sm/6 font-semibold @lg:text-base/7">
        <span data-role={actor.role}>
          <ActorIcon actor={actor} className="size-5" />
        </span>
        <span className="grow">{root.label}</span>
        {wins && root.endAt <= cursorMs && (
          <span data-role="server" className="flex items-center gap-1.5 rounded-full bg-current/8 px-2.5">
            <Trophy aria-hidden className="size-4" /> Winner
          </span>
        )}
        <span className="tabular-nums @lg:text-xl/7">{root.at <= cursorMs && formatMs(soFarMs(root))}</span>
      </p>
      <div aria-hidden className="relative my-1 h-6 @lg:h-11">
        {stages.map(({ span, depth }) => (
          <span
            key={span.id}
            data-role={span.fault ? 'fault' : actorOf(history, span.actor).role}
            style={{
              left: percent((span.at - root.at) / scaleMs),
              width: percent((Math.min(span.endAt - span.at, scaleMs) || 1) / scaleMs),
            }}
            className={`@container absolute border-transparent bg-current/7 bg-clip-padding ${depth > 1 ? 'inset-y-1.5 border-r' : 'inset-y-0 rounded-md border-r-2'}`}
          >
            {span.at < cursorMs && (
              <span
                style={{ width: percent(soFarMs(span) / (span.endAt - span.at)) }}
                className={`absolute inset-y-0 rounded-[inherit] ${fillOf(span, depth)}`}
              />
            )}
            {span.at < cursorMs && span.children.length === 0 && depth === 1 && (
              <span
                className={`relative hidden h-full place-items-center text-ui slide-fit:text-sm font-semibold text-ink ${span.label.length > 4 ? '@[9rem]:grid' : '@[2rem]:grid'}`}
              >
                {span.label}
              </span>
            )}
          </span>
        ))}
      </div>
      <p className="flex flex-wrap gap-x-3 text-xs/4.5 text-quiet @lg:gap-x-4 @lg:text-ui/5 slide-fit:text-sm/5">
        {stages.map(({ span, depth }) => (
          <span key={span.id} className={span.at < cursorMs ? '' : 'invisible'}>
            <span
              data-role={actorOf(history, span.actor).role}
              className={`mr-1 inline-block size-2.5 rounded-xs ${fillOf(span, depth)}`}
            />
            {span.label}{' '}
            <b className="inline-block min-w-[3.4em] font-semibold text-ink tabular-nums">
              {formatMs(soFarMs(span))}
            </b>
          </span>
        ))}
      </p>
    </div>
  );
}

/** A race between calls. Each has one track with its stages end to end, and all share one scale. */
export default function TracksView({ history, cursorMs, view }: Moment & { view: Waterfall }): ReactNode {
  const all = useMemo(() => readSpans(history), [history]);
  // Calls that are still to come have their tracks from the start, so that nothing moves.
  const first = Math.max(0, countUpTo(all, cursorMs, ({ at }) => at) - view.roots);
  const roots = all.slice(first, first + view.roots);
  const scaleMs = Math.max(1, ...roots.map(({ at, endAt }) => (endAt < Infinity ? endAt : cursorMs) - at));
  return (
    <div role="group" aria-label={view.title} className="@container h-full">
      <div className="flex h-full flex-col justify-center gap-2 p-3 @lg:gap-4 @lg:p-6 slide-fit:gap-2 slide-fit:py-2">
        {roots.length === 0 && <p className="text-quiet">{view.empty}</p>}
        {roots.map((root) => (
          <Track
            key={root.id}
            history={history}
            cursorMs={cursorMs}
            root={root}
            scaleMs={scaleMs}
            wins={isWinner(root, all)}
          />
        ))}
        <p className="flex items-center gap-1.5 text-xs text-quiet slide-fit:text-sm">
          <span className={`h-2.5 w-5 rounded-xs ${MODELLED}`} /> Assumed time, not measured
        </p>
      </div>
    </div>
  );
}
