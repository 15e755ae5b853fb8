import { ArrowRight, Flag } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { href } from '@/components/ui/href';
import { RichText } from '@/components/ui/rich-text';
import { challengesFor } from '@/demos/challenges';
import { SolvedMark } from '../../_site/done-marks';
import { ChallengeLink } from './challenge-link';
import { DEMO_TASKS } from './demo-tasks';

const BUTTON = 'btn h-10 px-4 text-sm';

/** The card that ends a lesson. It offers the lesson's first challenge, or else a task on a demo's page. */
export function PracticeCard({ slug }: { slug: string }): ReactNode {
  const [challenge, ...others] = challengesFor(slug);
  const demoTask = DEMO_TASKS[slug];
  const offered = challenge ?? demoTask;
  if (!offered) return null;
  const arrow = <ArrowRight aria-hidden className="size-4" />;
  return (
    <section aria-label="Your challenge" className="mt-12 max-w-160 rounded-2xl border bg-panel p-5 sm:p-6">
      <p className="flex items-center gap-2 text-ui/5 font-semibold text-quiet">
        <Flag aria-hidden className="size-4" /> Your challenge
        {challenge && <SolvedMark challenge={challenge.id} />}
      </p>
      <h2 className="mt-2 font-serif text-heading/8 font-semibold tracking-tight">{offered.title}</h2>
      <p className="mt-2 mb-5 font-serif text-prose/7">
        <RichText text={offered.task} />
      </p>
      {challenge ? (
        <ChallengeLink challenge={challenge.id} className={BUTTON}>
          Try the challenge {arrow}
        </ChallengeLink>
      ) : (
        <a
          href={href(`/demos/${demoTask?.demo}/${demoTask?.story ? `#story=${demoTask.story}` : ''}`)}
          className={BUTTON}
        >
          Open the demo {arrow}
        </a>
      )}
      {others.length > 0 && (
        <p className="mt-5 border-t pt-4 text-sm/6 text-quiet">
          More practice:{' '}
          {others.map(({ id, title }, index) => (
            <Fragment key={id}>
              {index > 0 && ' · '}
              <ChallengeLink challenge={id} className="link text-ink">
                {title}
              </ChallengeLink>
            </Fragment>
          ))}
        </p>
      )}
    </section>
  );
}
