import { useMemo, type ReactNode } from 'react';
import { compare } from '@/lib/trace/compare';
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
  cursorMs: number;
  notes?: Notes;
  actors?: string[];
  /** A message of either side. */
  focus: Message | undefined;
  onPick(id: number, second: boolean): void;
}

/** The same inputs under two revisions, with what differs marked. */
export function CompareView({ sides, cursorMs, notes, actors, focus, onPick }: CompareViewProps): ReactNode {
  const [{ history: first }, { history: second }] = sides;
  const differences = useMemo(
    () => new Map([...compare(first, second), ...compare(second, first)]),
    [first, second],
  );
  const badges = useMemo(
    () =>
      new Map(
        [...differences].flatMap(([message, { counterpart, extra }]): [Message, string][] =>
          !counterpart
            ? [[message, 'only here']]
            : extra.length > 0
              ? [[message, `+${count(extra.length, 'field')}`]]
              : [],
        ),
      ),
    [differences],
  );
  const pair = focus ? [focus, differences.get(focus)?.counterpart] : [];
  return (
    <div className="grid grid-cols-1 @3xl:grid-cols-2">
      {sides.map(({ name, history }, index) => {
        const own = pair.find((message) => message && history.messages.includes(message));
        const { counterpart, extra = [] } = (own && differences.get(own)) ?? {};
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
                actors={actors}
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
              {focus &&
                (!own
                  ? ' has no counterpart here.'
                  : !counterpart
                    ? ' is sent only here.'
                    : extra.length === 0
                      ? ' has no field that the other lacks.'
                      : ' also has ')}
              <code className="font-mono text-third">{extra.join(', ')}</code>
            </p>
          </div>
        );
      })}
    </div>
  );
}
