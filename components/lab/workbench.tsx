import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { CODE_FRAGMENT } from '@/lib/exercise/code-link';
import { isSolved, type Files, type LabInfo } from '@/lib/exercise/lab';
import { Checklist, type Moment } from '../exercises/checklist';
import { Hints } from '../exercises/hints';
import { typeDraft, type Entry } from '../exercises/progress';
import { RichText } from '../ui/rich-text';
import { CodeNotices } from './code-notices';
import { CodePane, type CodePlace } from './code-pane';
import { Console } from './console';
import { DownloadButton } from './download-button';
import { HelpBar, type NextLink } from './help-bar';
import { draftOf, editableFiles, filesWith } from './lab-draft';
import { LabText } from './lab-text';
import { ResultPane } from './result-pane';
import { ShareButton } from './share-button';
import { useEarlyTap } from './use-early-tap';
import { useLinkedEntry } from './use-linked-entry';
import { useResultPlayer } from './use-result-player';
import { useRunner } from './use-runner';

export interface WorkbenchProps {
  lab: LabInfo;
  /** The address of the folder `lab-runtime/`, ending in a slash. */
  runtimeUrl: string;
  /** Goes above the lab's text. */
  heading?: ReactNode;
  next?: NextLink;
  /** The page is this lab's own, so it makes and opens share links. */
  shareable?: boolean;
  /** Buttons to put beside Run, given the code as it stands. */
  actions?(files: Files): ReactNode;
}

/** One lab: its text and goals, the code, and the run. `lab.css` lays it out by its own width. */
export function Workbench({
  lab,
  runtimeUrl,
  heading,
  next,
  shareable = false,
  actions,
}: WorkbenchProps): ReactNode {
  const saved = useLinkedEntry(lab, shareable);
  const { entry, link, update } = saved;
  const { result, ranFiles, running, run } = useRunner(lab, runtimeUrl);
  const player = useResultPlayer(lab);
  const [chosen, setChosen] = useState<CodePlace>();
  const frame = useEarlyTap();
  const brief = useRef<HTMLDivElement>(null);
  const goals = useRef<HTMLDivElement>(null);
  const resultPane = useRef<HTMLDivElement>(null);
  const hasActed = useRef(false);

  const files = filesWith(lab.files, entry);
  const editable = editableFiles(lab.files).map(({ name }) => name);
  const changed = editable.some((name) => files[name] !== ranFiles[name]);
  const judged = result.verdicts.length > 0;
  const met = result.verdicts.filter(({ miss }) => !miss).length;
  // The moral stays while the learner types, so that the editor doesn't move. Reset takes it away.
  const solved = isSolved(result) && entry.draft !== undefined;

  async function check(fromMs: number): Promise<void> {
    const made = await run(files);
    if (!made) return;
    setChosen(undefined);
    player.showResult(made, fromMs);
    if (isSolved(made)) update((now) => ({ ...now, solved: true }));
  }

  function runCode(): void {
    hasActed.current = true;
    saved.accept();
    void check(0);
  }

  function type(name: string, text: string): void {
    update((now) => typeDraft(now, draftOf(lab.files, now).with(editable.indexOf(name), text), entry));
  }

  function help(change: (entry: Entry) => Entry): void {
    hasActed.current = true;
    // A read-only file may be open, and the learner should see the code that has just been replaced.
    if (change(entry).draft === entry.draft) return update(change);
    setChosen({ file: editable[0] });
    saved.accept(change);
    // On a phone, the code and its Run button are a screen above.
    frame.current?.querySelector('[data-run]')?.scrollIntoView({ block: 'nearest' });
  }

  function show(moment: Moment): void {
    player.jumpTo(moment);
    resultPane.current?.scrollIntoView({ block: 'nearest' });
  }

  // Only the code is stored, so a lab that was solved on an earlier visit gets its ticks by running it again.
  // A share link may still be opening, and its code must not get those ticks.
  const solvedEarlier = entry.solved && result === lab.opening;
  const checkStoredCode = useEffectEvent(
    () =>
      entry.draft &&
      !link.waiting &&
      !location.hash.startsWith(CODE_FRAGMENT) &&
      !running &&
      void check(Infinity),
  );
  useEffect(() => {
    const timer = solvedEarlier ? setTimeout(() => checkStoredCode()) : undefined;
    return () => clearTimeout(timer);
  }, [solvedEarlier]);

  // A new verdict or hint may be out of sight: at the end of the left column, or under the code on a phone.
  const revealGoals = useEffectEvent(() => {
    brief.current?.scrollTo({ top: brief.current.scrollHeight });
    const typing = document.activeElement?.closest('[data-editor]');
    if (!typing && !result.problem && (goals.current?.getBoundingClientRect().bottom ?? 0) > innerHeight)
      goals.current?.scrollIntoView({ block: 'nearest' });
  });
  useEffect(() => {
    if (hasActed.current) revealGoals();
  }, [result, entry.hints]);

  return (
    <div ref={frame} data-lab={lab.id} className="lab font-sans text-ink">
      <div className="lab-panes">
        <div data-part="brief">
          <div ref={brief} data-part="reading">
            <div data-part="text">
              {heading}
              <LabText text={lab.text} />
            </div>
            <div ref={goals} data-part="goals" className="space-y-4">
              <div>
                <div className="mb-3 flex items-baseline justify-between gap-3 text-quiet">
                  <p className="text-tiny/5 font-semibold tracking-wide uppercase">Goals</p>
                  <p role="status" className="grow text-right text-ui/5">
                    {running ? (
                      'Running…'
                    ) : changed ? (
                      'Press Run to check your changes'
                    ) : solved ? (
                      <b className="font-semibold text-server">Solved</b>
                    ) : result.problem ? (
                      judged ? (
                        'Your code threw an error'
                      ) : (
                        'The run didn’t finish'
                      )
                    ) : (
                      `${met} of ${result.verdicts.length} met`
                    )}
                  </p>
                </div>
                <Checklist
                  verdicts={(judged ? result : lab.opening).verdicts}
                  unjudged={!judged}
                  onShow={show}
                />
              </div>
              {solved ? (
                <p data-moral className="rounded-lg bg-server/10 px-4 py-3 font-serif text-note/6">
                  <RichText text={lab.moral} />
                </p>
              ) : (
                <Hints hints={lab.hints} shown={entry.hints} />
              )}
            </div>
          </div>
          <HelpBar lab={lab} entry={entry} solved={solved} next={next} onChange={help} />
        </div>
        <CodePane
          lab={lab}
          files={files}
          editable={editable}
          running={running}
          problem={link.waiting ? undefined : result.problem}
          chosen={chosen}
          actions={
            <>
              {actions?.(files)}
              {shareable && <ShareButton lab={lab} files={files} />}
              <DownloadButton lab={lab} files={files} runtimeUrl={runtimeUrl} />
            </>
          }
          onChange={type}
          onRun={runCode}
        >
          <CodeNotices saved={saved} />
          <Console player={player} onChoose={changed ? undefined : setChosen} />
        </CodePane>
        <ResultPane lab={lab} player={player} paneRef={resultPane} />
      </div>
    </div>
  );
}
