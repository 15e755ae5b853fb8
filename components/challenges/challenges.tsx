import { startTransition, useEffect, useRef, useState, type ReactNode } from 'react';
import { DemoBoundary } from '../player/boundary';
import { href } from '../ui/href';
import { RichText } from '../ui/rich-text';
import { Contents, Strip } from './contents';
import { UNTOUCHED } from '../exercises/progress';
import type { Outcome, RunTask, Task } from './task';
import { Transfer } from '../exercises/transfer';
import { progressStore, useProgress } from '../exercises/use-progress';
import { Workbench } from './workbench';

/** The challenge that the address names, and whether the reader came to it from another. */
function useAddressed(tasks: Task[]): { task: Task; moved: boolean } {
  const [place, setPlace] = useState({ task: tasks[0] as Task, moved: false });
  useEffect(() => {
    function follow(event?: Event): void {
      const task = location.hash === '' ? tasks[0] : tasks.find(({ id }) => location.hash === `#${id}`);
      // As a transition, the last challenge stays on screen while a view of this one is fetched.
      if (task) startTransition(() => setPlace({ task, moved: event !== undefined }));
    }
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [tasks]);
  return place;
}

export interface ChallengesProps {
  tasks: Task[];
  run: RunTask;
}

export default function Challenges({ tasks, run }: ChallengesProps): ReactNode {
  const { progress, problem } = useProgress();
  const place = useAddressed(tasks);
  const { task } = place;
  const [outcomes, setOutcomes] = useState<Record<string, Outcome>>({});
  const top = useRef<HTMLDivElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    if (!place.moved) return;
    top.current?.scrollIntoView({ block: 'nearest' });
    heading.current?.focus();
  }, [place]);

  function take(outcome: Outcome): void {
    setOutcomes((all) => ({ ...all, [task.id]: outcome }));
    if (outcome.verdicts.every(({ miss }) => !miss))
      progressStore.update(task.id, (entry) => ({ ...entry, solved: true }));
  }

  const index = tasks.indexOf(task);
  const { revision } = task.opening.poster.recording;
  const solved = tasks.filter(({ id }) => progress.get(id)?.solved).length;
  const contents = { tasks, current: task, progress };
  return (
    <div className="figure @container font-sans">
      <div ref={top} id={task.id} className="flex scroll-mt-4 flex-col gap-3 border-b pb-4">
        <Strip {...contents} />
        <p className="text-xs text-quiet">
          <a key={`${solved} ${problem}`} href="#progress" data-kept className="link">
            {solved} of {tasks.length} solved.{' '}
            {problem ? (
              <span className="text-fault">Progress is lost when you leave.</span>
            ) : (
              'Progress is saved in this browser.'
            )}
          </a>
        </p>
      </div>
      <div key={task.id} data-challenge={task.id}>
        <h2 ref={heading} tabIndex={-1} className="mt-6! font-serif outline-none">
          {index + 1}. {task.title}
        </h2>
        <p className="mt-1! text-ui/5 text-quiet">
          You are the{' '}
          <b data-role={task.side} className="font-semibold">
            {task.side}
          </b>
          {revision && `, in MCP ${revision}`}. This goes with the lesson{' '}
          <a href={href(task.lesson.path)} className="link">
            {task.lesson.name}
          </a>
          .
        </p>
        <p className="mt-3 max-w-3xl font-serif">
          <RichText text={task.task} />
        </p>
        <DemoBoundary>
          <Workbench
            task={task}
            next={tasks[index + 1]}
            entry={progress.get(task.id) ?? UNTOUCHED}
            outcome={outcomes[task.id] ?? task.opening}
            run={run}
            onChange={(change) => progressStore.update(task.id, change)}
            onOutcome={take}
          />
        </DemoBoundary>
      </div>
      <h2 id="progress" className="font-serif">
        Your progress
      </h2>
      <p className="mb-4 max-w-160 font-serif">
        {problem
          ? `${problem} Your progress will be lost when you leave this page, so export it first.`
          : 'This browser saves your answers, your solved challenges and labs, and your finished lessons. To move them to another browser, export a file and import it there. Importing never removes anything.'}
      </p>
      <Transfer store={progressStore} />
      <Contents {...contents} />
    </div>
  );
}
