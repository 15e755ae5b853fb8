import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Link } from '@/components/lesson/prose';
import { RichText } from '@/components/ui/rich-text';
import { DEMO_IDS, loadDemo, loadDemos } from '@/demos/registry';
import { makePoster } from '@/lib/sim/poster';
import { NextAndPrevious } from '../../_site/next-and-previous';
import { demoPage, metadataOf } from '../../_site/page-info';
import { Shell } from '../../_site/shell';
import { DEMO_TASKS } from '../../learn/[slug]/demo-tasks';
import { FullDemo } from './full-demo';

interface Props {
  params: Promise<{ id: string }>;
}

export const dynamicParams = false;

export function generateStaticParams(): { id: string }[] {
  return DEMO_IDS.map((id) => ({ id }));
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return metadataOf(demoPage(await loadDemo((await params).id)));
}

export default async function DemoPage({ params }: Props): Promise<ReactNode> {
  const demo = await loadDemo((await params).id);
  const task = Object.values(DEMO_TASKS).find((each) => each.demo === demo.id)?.task;
  return (
    <Shell section="Demos">
      <div className="prose">
        <h1>{demo.title}</h1>
        <p className="mt-2 max-w-none">
          {demo.summary} <Link href={`/learn/${demo.lesson}/`}>Read the lesson</Link>.
        </p>
        {task && (
          <p className="mt-2 max-w-none text-note/6">
            <strong>Try this:</strong> <RichText text={task} />
          </p>
        )}
      </div>
      <FullDemo
        poster={await makePoster(demo, { allControls: true, asPuzzle: true })}
        stories={Object.entries(demo.stories).map(([id, { title }]) => ({ id, title }))}
      />
      <NextAndPrevious pages={(await loadDemos()).map(demoPage)} index={DEMO_IDS.indexOf(demo.id)} />
    </Shell>
  );
}
