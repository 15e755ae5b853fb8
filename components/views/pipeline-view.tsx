import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Pipeline } from '@/lib/sim/views';
import type { History } from '@/lib/trace/history';
import { PipelineMessage } from './pipeline-message';
import { follow, type Reached, type Stage, type State } from './pipeline-stages';

const SPOKEN: Record<State, string> = {
  ahead: 'not reached',
  passed: 'passed',
  current: 'just passed',
  failed: 'failed',
  skipped: 'skipped',
};

function StageRow({ stage, state, text }: Reached & { stage: Stage }): ReactNode {
  const lit = state === 'passed' || state === 'current';
  const filled = lit || state === 'failed';
  const Icon = lit ? Check : X;
  return (
    <div
      role="listitem"
      data-stage={stage.mark}
      data-role={state === 'failed' ? 'fault' : lit ? 'server' : 'quiet'}
      aria-current={state === 'current' ? 'step' : undefined}
      className={`group relative flex h-6 items-center gap-2.5 rounded-md px-2 motion-safe:transition-colors @xl:in-data-alone:h-10 @3xl:h-10 slide-fit:h-7.5! ${state === 'current' ? 'bg-glow' : state === 'failed' ? 'bg-fault/5' : ''}`}
    >
      {!stage.once && (
        <span
          aria-hidden
          className={`absolute inset-y-0 left-4 w-0.5 group-first:top-1/2 group-last:bottom-1/2 ${state === 'passed' ? 'bg-server' : 'bg-line'}`}
        >
          {filled && <span className="block h-1/2 bg-server group-first:hidden group-last:h-full" />}
        </span>
      )}
      <span
        aria-hidden
        className={`relative grid size-4.5 shrink-0 place-items-center rounded-full border-[1.5px] ${filled ? 'border-current bg-current' : 'border-quiet/50 bg-panel'} ${state === 'skipped' ? 'border-dashed' : ''}`}
      >
        {filled && <Icon className="size-3 text-panel" strokeWidth={3.5} />}
      </span>
      <b className={`w-15 shrink-0 text-ui font-semibold ${state === 'skipped' ? 'line-through' : ''}`}>
        {stage.label}
        <span className="sr-only">, {SPOKEN[state]}</span>
      </b>
      <span
        className={`truncate font-serif text-note first-letter:uppercase ${lit ? 'text-ink' : ''} ${text ? '' : '@max-md:sr-only'}`}
      >
        {text ?? stage.detail}
      </span>
      <span
        className={`ml-auto shrink-0 rounded-full px-2 text-tiny/4.5 ${stage.yours ? 'bg-ink font-semibold text-panel' : 'text-quiet'} ${text ? '@max-md:sr-only' : ''}`}
      >
        {stage.owner}
      </span>
    </div>
  );
}

/**
 * The stages inside one actor, lit by its own marks, beside the message as the current stage sees it. The stages that
 * every message passes stand in a frame. The lists are roles, because a lesson would style list elements as prose.
 */
export default function PipelineView({
  history,
  cursorMs,
  view: { actor, stages },
}: {
  history: History;
  cursorMs: number;
  view: Pipeline;
}): ReactNode {
  const marks = history.marks.filter((mark) => mark.actor === actor && mark.at <= cursorMs);
  const reached = follow(stages, marks);
  const rows = stages.map((stage, index) => (
    <StageRow key={stage.mark} stage={stage} state="ahead" {...reached[index]} />
  ));
  const from = stages.findIndex(({ once }) => !once);
  const to = stages.findLastIndex(({ once }) => !once) + 1;
  const newest = reached.findIndex(({ state }) => state === 'current' || state === 'failed');
  const showsMessage = stages.some(({ sees }) => sees);
  const outside = 'px-[5px] empty:hidden';
  return (
    <div
      role="group"
      aria-label="Stages"
      data-alone={showsMessage ? undefined : true}
      className="@container h-full"
    >
      <div
        className={`grid h-full grid-cols-1 content-center gap-x-6 gap-y-2 p-2.5 @3xl:px-5 slide-fit:py-0 ${showsMessage ? '@3xl:grid-cols-[minmax(0,6fr)_minmax(0,5fr)]' : ''}`}
      >
        <div className="flex flex-col gap-0.5">
          <p aria-hidden className="flex justify-between pr-5 pl-3 text-tiny font-medium text-quiet">
            <span>Stage</span>
            <span>Whose job</span>
          </p>
          <div role="list" className={outside}>
            {rows.slice(0, from)}
          </div>
          <div role="list" aria-label="For each message" className="rounded-lg border bg-paper p-1">
            {rows.slice(from, to)}
          </div>
          <div role="list" className={outside}>
            {rows.slice(to)}
          </div>
        </div>
        {showsMessage && (
          <PipelineMessage
            history={history}
            actor={actor}
            atMs={marks.at(-1)?.at ?? -1}
            stage={stages[newest]}
            failed={reached[newest]?.state === 'failed'}
          />
        )}
      </div>
    </div>
  );
}
