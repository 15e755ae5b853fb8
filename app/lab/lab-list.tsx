import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { href } from '@/components/ui/href';
import { RichText } from '@/components/ui/rich-text';
import type { LabInfo } from '@/lib/exercise/lab';
import { labPage } from '../_site/page-info';
import { LabMark } from './lab-mark';

/** Links to labs, each with a tick once it is solved. */
export function LabList({ labs }: { labs: LabInfo[] }): ReactNode {
  return (
    <div role="list" className="divide-y divide-line overflow-hidden rounded-xl border bg-panel font-sans">
      {labs.map((lab) => (
        <div role="listitem" key={lab.id}>
          <a
            href={href(labPage(lab).path)}
            className="group flex gap-3.5 px-4 py-3 no-underline -outline-offset-2 hover:bg-well *:first:mt-1"
          >
            <LabMark id={lab.id} />
            <span className="min-w-0 grow">
              <span className="block text-note/6 font-semibold">{lab.title}</span>
              <span className="block font-serif text-note/6 text-quiet">
                <RichText text={lab.summary} />
              </span>
            </span>
            <ChevronRight
              aria-hidden
              className="size-4 shrink-0 self-center text-quiet group-hover:text-ink"
            />
          </a>
        </div>
      ))}
    </div>
  );
}
