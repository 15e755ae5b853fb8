import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { filesOf, type LabInfo } from '@/lib/exercise/lab';
import type { Call, Fault } from '@/lib/exercise/playground';
import { count } from '@/lib/trace/describe';
import { OfferList } from '../calls/offer-list';
import { Question } from '../calls/question';
import { RequestForm } from '../calls/request-form';
import { typeDraft } from '../exercises/progress';
import { CodeNotices } from '../lab/code-notices';
import { CodePane, type CodePlace } from '../lab/code-pane';
import { Console } from '../lab/console';
import { DownloadButton } from '../lab/download-button';
import { BringBack } from '../lab/help-bar';
import { filesWith, withOwnCode, withStart } from '../lab/lab-draft';
import { LabText } from '../lab/lab-text';
import { ResultPane } from '../lab/result-pane';
import { ShareButton } from '../lab/share-button';
import { useEarlyTap } from '../lab/use-early-tap';
import { useLinkedEntry } from '../lab/use-linked-entry';
import { Reply } from './reply';
import { FaultSwitches, RevisionChoice } from './settings';
import { useSession } from './use-session';

export interface PlaygroundProps {
  lab: LabInfo;
  /** The address of the folder `lab-runtime/`, ending in a slash. */
  runtimeUrl: string;
  /** Goes above the text. */
  heading?: ReactNode;
  /** The page is this playground's own, so it makes and opens share links. */
  shareable?: boolean;
}

/** Any MCP or HTTP server: its code, forms for calling it, and the run. `playground.css` lays it out by its own width. */
export function Playground({ lab, runtimeUrl, heading, shareable = false }: PlaygroundProps): ReactNode {
  const saved = useLinkedEntry(lab, shareable);
  const live = useSession(lab, runtimeUrl);
  const [faults, setFaults] = useState<Fault[]>([]);
  const [chosen, setChosen] = useState<CodePlace>();
  const [hasActed, setHasActed] = useState(false);
  const frame = useEarlyTap();
  const reply = useRef<HTMLDivElement>(null);
  const resetButton = useRef<HTMLButtonElement>(null);

  const { entry, link } = saved;
  const files = filesWith(lab.files, entry);
  const names = Object.keys(files);
  const changed = names.some((name) => files[name] !== live.ranFiles[name]);
  // A call runs the code in the editor. So code that came from a link or from storage has no forms until Run.
  const session = !link.waiting && (hasActed || !entry.draft) ? live.session : undefined;
  const question = session?.question;
  const callCount = session?.made.length ?? 0;

  const forgetCalls = useEffectEvent(live.forget);
  useEffect(() => {
    if (link.waiting) forgetCalls();
  }, [link.waiting]);

  function run(): void {
    if (!session) live.forget();
    saved.accept();
    setHasActed(true);
    setChosen(undefined);
    live.run(files);
  }

  function type(_: string, text: string): void {
    if (session) setHasActed(true);
    saved.update((now) => typeDraft(now, [text], entry));
  }

  function send(request: Call['request']): void {
    setChosen(undefined);
    live.call(files, { request, faults });
    reply.current?.scrollIntoView({ block: 'nearest' });
  }

  function reset(): void {
    saved.accept((now) => withStart(lab.files, now));
    live.forget();
    live.run(filesOf(lab, 'start'));
  }

  function bringBack(): void {
    saved.accept((now) => withOwnCode(lab.files, now));
    live.forget();
  }

  return (
    <div ref={frame} data-lab={lab.id} className="lab font-sans text-ink">
      <div className="playground-panes">
        <div data-part="calls" className="flex min-h-0 min-w-0 flex-col">
          <div className="min-h-0 grow space-y-4 overflow-y-auto p-(--margin)">
            <div>
              {heading}
              <LabText text={lab.text} />
            </div>
            {!session ? (
              <div className="space-y-3 rounded-lg border border-dashed px-4 py-6 text-center text-ui/5 text-quiet">
                <p>
                  {link.waiting
                    ? 'Read the shared code, then press Run.'
                    : 'You can call the server once it has started.'}
                </p>
                {!link.waiting && (
                  <button type="button" className="btn" onClick={run}>
                    Start the server
                  </button>
                )}
              </div>
            ) : session.program === 'http-server' ? (
              <RequestForm onSend={send} />
            ) : session.offers.length > 0 ? (
              <OfferList offers={session.offers} onSend={send} />
            ) : (
              <p className="text-ui/5 [overflow-wrap:anywhere] text-quiet">
                {session.unlisted
                  ? `The client couldn’t list your tools. ${session.unlisted}`
                  : 'Your server has no tools, resources or prompts yet.'}
              </p>
            )}
            {session && <FaultSwitches value={faults} onChange={setFaults} />}
            {session?.program === 'mcp-server' && (
              <RevisionChoice value={live.revision} onChange={(revision) => live.run(files, revision)} />
            )}
          </div>
          <div ref={reply} data-part="reply" className="flex shrink-0 flex-col border-t bg-panel">
            <div className="flex items-center justify-between gap-3 px-(--margin) pt-2 text-quiet">
              <p className="text-tiny/6 font-semibold tracking-wide uppercase">Reply</p>
              <p role="status" className="text-xs">
                {live.running
                  ? 'Running…'
                  : changed && session
                    ? 'Press Run to use your changes'
                    : callCount > 0 && `${count(callCount, 'call')} so far`}
              </p>
            </div>
            <div
              role="log"
              aria-label="Reply"
              tabIndex={0}
              className="min-h-0 grow space-y-1.5 overflow-y-auto px-(--margin) pt-1 pb-3 -outline-offset-2"
            >
              {question ? (
                <Question
                  question={question}
                  onAnswer={(answer) => {
                    reply.current?.querySelector<HTMLElement>('[role=log]')?.focus();
                    live.answer(files, { question: question.message, ...answer });
                  }}
                />
              ) : (
                session && <Reply playback={live.player.playback} program={session.program} />
              )}
            </div>
          </div>
          <div className="flex shrink-0 flex-wrap items-center gap-x-1.5 gap-y-2 border-t px-(--margin) py-2.5">
            <button
              type="button"
              className="btn"
              title="Start the server again, with none of your calls"
              aria-disabled={callCount === 0}
              onClick={() => callCount > 0 && live.clearCalls(files)}
            >
              Clear calls
            </button>
            <button
              ref={resetButton}
              type="button"
              className="btn mr-auto"
              title="Go back to the starting code. You can bring your own code back."
              aria-disabled={!entry.draft}
              onClick={() => entry.draft && reset()}
            >
              Reset
            </button>
            <BringBack files={lab.files} entry={entry} nextFocus={resetButton} onPress={bringBack} />
          </div>
        </div>
        <CodePane
          lab={lab}
          files={files}
          editable={names}
          running={live.running}
          problem={link.waiting ? undefined : live.problem}
          chosen={chosen}
          actions={
            <>
              {shareable && <ShareButton lab={lab} files={files} />}
              <DownloadButton
                lab={{ id: lab.id, program: live.session?.program ?? lab.program }}
                files={files}
                runtimeUrl={runtimeUrl}
              />
            </>
          }
          onChange={type}
          onRun={run}
        >
          <CodeNotices saved={saved} />
          <Console player={live.player} onChoose={changed ? undefined : setChosen} />
        </CodePane>
        <ResultPane lab={lab} player={live.player} />
      </div>
    </div>
  );
}
