import type { ReactNode } from 'react';
import type { Progress } from '../exercises/progress';
import type { Task } from './task';
import { Tick } from '../exercises/tick';

interface Props {
  tasks: Task[];
  current: Task;
  progress: Progress;
}

function byTopic(tasks: Task[]): [string, Task[]][] {
  const topics = [...new Set(tasks.map(({ topic }) => topic))];
  return topics.map((topic) => [topic, tasks.filter((task) => task.topic === topic)]);
}

/** Every challenge by its number, in little room. */
export function Strip({ tasks, current, progress }: Props): ReactNode {
  return (
    <nav aria-label="Challenges" className="flex flex-wrap gap-x-7 gap-y-3">
      {byTopic(tasks).map(([topic, members]) => (
        <div key={topic}>
          <p className="text-xs text-quiet">{topic}</p>
          <div className="mt-1.5 flex gap-1">
            {members.map((task) => {
              const number = tasks.indexOf(task) + 1;
              const solved = progress.get(task.id)?.solved;
              return (
                <a
                  key={task.id}
                  href={`#${task.id}`}
                  title={task.title}
                  aria-label={`${number}. ${task.title}${solved ? ', solved' : ''}`}
                  aria-current={task === current ? 'step' : undefined}
                  className={`relative flex size-8 items-center justify-center rounded-md border text-ui font-semibold ${task === current ? 'border-ink bg-ink text-panel' : 'bg-panel hover:border-quiet'}`}
                >
                  {number}
                  {solved && (
                    <span className="absolute -top-1.5 -right-1 z-1 scale-85">
                      <Tick done />
                    </span>
                  )}
                </a>
              );
            })}
          </div>
        </div>
      ))}
    </nav>
  );
}

/** Every challenge by its title. */
export function Contents({ tasks, current, progress }: Props): ReactNode {
  return (
    <nav
      aria-label="Challenges by title"
      className="mt-7 max-w-4xl gap-10 text-sm @lg:columns-2 @4xl:columns-3"
    >
      {byTopic(tasks).map(([topic, members]) => (
        <div key={topic} className="break-inside-avoid pb-4">
          <p className="py-1.5 text-xs font-semibold">{topic}</p>
          {members.map((task) => {
            const solved = progress.get(task.id)?.solved ?? false;
            return (
              <a
                key={task.id}
                href={`#${task.id}`}
                aria-current={task === current ? 'step' : undefined}
                className="flex items-center gap-2.5 py-1 text-quiet hover:text-ink aria-[current]:font-semibold aria-[current]:text-ink"
              >
                <Tick done={solved} label={solved ? 'Solved' : undefined} />
                {tasks.indexOf(task) + 1}. {task.title}
              </a>
            );
          })}
        </div>
      ))}
    </nav>
  );
}
