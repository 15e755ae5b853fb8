import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { href } from '@/components/ui/href';
import { PLAYGROUND, TRACKS, type LabInfo } from '@/lib/exercise/lab';
import { metadataOf, PAGES } from '../_site/page-info';
import { Shell } from '../_site/shell';
import { LabList } from './lab-list';
import { SavedProgress, StartLink, TrackProgress } from './lab-progress';
import { readLabs } from './labs';

export const metadata: Metadata = metadataOf(PAGES.labs);

const HEADING = 'font-serif text-2xl font-semibold tracking-tight';

function TrackSection({ id, name, labs }: { id: string; name: string; labs: LabInfo[] }): ReactNode {
  return (
    <section
      id={id}
      className="grid grid-cols-1 items-start gap-x-12 gap-y-4 border-t py-8 roomy:grid-cols-[minmax(0,1fr)_minmax(0,2fr)]"
    >
      <div>
        <h2 className={HEADING}>{name}</h2>
        <TrackProgress ids={labs.map((lab) => lab.id)} />
      </div>
      <LabList labs={labs} />
    </section>
  );
}

export default function LabsPage(): ReactNode {
  const labs = readLabs();
  return (
    <Shell section="Labs">
      <div className="prose">
        <h1>Labs</h1>
        <p>
          Write real code in your browser, and watch the messages that it sends. Each lab takes about five
          minutes. You start with code that has a bug or a missing piece, and you add a few lines to fix it.
          There’s nothing to install.
        </p>
      </div>
      <div className="mt-6 mb-10 flex flex-wrap gap-2 [--control-height:--spacing(10)]">
        <StartLink ids={labs.map(({ id }) => id)} />
        <a href={href(`/lab/${PLAYGROUND}/`)} className="btn rounded-lg px-4 text-sm">
          Open the playground
        </a>
      </div>
      {Object.entries(TRACKS).map(([id, name]) => {
        const members = labs.filter(({ track }) => track === id);
        return members.length > 0 && <TrackSection key={id} id={id} name={name} labs={members} />;
      })}
      <section id="progress" className="border-t pt-8">
        <h2 className={HEADING}>Your progress</h2>
        <SavedProgress />
      </section>
    </Shell>
  );
}
