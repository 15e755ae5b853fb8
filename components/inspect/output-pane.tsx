import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Session } from '@/lib/diagnose/live/messages';
import { Question } from '../calls/question';
import { Segmented } from '../ui/segmented';
import { Findings } from '../views/findings';
import { CallResult } from './call-result';
import type { Inspection } from './inspection';
import { StderrPane } from './stderr-pane';
import { useInspection } from './use-inspection';

const HINT = 'p-4 font-serif text-note/6 text-quiet';

/** What came of the user's calls, and what the checker has found. */
export function OutputPane({ inspection, session }: { inspection: Inspection; session: Session }): ReactNode {
  const calls = useInspection(inspection, 'calls');
  const findings = useInspection(inspection, 'findings');
  const questions = useInspection(inspection, 'questions') ?? [];
  const ended = useInspection(inspection, 'absence') !== undefined;
  const scroller = useRef<HTMLDivElement>(null);
  // A choice of tab lasts until there is a new call or question to show.
  const newest = Math.max(calls[0]?.id ?? 0, questions.at(-1)?.id ?? 0);
  const [choice, setChoice] = useState<{ tab: string; newest: number }>();
  const failedToStart = session.status === 'stopped' && calls.length === 0 && findings.length > 0;
  const watching = session.via === 'file';
  const tab =
    choice && choice.newest >= newest ? choice.tab : watching || failedToStart ? 'findings' : 'results';
  const choose = (next: string): void => setChoice({ tab: next, newest });
  // A question does not say which call it is about, so this is the last one that was started before it.
  const asker = calls.find(({ id, state }) => state === 'running' && id < (questions[0]?.id ?? 0));
  const [worst] = findings.filter(({ severity }) => severity !== 'note');

  useEffect(() => void scroller.current?.scrollTo(0, 0), [newest, tab]);

  return (
    <section aria-label="Results and findings" data-pane="output" className="flex min-h-0 min-w-0 flex-col">
      <div className="flex h-12 shrink-0 items-center justify-between gap-3 border-b px-4">
        {watching ? (
          <h2 className="text-tiny/4 font-semibold tracking-wide text-quiet uppercase">Findings</h2>
        ) : (
          <Segmented
            label="Show"
            hideLabel
            options={[
              ['results', 'Results'],
              ['findings', findings.length > 0 ? `Findings (${findings.length})` : 'Findings'],
            ]}
            value={tab}
            onChange={choose}
          />
        )}
        <p role="status" className="min-w-0 truncate text-xs">
          {worst && tab !== 'findings' && (
            <button
              type="button"
              data-role={worst.severity === 'error' ? 'fault' : 'third'}
              className="link min-h-6 font-mono"
              onClick={() => choose('findings')}
            >
              {worst.rule}
            </button>
          )}
        </p>
      </div>
      <div
        ref={scroller}
        role="group"
        aria-label={tab === 'results' ? 'Results' : 'What the checker found'}
        tabIndex={0}
        className="@container relative min-h-0 grow overflow-y-auto -outline-offset-2"
      >
        <div hidden={tab !== 'results'} className="space-y-3 p-4 empty:hidden">
          {questions.map((question) => (
            <Question
              key={question.id}
              question={question}
              draftName={`question ${question.message}`}
              onAnswer={(answer) => {
                scroller.current?.focus();
                void inspection.act({ type: 'answer', question: question.id, ...answer });
              }}
            />
          ))}
          {calls.map((call, index) => (
            <CallResult
              key={call.id}
              call={call}
              newest={index === 0}
              asking={call === asker}
              orphaned={ended && call.state === 'running'}
              inspection={inspection}
            />
          ))}
        </div>
        {tab === 'results' && calls.length + questions.length === 0 && (
          <p className={HINT}>
            Choose a tool, fill in its form and press Call. Its result appears here, and its messages appear
            in the diagram.
          </p>
        )}
        {tab === 'findings' &&
          (findings.length > 0 ? (
            <Findings
              findings={findings}
              inLog={{ manyServers: false }}
              onShow={(spot) => inspection.show(spot)}
            />
          ) : (
            <p className={HINT}>
              The checker has found nothing so far. It looks for known errors and broken rules as the messages
              arrive.
            </p>
          ))}
      </div>
      <StderrPane inspection={inspection} />
    </section>
  );
}
