'use client';

import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { isLessonDone } from '@/components/exercises/progress';
import { progressStore, useProgress } from '@/components/exercises/use-progress';
import { href } from '@/components/ui/href';
import { lessonHref, placeOnPath, WHOLE_COURSE, type Path } from '../../_site/paths';
import { useSearch } from './use-search';

/** The end of a lesson: the box that marks it as done, and the way on along the reader's path. */
export function LessonFooter({ slug, paths }: { slug: string; paths: Path[] }): ReactNode {
  const { progress, problem } = useProgress();
  const { path, previous, next } = placeOnPath(paths, slug, useSearch());
  const onward = next
    ? {
        to: lessonHref(next.slug, path.id),
        lead: path.id === WHOLE_COURSE ? 'Next' : `Next in ${path.title}`,
        title: next.name,
      }
    : { to: href('/#paths'), lead: 'That was the last lesson', title: 'Finish this path' };
  return (
    <div id="finish" className="mt-10 max-w-160 border-t pt-5 print:hidden">
      <label className="flex w-fit cursor-pointer items-center gap-2.5 py-1 text-sm font-semibold">
        <input
          type="checkbox"
          autoComplete="off"
          className="size-4.5 cursor-pointer accent-server"
          checked={isLessonDone(progress, slug)}
          onChange={({ target }) => progressStore.markLesson(slug, target.checked)}
        />
        I’ve finished this lesson
      </label>
      <p key={problem} data-done-note className="min-h-10 pl-7 text-ui/5 text-quiet sm:min-h-5">
        {problem
          ? 'This browser can’t save your progress, so the tick goes when you leave.'
          : 'Moving on ticks this box for you. Your progress is saved in this browser.'}
      </p>
      <nav key={path.id} aria-label="Previous and next lesson" className="mt-5 grid gap-3 sm:grid-cols-2">
        {previous && (
          <a
            href={lessonHref(previous.slug, path.id)}
            className="flex min-w-0 items-center gap-3 rounded-xl border px-4 py-3 hover:border-quiet max-sm:row-start-2"
          >
            <ArrowLeft aria-hidden className="size-4.5 shrink-0 text-quiet" />
            <span className="min-w-0">
              <span className="block text-xs text-quiet">Previous</span>{' '}
              <span className="block truncate font-serif text-xl font-semibold">{previous.name}</span>
            </span>
          </a>
        )}
        <a
          href={onward.to}
          onClick={() => progressStore.markLesson(slug, true)}
          className="flex min-w-0 items-center justify-between gap-3 rounded-xl bg-ink px-4 py-3 text-panel hover:opacity-90 sm:col-start-2"
        >
          <span className="min-w-0">
            <span className="block text-xs opacity-80">{onward.lead}</span>{' '}
            <span className="block truncate font-serif text-xl font-semibold">{onward.title}</span>
          </span>
          <ArrowRight aria-hidden className="size-4.5 shrink-0" />
        </a>
      </nav>
    </div>
  );
}
