import { FlaskConical, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Code } from '@/components/lesson/code';
import { href } from '@/components/ui/href';
import { RichText } from '@/components/ui/rich-text';
import type { LabInfo } from '@/lib/exercise/lab';
import { choose } from '@/lib/trace/choose';
import { labPage } from '../_site/page-info';
import { LabList } from './lab-list';
import { LabMark } from './lab-mark';
import { readLabs } from './labs';
import { StartLab } from './start-lab';

const STILL_LINES = 14;

function labNamed(id: string): LabInfo {
  return choose('lab', id, Object.fromEntries(readLabs().map((lab) => [lab.id, lab])));
}

/** A lab inside a lesson. It is a still until the reader starts it, so the lesson carries none of the lab's script. */
export function LabFigure({ id }: { id: string }): ReactNode {
  const lab = labNamed(id);
  const { name = '', start = '' } = lab.files[0] ?? {};
  return (
    <section
      aria-label={`Lab: ${lab.title}`}
      className="figure overflow-hidden rounded-2xl border bg-panel font-sans"
    >
      <div className="flex flex-wrap items-center gap-x-2.5 border-b px-4 py-3 sm:px-6">
        <span className="flex items-center gap-1.5 text-tiny/6 font-semibold tracking-wide text-quiet uppercase">
          <FlaskConical aria-hidden className="size-4" /> Lab
        </span>
        <span className="text-note/6 font-semibold max-sm:order-last max-sm:w-full">{lab.title}</span>
        <LabMark id={id} />
        <a href={href(labPage(lab).path)} className="link ml-auto text-ui/6 text-quiet">
          Open on its own page
        </a>
      </div>
      <StartLab id={id}>
        <div className="grid grid-cols-1 md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
          <div className="flex flex-col items-start gap-4 p-4 sm:p-6">
            <p className="font-serif text-prose/7">
              <RichText text={lab.summary} />
            </p>
            <div className="space-y-2 text-sm/5.5 [&_code]:text-[0.92em]">
              <p className="text-tiny/5 font-semibold tracking-wide text-quiet uppercase">Goals</p>
              {lab.opening.verdicts.map(({ text }) => (
                <p key={text} className="flex gap-2.5 font-medium">
                  <span
                    aria-hidden
                    className="mt-0.75 size-4 shrink-0 rounded-full border-[1.5px] border-quiet/50"
                  />
                  <span>
                    <RichText text={text} />
                  </span>
                </p>
              ))}
            </div>
            <p className="mt-auto flex flex-wrap items-center gap-x-3 gap-y-2 pt-2 text-ui/5 text-quiet">
              <button type="button" data-tone="primary" className="btn h-10 rounded-lg px-4 text-sm">
                <Play aria-hidden className="size-3.5" /> Start the lab
              </button>
              It takes about five minutes.
            </p>
          </div>
          <div
            inert
            className="border-l bg-paper max-md:hidden [&_.code]:border-0 [&_.code]:bg-transparent [&_pre]:overflow-hidden"
          >
            <p className="px-4 pt-4 font-mono text-ui/5 font-semibold">{name}</p>
            <Code code={start.trimEnd().split('\n').slice(0, STILL_LINES).join('\n')} language="js" />
          </div>
        </div>
      </StartLab>
    </section>
  );
}

/** Links to labs. `ids` has spaces between them. */
export function LabLinks({ ids }: { ids: string }): ReactNode {
  return <LabList labs={ids.split(' ').map(labNamed)} />;
}
