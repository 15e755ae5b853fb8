import { CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Verdict } from '@/lib/exercise/goal';
import { RichText } from '../ui/rich-text';
import { Tick } from './tick';

/** Where a failed goal can be seen: in which run, at which moment, and in which packet. */
export type Moment = Omit<NonNullable<Verdict['miss']>, 'why'>;

interface ChecklistProps {
  verdicts: Verdict[];
  /** Nothing could be judged, so the goals are only listed. */
  unjudged?: boolean;
  onShow(moment: Moment): void;
}

/** The goals, and why each failed one failed. A reason that several goals share is given once, under the first. */
export function Checklist({ verdicts, unjudged = false, onShow }: ChecklistProps): ReactNode {
  return (
    <ul aria-label="Goals" className="space-y-2.5 text-sm/5.5 [overflow-wrap:anywhere]">
      {verdicts.map(({ text, miss }, index) => {
        const met = !miss && !unjudged;
        const explained = !unjudged && verdicts.findIndex((other) => other.miss?.why === miss?.why) === index;
        return (
          <li key={text} data-met={met} className="flex gap-2.5 *:first:mt-0.75">
            {miss && explained ? (
              <CircleX role="img" aria-label="Not yet" className="size-4 shrink-0 text-fault" />
            ) : (
              <Tick done={met} label={met ? 'Met' : 'Not yet'} />
            )}
            <div className="min-w-0 [&_code]:text-[0.92em]">
              <p className="font-medium">
                <RichText text={text} />
              </p>
              {miss && explained && (
                <p className="text-ui/5 text-fault">
                  <RichText text={miss.why} />{' '}
                  {(miss.at ?? miss.run) !== undefined && (
                    <button
                      type="button"
                      className="link font-medium whitespace-nowrap"
                      onClick={() => onShow(miss)}
                    >
                      Show me
                    </button>
                  )}
                </p>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
