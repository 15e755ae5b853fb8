import type { ReactNode } from 'react';
import { href } from '@/components/ui/href';
import type { Lesson } from './lessons';

export function LessonNav({ lessons, current }: { lessons: Lesson[]; current: Lesson }): ReactNode {
  const list = [...new Set(lessons.map(({ part }) => part))].map((part) => (
    <div key={part} className="pb-4">
      <p className="py-1.5 text-xs font-semibold">{part}</p>
      <ul>
        {lessons
          .filter((lesson) => lesson.part === part)
          .map(({ slug, name }) => (
            <li key={slug}>
              <a
                href={href(`/learn/${slug}/`)}
                aria-current={slug === current.slug ? 'page' : undefined}
                className="-ml-3 block border-l-2 border-transparent py-1 pl-2.5 text-quiet hover:text-ink aria-[current]:border-ink aria-[current]:font-semibold aria-[current]:text-ink"
              >
                {name}
              </a>
            </li>
          ))}
      </ul>
    </div>
  ));
  return (
    <nav aria-label="Lessons" className="text-sm">
      <details className="border-b lg:hidden">
        <summary className="py-3 text-quiet">
          Lesson {lessons.indexOf(current) + 1} of {lessons.length}:{' '}
          <b className="font-semibold text-ink">{current.name}</b>
        </summary>
        <div className="pl-3">{list}</div>
      </details>
      <div className="sticky top-0 -ml-4 hidden max-h-dvh overflow-y-auto pt-11 pb-6 pl-4 lg:block">
        {list}
      </div>
    </nav>
  );
}

export function NextAndPrevious({ lessons, current }: { lessons: Lesson[]; current: Lesson }): ReactNode {
  const index = lessons.indexOf(current);
  const link = (word: string, lesson: Lesson | undefined, className: string): ReactNode =>
    lesson && (
      <a href={href(`/learn/${lesson.slug}/`)} className={`group ${className}`}>
        <span className="block text-xs text-quiet">{word}</span>
        <span className="font-serif text-xl font-semibold group-hover:underline">{lesson.name}</span>
      </a>
    );
  return (
    <nav aria-label="Previous and next lesson" className="mt-14 flex max-w-160 gap-6 border-t pt-5">
      {link('Previous', lessons[index - 1], '')}
      {link('Next', lessons[index + 1], 'ml-auto text-right')}
    </nav>
  );
}
