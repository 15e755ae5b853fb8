import { Suspense, useEffect, useEffectEvent, useRef, useState, useTransition, type ReactNode } from 'react';
import { Player } from '../player/player';
import { Playback } from '../player/playback/playback';
import { Editor } from '../ui/editor';
import { href } from '../ui/href';
import { lazyPane } from '../ui/lazy-pane';
import { prefersReducedMotion } from '../ui/motion';
import { RichText } from '../ui/rich-text';
import { Checklist } from '../exercises/checklist';
import { Help } from './help';
import { bringBack, isSameDraft, replaceDraft, typeDraft, type Entry } from '../exercises/progress';
import type { Outcome, RunTask, Task } from './task';

const RuleFeedback = lazyPane(() => import('../exercises/rule-feedback'));

interface WorkbenchProps {
  task: Task;
  next: Task | undefined;
  entry: Entry;
  /** The latest run. */
  outcome: Outcome;
  run: RunTask;
  onChange(change: (entry: Entry) => Entry): void;
  onOutcome(outcome: Outcome): void;
}

/** One challenge: the boxes, the goals, and the run. */
export function Workbench({
  task,
  next,
  entry,
  outcome,
  run,
  onChange,
  onOutcome,
}: WorkbenchProps): ReactNode {
  const [sending, startSending] = useTransition();
  const [problem, setProblem] = useState<string>();
  const stage = useRef<HTMLDivElement>(null);
  const [playback] = useState(() => new Playback({ poster: outcome.poster }));

  const textsOf = ({ draft }: Entry): string[] =>
    task.boxes.map(({ start }, index) => draft?.[index] ?? start);
  const texts = textsOf(entry);
  const { verdicts, poster } = outcome;
  const met = verdicts.filter(({ miss }) => !miss).length;
  const solved = met === verdicts.length;
  const stale = !isSameDraft(texts, outcome.texts);

  const staleness =
    outcome === task.opening ? 'Press Send to check your answer.' : 'Press Send to check your changes.';

  const solvedEarlier = entry.solved && outcome === task.opening;

  function type(index: number, text: string): void {
    onChange((now) => typeDraft(now, textsOf(now).with(index, text), entry));
  }

  function judge(playing: boolean): void {
    if (sending) return;
    startSending(async () => {
      try {
        const made = await run(task.id, texts);
        const cursorMs = playing ? 0 : made.poster.stillMs;
        playback.show(made.poster.recording, { poster: made.poster, cursorMs, playing, pinned: undefined });
        setProblem(undefined);
        onOutcome(made);
      } catch (error) {
        setProblem((error as Error).message);
      }
    });
  }

  const send = (): void => judge(!prefersReducedMotion());

  // Only the text is stored, so the run and the goals of a solved challenge come from running it again.
  const judgeStoredDraft = useEffectEvent(() => entry.draft && judge(false));
  useEffect(() => {
    if (solvedEarlier) judgeStoredDraft();
  }, [solvedEarlier]);

  function show(packet: number | undefined): void {
    playback.jumpTo(poster.recording.endMs, packet);
    stage.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <div className="mt-5 grid grid-cols-1 gap-x-8 gap-y-5 @3xl:grid-cols-[minmax(0,7fr)_minmax(0,5fr)]">
        <div className="space-y-3">
          {task.boxes.map(({ label }, index) => (
            <div key={label}>
              <p aria-hidden data-role={task.side} className="mb-1.5 text-xs font-semibold">
                {label}
              </p>
              <Editor
                label={label}
                value={texts[index] ?? ''}
                onChange={(text) => type(index, text)}
                onSubmit={send}
                className={`max-h-96 bg-panel! ${task.boxes.length > 1 ? 'min-h-15' : 'min-h-35'}`}
              />
            </div>
          ))}
          <div className="flex flex-wrap items-center gap-2">
            <button
              type="button"
              className="btn px-5"
              data-tone="primary"
              title="Ctrl+Enter"
              aria-disabled={sending}
              onClick={send}
            >
              Send
            </button>
            <button
              type="button"
              className="btn"
              aria-disabled={!entry.draft}
              onClick={() => onChange((now) => replaceDraft(now, undefined))}
            >
              Start again
            </button>
            {entry.setAside.length > 0 && (
              <button type="button" className="btn" onClick={() => onChange(bringBack)}>
                Bring back a draft
              </button>
            )}
          </div>
          {problem && (
            <p role="alert" className="text-sm [overflow-wrap:anywhere] text-fault">
              <b className="font-semibold">Nothing was sent.</b> {problem}
            </p>
          )}
        </div>
        <div className="space-y-4">
          <div>
            <p role="status" data-score className="mb-2.5 border-b pb-1.5 text-xs text-quiet">
              <b className={`font-semibold ${solved || solvedEarlier ? 'text-server' : 'text-ink'}`}>
                {solved
                  ? 'Solved.'
                  : solvedEarlier
                    ? 'You have solved this before.'
                    : `${met} of ${verdicts.length} goals met.`}
              </b>{' '}
              {sending ? 'Running…' : stale && staleness}
              {entry.solved && !solved && !solvedEarlier && ' You have solved this before.'}
            </p>
            <Checklist verdicts={verdicts} onShow={({ packet }) => show(packet)} />
          </div>
          {solved && (
            <div className="border-l-2 border-server pl-4">
              <p className="font-serif text-base/6">
                <RichText text={task.moral} />
              </p>
              <p className="mt-1.5 flex flex-wrap gap-x-5 text-sm/6 font-semibold">
                {/* The query names the path that the reader is following. */}
                <a href={href(`${task.lesson.path}${location.search}#finish`)} className="link">
                  Back to the lesson
                </a>
                {next && (
                  <a href={`#${next.id}`} className="link">
                    Next: {next.title}
                  </a>
                )}
              </p>
            </div>
          )}
          <Help
            task={task}
            shown={entry.hints}
            onHint={() => onChange((now) => ({ ...now, hints: now.hints + 1 }))}
            onUseSolution={() =>
              onChange((now) =>
                replaceDraft(
                  now,
                  task.boxes.map(({ solution }) => solution),
                ),
              )
            }
          />
        </div>
      </div>
      <div ref={stage} className="mt-6 scroll-my-4">
        <Player playback={playback} controls="playback">
          {outcome !== task.opening && poster.recording.revision && (
            <Suspense>
              <RuleFeedback trace={poster.recording.trace} side={task.side} onShow={show} />
            </Suspense>
          )}
        </Player>
      </div>
    </>
  );
}
