import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { LessonNav, NextAndPrevious } from '../../_site/lesson-nav';
import { loadLessons, type Lesson } from '../../_site/lessons';
import { Shell } from '../../_site/shell';

interface Props {
  params: Promise<{ slug: string }>;
}

export const dynamicParams = false;

export async function generateStaticParams(): Promise<{ slug: string }[]> {
  return (await loadLessons()).map(({ slug }) => ({ slug }));
}

async function place({ params }: Props): Promise<{ lessons: Lesson[]; current: Lesson }> {
  const [{ slug }, lessons] = await Promise.all([params, loadLessons()]);
  return { lessons, current: lessons.find((lesson) => lesson.slug === slug) ?? notFound() };
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { name, summary } = (await place(props)).current;
  return { title: name, description: summary };
}

export default async function LessonPage(props: Props): Promise<ReactNode> {
  const here = await place(props);
  const { title, Content } = here.current;
  return (
    <Shell section="Learn" sidebar={<LessonNav {...here} />}>
      <article className="prose">
        <h1>{title}</h1>
        <Content />
      </article>
      <NextAndPrevious {...here} />
    </Shell>
  );
}
