import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { href } from '@/components/ui/href';
import { TRACKS, type LabInfo } from '@/lib/exercise/lab';
import { loadLessons } from '../../_site/lessons';
import { labPage, metadataOf, PAGES } from '../../_site/page-info';
import { Shell } from '../../_site/shell';
import { readLabs } from '../labs';
import { LiveLab } from './live-lab';

interface Props {
  params: Promise<{ id: string }>;
}

export const dynamicParams = false;

export function generateStaticParams(): { id: string }[] {
  return readLabs().map(({ id }) => ({ id }));
}

function labWithId(labs: LabInfo[], id: string): LabInfo {
  return labs.find((lab) => lab.id === id) ?? notFound();
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return metadataOf(labPage(labWithId(readLabs(), (await params).id)));
}

export default async function LabPage({ params }: Props): Promise<ReactNode> {
  const labs = readLabs();
  const lab = labWithId(labs, (await params).id);
  const lesson = (await loadLessons()).find(({ slug }) => slug === lab.lesson);
  if (!lesson) throw new Error(`The lab ${lab.id} names the lesson "${lab.lesson}", which doesn't exist.`);
  const inTrack = labs.filter(({ track }) => track === lab.track);
  const following = labs[labs.indexOf(lab) + 1];
  const heading = (
    <div className="mb-3">
      <p className="flex justify-between gap-4 text-quiet">
        <a
          href={href(`${PAGES.labs.path}#${lab.track}`)}
          className="text-tiny/6 font-semibold tracking-wide uppercase hover:text-ink"
        >
          {lab.track && TRACKS[lab.track]} · {inTrack.indexOf(lab) + 1} of {inTrack.length}
        </a>
        <a href={href(`/learn/${lesson.slug}/`)} title={lesson.name} className="link shrink-0 text-xs/6">
          Read the lesson
        </a>
      </p>
      <h1 className="mt-1 font-serif text-[1.75rem]/8.5 font-semibold tracking-tight text-balance">
        {lab.title}
      </h1>
    </div>
  );
  return (
    <Shell section="Labs" fullWidth>
      {/* The site's header is 53 px tall. */}
      <div className="[--lab-height:max(32rem,100dvh-3.25rem-1px)]">
        <LiveLab
          lab={lab}
          heading={heading}
          next={
            following
              ? { label: 'Next', href: href(labPage(following).path) }
              : { label: 'All labs', href: href(PAGES.labs.path) }
          }
        />
      </div>
    </Shell>
  );
}
