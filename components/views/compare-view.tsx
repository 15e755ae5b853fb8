import { useMemo, type ReactNode } from 'react';
import { compare, type Difference } from '@/lib/trace/compare';
import { count, describe } from '@/lib/trace/describe';
import type { History, Message } from '@/lib/trace/history';
import type { Notes } from '@/lib/trace/sequence';
import { SequenceView } from './sequence-view';

interface Side {
  name: string;
  history: History;
}

interface CompareViewProps {
  sides: [Side, Side];
  /** Whether other values count as differences. Between revisions they would drown the rest. */
  byValue?: boolean;
  cursorMs: number;
  notes?: Notes;
  actors?: string[];
  /** A message of either side. */
  focus: Message | undefined;
  onPick(id: number, second: boolean): void;
}

/** Revisions differ only in what crosses a wire, and half a pane has no room for the rest. */
function actorsOnWires(first: History, second: History): string[] {
  const ends = [...first.messages, ...second.messages].flatMap((message) =>
    'name' in message ? [] : [message.from, message.to],
  );
  return first.actors.map(({ id }) => id).filter((id) => ends.length === 0 || ends.includes(id));
}

function verdictOn(
  message: Message | undefined,
  differences: Map<Message, Difference>,
  cursorMs: number,
  changed: string[],
): string {
  const { counterpart, extra = [] } = (message && differences.get(message)) ?? {};
  if (!message) return ' has no counterpart here.';
  if (message.at > cursorMs) return ' comes later here.';
  if (!counterpart) return ' is sent only here.';
  if (extra.length > 0) return ' also has ';
  if (changed.length > 0) return ' differs in ';
  return differences.get(counterpart)?.extra.length ? ' has fewer fields here.' : ' is alike on both sides.';
}

/** The same inputs under two revisions or settings, with what differs marked. */
export function CompareView({
  sides,
  byValue,
  cursorMs,
  notes,
  actors,
  focus: wanted,
  onPick,
}: CompareViewProps): ReactNode {
  const [{ history: first }, { history: second }] = sides;
  const differences = useMemo(
    () => new Map([...compare(first, second), ...compare(second, first)]),
    [first, second],
  );
  const badges = useMemo(
    () =>
      new Map(
        [...differences].flatMap(([message, { counterpart, extra, changed }]): [Message, string][] =>
          !counterpart
            ? [[message, 'only here']]
            : extra.length > 0
              ? [[message, `+${count(extra.length, 'field')}`]]
              : byValue && changed.length > 0
                ? [[message, 'other value']]
                : [],
        ),
      ),
    [differences, byValue],
  );
  const lifelines = useMemo(() => actors ?? actorsOnWires(first, second), [actors, first, second]);
  const drawn = ({ from, to, at }: Message): boolean =>
    at <= cursorMs && lifelines.includes(from) && lifelines.includes(to);
  const focus = wanted && drawn(wanted) ? wanted : first.messages.findLast(drawn);
  const pair = focus ? [focus, differences.get(focus)?.counterpart] : [];
  return (
    <div data-part="compare" className="grid grid-cols-1 @3xl:grid-cols-2">
      {sides.map(({ name, history }, index) => {
        const own = pair.find((message) => message && history.messages.includes(message));
        const difference = own && own.at <= cursorMs ? differences.get(own) : undefined;
        const extra = difference?.extra ?? [];
        const changed = (byValue && difference?.changed) || [];
        return (
          <div
            key={index}
            role="group"
            aria-label={`In ${name}`}
            className={index === 0 ? '' : 'border-t @3xl:border-t-0 @3xl:border-l'}
          >
            <p className="px-4 pt-2.5 text-center text-[13px] font-semibold">{name}</p>
            <div className="h-76 @3xl:h-92">
              <SequenceView
                history={history}
                cursorMs={cursorMs}
                notes={notes}
                actors={lifelines}
                badges={badges}
                selected={own && own.at <= cursorMs ? own.id : undefined}
                onPick={(id) => onPick(id, index === 1)}
              />
            </div>
            <p
              data-difference
              className="min-h-13 border-t border-dashed px-4 py-1.5 text-xs/5 [overflow-wrap:anywhere] text-quiet"
            >
              {focus && <code className="font-mono text-ink">{describe(own ?? focus).label}</code>}
              {focus && verdictOn(own, differences, cursorMs, changed)}
              <code className="font-mono text-third">{(extra.length > 0 ? extra : changed).join(', ')}</code>
            </p>
          </div>
        );
      })}
    </div>
  );
}
