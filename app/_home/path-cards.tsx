'use client';

import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { isLessonDone } from '@/components/exercises/progress';
import { Tick } from '@/components/exercises/tick';
import { useProgress } from '@/components/exercises/use-progress';
import { lessonHref, lessonsOn, wayIn, type Path } from '../_site/paths';

// Text that depends on progress has a `key`. React then replaces it instead of moving it, so the layout never shifts.

function useIsDone(): (slug: string) => boolean {
  const { progress } = useProgress();
  return (slug) => isLessonDone(progress, slug);
}

interface PathButtonProps {
  path: Path;
  primary: boolean;
  /** Whether the button shows the path's title. Screen readers always get it. */
  titled?: boolean;
  className: string;
}

/** Opens the first lesson on the path that the reader has not done. */
export function PathButton({ path, primary, titled, className }: PathButtonProps): ReactNode {
  const { verb, slug } = wayIn(path, useIsDone());
  return (
    <a
      key={verb}
      href={lessonHref(slug, path.id)}
      data-tone={primary ? 'primary' : undefined}
      className={`btn h-11 gap-2 rounded-lg text-note ${className}`}
    >
      <span>
        {verb}
        <span className={titled ? undefined : 'sr-only'}>: {path.title}</span>
      </span>
      <ArrowRight aria-hidden className="size-4" />
    </a>
  );
}

interface PathCardProps {
  path: Path;
  /** How long it takes, in words. */
  length: string;
  recommended: boolean;
}

export function PathCard({ path, length, recommended }: PathCardProps): ReactNode {
  const isDone = useIsDone();
  const lessons = lessonsOn(path);
  const doneCount = lessons.filter(({ slug }) => isDone(slug)).length;
  return (
    <section
      aria-label={path.title}
      className={`row-span-4 grid grid-rows-subgrid gap-0 rounded-2xl border bg-panel p-5 lg:p-6 ${recommended ? 'border-ink' : ''}`}
    >
      <div>
        <p className="text-ui/5 text-quiet">
          {lessons.length} lessons · {length}, plus labs
        </p>
        <h3 className="mt-1 font-serif text-heading/8 font-semibold tracking-tight">{path.title}</h3>
      </div>
      <p className="mt-2 font-serif text-prose/6.5 text-quiet">{path.summary}</p>
      <ol className="mt-4 text-sm">
        {path.stops.map(({ label, lessons: members }) => {
          const waiting = members.find(({ slug }) => !isDone(slug));
          return (
            <li
              key={label}
              className="relative not-first:before:absolute not-first:before:-top-2 not-first:before:left-[7.5px] not-first:before:h-4 not-first:before:border-l not-first:before:border-quiet/40"
            >
              <a
                href={lessonHref((waiting ?? members[0])?.slug ?? '', path.id)}
                className="flex items-center gap-3 py-1.5 font-medium hover:underline"
              >
                <Tick done={!waiting} label={waiting ? undefined : 'Done:'} /> {label}
              </a>
            </li>
          );
        })}
      </ol>
      <div className="mt-5">
        <div className="mb-3 flex items-center gap-3">
          <div aria-hidden className="flex h-1.5 grow gap-0.5 overflow-hidden rounded-full">
            {lessons.map(({ slug }) => (
              <span key={slug} className={`grow ${isDone(slug) ? 'bg-server' : 'bg-line'}`} />
            ))}
          </div>
          <p key={doneCount} className="w-21 text-right text-xs whitespace-nowrap text-quiet tabular-nums">
            {doneCount} of {lessons.length} done
          </p>
        </div>
        <PathButton path={path} primary={recommended} className="w-full" />
      </div>
    </section>
  );
}
