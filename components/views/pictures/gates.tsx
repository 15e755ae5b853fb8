import { Check, Shield, ShieldOff, Wrench, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { shorten } from '@/lib/trace/describe';
import type { MarkData } from '@/lib/trace/format';
import { marksNamed } from '@/lib/trace/history';
import { formatMs } from '@/lib/trace/units';
import { Arriving } from '../../ui/arriving';
import type { PictureProps } from '.';
import { Scroller } from '../scroller';

const MAX_SHOWN = 40;
/** A wide pane has each call's words beside its track. A narrow one has them above it. */
const ROW = 'grid items-center gap-x-4 px-3 @2xl:grid-cols-[minmax(0,2fr)_minmax(0,3fr)] @2xl:px-6';

interface Gate {
  id: string;
  name: string;
  on: boolean;
}

/** A check that is on is a wall, and one that is off is a dashed line. The last column is the tool's. */
function Walls({ gates }: { gates: Gate[] }): ReactNode {
  return (
    <>
      {gates.map(({ id, on }) => (
        <span key={id} className="flex h-full flex-1 justify-center">
          <span className={on ? 'w-1.5 bg-quiet/30' : 'border-l border-dashed border-quiet/40'} />
        </span>
      ))}
      <span className="flex-1" />
    </>
  );
}

/** A call's way through the checks, from the left. It ends at the check that refused it, or else at the tool. */
function Track({ gates, by, failed }: { gates: Gate[]; by: string; failed: boolean }): ReactNode {
  const refusedAt = gates.findIndex(({ id }) => id === by);
  const end = refusedAt < 0 ? gates.length : refusedAt;
  const reach = `${(100 * (end + 0.5)) / (gates.length + 1)}%`;
  const Icon = failed ? X : Check;
  return (
    <div
      aria-hidden
      data-role={failed ? 'fault' : 'server'}
      className="relative flex h-7 items-center @2xl:h-15"
    >
      <Walls gates={gates} />
      <span style={{ width: reach }} className="absolute h-0.75 rounded-full bg-current" />
      <span
        style={{ left: reach }}
        className="absolute grid size-5.5 -translate-x-1/2 place-items-center rounded-full bg-current @2xl:size-7"
      >
        <Icon strokeWidth={3} className="size-3.5 text-panel @2xl:size-4" />
      </span>
    </div>
  );
}

function Entry({ at, entry, gates }: { at: number; entry: MarkData; gates: Gate[] }): ReactNode {
  const { who, what, args, outcome, by, reason, atHost } = entry;
  const failed = outcome === 'refused' || outcome === 'failed';
  const gate = gates.find(({ id }) => id === by);
  return (
    <>
      <div className="min-w-0 pt-1 [overflow-wrap:anywhere] @2xl:py-0.5">
        <p>
          <span className="font-semibold">{shorten(String(what))}</span>{' '}
          <span className="font-mono text-xs">{args}</span>
        </p>
        <p className="text-xs text-quiet">
          <span data-role={failed ? 'fault' : 'server'} className="font-semibold">
            <span className="capitalize">{outcome}</span>
            {gate && <span className="sr-only"> by the {gate.name} check</span>}
          </span>
          {` · ${who} · `}
          <span className="whitespace-nowrap">at {formatMs(at)}</span>
          {reason && <span className={gate ? 'sr-only' : 'block'}> {reason}</span>}
        </p>
      </div>
      {!atHost && <Track gates={gates} by={String(by)} failed={failed} />}
    </>
  );
}

/** An audit log, with a column for each of the server's checks. Each `gate` mark is a check, as `{ id, name, on }`. */
export default function GatesPicture({ history, cursorMs, view }: PictureProps): ReactNode {
  const gates = marksNamed(history, 'gate').map(({ data }) => data as unknown as Gate);
  const entries = marksNamed(history, view.mark, cursorMs).slice(-MAX_SHOWN);
  return (
    <div className="@container flex h-112 max-h-[var(--most-side,100cqh)] flex-col text-ui in-data-tabbed:h-full @3xl:h-full">
      <div className={`${ROW} gap-y-1.5 border-b pt-2.5 pb-2 @2xl:pt-4`}>
        <p className="font-semibold in-data-tabbed:hidden @2xl:text-note">{view.title}</p>
        <div className="flex text-xs font-semibold *:flex *:flex-1 *:flex-col *:items-center *:gap-0.5 @2xl:col-start-2 @2xl:text-ui [&_svg]:size-5 @2xl:[&_svg]:size-7">
          {gates.map(({ id, name, on }) => (
            <p key={id} className={on ? '' : 'font-normal text-quiet'}>
              {on ? <Shield aria-hidden /> : <ShieldOff aria-hidden />}
              <span className="text-center @max-sm:font-medium @max-sm:tracking-tighter">
                {name}
                {!on && ' off'}
              </span>
            </p>
          ))}
          <p data-role="server">
            <Wrench aria-hidden /> Tool
          </p>
        </div>
      </div>
      <Scroller label={view.title}>
        <div className="flex shrink-0 grow flex-col">
          {entries.length === 0 && <p className="p-4 font-serif text-note text-quiet">{view.empty}</p>}
          {entries.map(({ order, at, data = {} }, index) => (
            <Arriving key={order} className={`${ROW} ${index === entries.length - 1 ? 'bg-glow' : ''}`}>
              <Entry at={at} entry={data} gates={gates} />
            </Arriving>
          ))}
          <div aria-hidden className={`${ROW} grow`}>
            <div className="flex h-full @2xl:col-start-2">
              <Walls gates={gates} />
            </div>
          </div>
        </div>
      </Scroller>
    </div>
  );
}
