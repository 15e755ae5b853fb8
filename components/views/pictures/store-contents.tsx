import { ArrowDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { describe, shorten } from '@/lib/trace/describe';
import { actorOf, marksNamed, type Message } from '@/lib/trace/history';
import { select } from '@/lib/trace/select';
import { ActorIcon } from '../../ui/actor-icon';
import { Arriving } from '../../ui/arriving';
import { Pane } from '../pane';
import type { PictureProps } from '.';

const MAX_SHOWN = 20;
const MAX_CHARS = 2000;

/** A prompt that the core has handed over, and that the store has not saved yet. */
function PendingPut({ call }: { call: Message }): ReactNode {
  return (
    <div data-role="server" className="rounded-lg border border-dashed border-current px-2.5 py-1.5">
      <p className="font-semibold">On its way from the core</p>
      <p className="wire mt-1 leading-4 text-ink [text-indent:4ch_hanging_each-line]">
        {shorten(JSON.stringify(describe(call).json, null, 2), MAX_CHARS)}
      </p>
    </div>
  );
}

/** Each call that the core made to its store, above the file, entry or statement that the call became. */
export default function StoreContents({
  history,
  cursorMs,
  view: { title, mark, empty },
}: PictureProps): ReactNode {
  const latest = new Map(marksNamed(history, mark, cursorMs).map((item) => [item.data?.heading, item]));
  const items = [...latest.values()].filter(({ data }) => data?.text).slice(-MAX_SHOWN);
  const put = select(history, { from: 'core', call: 'put(' }).findLast(({ at }) => at <= cursorMs);
  const pending = put && [...latest.values()].every(({ order }) => order < put.order) ? [put] : [];
  return (
    <Pane title={title} empty={empty}>
      {[
        ...items.map(({ order, actor: id, data = {} }) => {
          const actor = actorOf(history, id);
          const call = history.messages.findLast(
            (message) => message.order < order && message.from === 'core' && message.part === 'call',
          );
          return (
            <Arriving key={order} className="mb-3 last:mb-0">
              {call && 'name' in call && !data.fault && (
                <p className="mb-1 flex items-center gap-1.5 text-quiet">
                  <ArrowDown aria-hidden className="size-3.5 shrink-0" />
                  <code data-role="server" className="truncate font-mono font-semibold">
                    {call.name}
                  </code>
                  became
                </p>
              )}
              <div
                data-role={data.fault ? 'fault' : actor.role}
                className="overflow-hidden rounded-lg border border-current/50"
              >
                <p className="flex items-center gap-1.5 bg-current/8 px-2.5 py-1 font-semibold [overflow-wrap:anywhere]">
                  <ActorIcon actor={actor} className="size-4 shrink-0" />
                  {shorten(String(data.heading))}
                </p>
                <p className="wire px-2.5 py-1.5 leading-4 text-ink [text-indent:4ch_hanging_each-line]">
                  {shorten(String(data.text), MAX_CHARS)}
                </p>
              </div>
            </Arriving>
          );
        }),
        ...pending.map((call) => <PendingPut key={call.order} call={call} />),
      ]}
    </Pane>
  );
}
