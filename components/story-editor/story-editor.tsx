import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { StoryOptions } from '@/lib/diagnose/story-maker';
import { MAX_MESSAGES_BETWEEN, type DraftStep, type StoryDraft } from '@/lib/diagnose/story-maker/draft';
import { count } from '@/lib/trace/describe';
import { MAX_STORY_STEPS } from '@/lib/trace/read';
import { Choice, SecretsChoice, TakenOut, type Secrets } from '../traffic/secrets';
import { useAnswer } from '../ui/use-answer';
import { CaptionForm } from './caption-form';
import type { Maker } from './maker';
import { MessagePicker } from './message-picker';
import { Preview } from './preview';
import { Saving } from './saving';
import { useDraft } from './use-draft';

const HEADING = 'px-4 pt-3 pb-2 text-ui font-semibold';

export interface StoryEditorProps {
  /** Give a new one whenever the trace has grown. What has been typed stays. */
  maker: Maker;
  /** The name that the draft is stored under. By default it comes from the first four messages, so set it for live traffic. */
  draftName?: string;
}

function Editor({ maker, name, initial }: { maker: Maker; name: string; initial: StoryDraft }): ReactNode {
  const { draft, stored, change } = useDraft(name, initial);
  const [secrets, setSecrets] = useState<Secrets>({ redacting: true, words: '' });
  const [keepBetween, setKeepBetween] = useState(false);
  const [focused, setFocused] = useState<string>();
  const options = useMemo<StoryOptions>(
    () => ({ keepSecrets: !secrets.redacting, also: secrets.words.split(','), keepBetween }),
    [secrets, keepBetween],
  );
  const answer = useAnswer(
    useCallback(async () => {
      try {
        return { draft, options, made: await maker.make(draft, options) };
      } catch (error) {
        return { draft, options, problem: (error as Error).message };
      }
    }, [maker, draft, options]),
  );
  const { made, problem } = answer ?? {};
  const stale = answer?.draft !== draft || answer.options !== options;
  const pickedIn = ({ steps }: StoryDraft): string[] =>
    Object.keys(steps).filter((key) => steps[key]?.picked);
  const lost = pickedIn(answer?.draft ?? initial).filter(
    (key) => answer && !made?.picked.some((message) => message.key === key),
  );

  function changeStep(key: string, typed: Partial<DraftStep>): void {
    change({
      steps: {
        ...draft.steps,
        [key]: { picked: true, caption: '', field: '', ...draft.steps[key], ...typed },
      },
    });
  }

  return (
    <div className="divide-y divide-line">
      <div className="grid grid-cols-1 divide-line @max-3xl:divide-y @3xl:h-120 @3xl:grid-cols-[minmax(0,5fr)_minmax(0,6fr)] @3xl:divide-x">
        <section className="flex min-h-0 flex-col @max-3xl:max-h-96">
          <h3 className={HEADING}>1. Pick the messages to stop at</h3>
          <MessagePicker
            maker={maker}
            isPicked={(key) => draft.steps[key]?.picked ?? false}
            full={pickedIn(draft).length >= MAX_STORY_STEPS}
            onPick={(key, picked) => {
              changeStep(key, { picked });
              setFocused(key);
            }}
          />
        </section>
        <section className="flex min-h-0 flex-col">
          <div className="flex flex-wrap items-baseline justify-between">
            <h3 className={HEADING}>2. Write the captions</h3>
            <p
              role="status"
              className={`px-4 pb-2 text-xs ${stored ? 'text-quiet' : 'font-medium text-fault'}`}
            >
              {stored
                ? 'This browser keeps what you type.'
                : 'This browser cannot store what you type. Save before you leave.'}
            </p>
          </div>
          <CaptionForm
            draft={draft}
            change={change}
            made={made}
            lost={lost}
            onStep={changeStep}
            onFocusStep={setFocused}
          />
        </section>
      </div>
      {problem && (
        <p role="alert" className="px-4 py-3 text-ui text-fault">
          The story could not be made: {problem}
        </p>
      )}
      {made && made.picked.length > 0 && (
        <>
          <section aria-label="Preview" className="bg-paper px-3 pt-3 pb-4 @lg:px-4">
            <div className="mx-auto max-w-4xl">
              <Preview file={made.file} stepIndex={made.picked.findIndex(({ key }) => key === focused)} />
            </div>
          </section>
          <section>
            <h3 className={HEADING}>3. Save it</h3>
            <div className="grid gap-x-8 gap-y-4 px-4 pb-3.5 @3xl:grid-cols-2">
              <Choice
                label="Keep the messages between the steps"
                checked={keepBetween}
                onChange={setKeepBetween}
              >
                {keepBetween &&
                  made.spanned > MAX_MESSAGES_BETWEEN &&
                  `That would be ${count(made.spanned, 'message')}, and the limit is ${MAX_MESSAGES_BETWEEN}, so they are left out. `}
                The story has{' '}
                {count(made.file.trace.entries.filter(({ type }) => type === 'sent').length, 'message')}, with
                all their content. A step always keeps its request and its reply.
              </Choice>
              <SecretsChoice
                {...secrets}
                onChange={setSecrets}
                warning="The story has every token and key in its messages."
              />
            </div>
          </section>
          {secrets.redacting && <TakenOut {...made} />}
          {/* Files that were made from other choices could hold what the user has just asked to take out. */}
          <section aria-label="Story files" inert={stale} className="divide-y divide-line">
            <Saving {...made} />
          </section>
        </>
      )}
    </div>
  );
}

/** “Save as story”: pick steps from a trace and caption them. Load it with `lazyPane`, into an `@container`. */
export default function StoryEditor({ maker, draftName }: StoryEditorProps): ReactNode {
  const opening = useAnswer(useCallback(async () => maker.opening(), [maker]));
  if (!opening) return <p className="px-4 py-3 text-ui text-quiet">Opening the editor…</p>;
  const name = draftName ?? opening.name;
  return <Editor key={name} maker={maker} name={name} initial={opening.draft} />;
}
