import type { ReactNode } from 'react';
import type { Pipeline } from '@/lib/sim/views';
import type { History, OrderedMark } from '@/lib/trace/history';

type State = 'ahead' | 'passed' | 'current' | 'failed';

/** How far the newest message has come. */
function statesOf({ stages }: Pipeline, marks: OrderedMark[]): { states: State[]; code: unknown } {
  let states: State[] = stages.map(() => 'ahead');
  let code: unknown;
  const first = stages.findIndex(({ once }) => !once);
  for (const { name, data } of marks) {
    const index =
      name === 'fail' ? states.indexOf('current') + 1 : stages.findIndex(({ mark }) => mark === name);
    if (index < 0 || (name === 'fail' && states.includes('failed'))) continue;
    const begins = index === first && name !== 'fail';
    states = states.map((state, other) =>
      (begins && !stages[other]?.once) || index === 0 ? 'ahead' : state === 'current' ? 'passed' : state,
    );
    states[index] = name === 'fail' ? 'failed' : 'current';
    if (name === 'fail') code = data?.code;
  }
  return { states, code };
}

/** The stages inside one actor, lit by its own marks. */
export function PipelineView({
  history,
  cursorMs,
  view,
}: {
  history: History;
  cursorMs: number;
  view: Pipeline;
}): ReactNode {
  const { states, code } = statesOf(
    view,
    history.marks.filter(({ actor, at }) => actor === view.actor && at <= cursorMs),
  );
  return (
    <ol aria-label="Stages" className="@container flex h-full flex-col justify-center px-3 py-3">
      {view.stages.map(({ mark, label, owner, detail }, index) => {
        const state = states[index];
        return (
          <li
            key={mark}
            data-stage={mark}
            data-state={state}
            data-role={state === 'failed' ? 'fault' : state === 'ahead' ? 'quiet' : 'server'}
            className={`group relative grid max-h-14 grow grid-cols-[1.25rem_5rem_minmax(0,1fr)] items-center gap-x-2 rounded-md px-2 py-1 @lg:grid-cols-[1.25rem_5.5rem_minmax(0,1fr)_7.5rem] ${state === 'current' || state === 'failed' ? 'bg-glow' : ''}`}
          >
            <span
              aria-hidden
              className="absolute inset-y-0 left-[17px] w-0.5 bg-line group-first:top-1/2 group-last:bottom-1/2"
            />
            <span
              className={`relative row-span-2 grid size-5 place-items-center rounded-full border-[1.5px] border-current text-[10px] font-semibold @lg:row-span-1 ${state === 'ahead' ? 'bg-panel' : 'bg-current'}`}
            >
              <span className={state === 'ahead' ? '' : 'text-panel'}>
                {state === 'failed' ? '×' : index + 1}
              </span>
            </span>
            <b className="row-span-2 text-[13px] font-semibold @lg:row-span-1">
              {label}
              <span className="sr-only">, {state}</span>
            </b>
            <span
              className={`font-serif text-sm/4.5 ${state === 'passed' || state === 'current' ? 'text-ink' : ''}`}
            >
              {state === 'failed' ? `Fails here${code === undefined ? '' : `, with ${code}`}` : detail}
            </span>
            <span className="text-[11px] text-quiet @lg:text-right">{owner}</span>
          </li>
        );
      })}
    </ol>
  );
}
