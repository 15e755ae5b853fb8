import { Suspense, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { CallFilter } from '@/lib/diagnose/calls';
import type { Finding } from '@/lib/diagnose/diagnose';
import { caveatsOf, HEADLINES, messageCountOf } from '@/lib/diagnose/verdict-text';
import { guide } from '@/lib/sim/guided';
import { Player } from '../player/player';
import { Playback } from '../player/playback/playback';
import { traceSource } from '../player/sources/trace-source';
import { makerInWorker } from '../story-editor/maker';
import { lazyPane } from '../ui/lazy-pane';
import { RichText } from '../ui/rich-text';
import { Findings, badgesOf } from '../views/findings';
import { CallList } from './call-list';
import type { ReadLog } from './read-in-worker';
import { Sharing } from './sharing';

const StoryEditor = lazyPane(() => import('../story-editor/story-editor'));

/** In a longer log, looking for secrets would keep the worker from the diagram. */
const MAX_PREVIEWED_AT_ONCE = 5000;
const VERDICT_ROLES = { fault: 'fault', failed: 'fault', clean: 'server', unknown: 'quiet' } as const;
const HEADING = 'mt-10 mb-3 font-serif text-heading/8 font-semibold tracking-tight';
const PANEL = '@container overflow-hidden rounded-xl border bg-panel';

function Select({
  label,
  options,
  value,
  onChange,
}: {
  label: string;
  options: string[];
  value: string;
  onChange(value: string): void;
}): ReactNode {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      className="field max-w-56 grow basis-32 text-ui"
    >
      <option value="">Every {label.toLowerCase()}</option>
      {options.map((option) => (
        <option key={option} value={option}>
          {option}
        </option>
      ))}
    </select>
  );
}

function SaveAsStory({ log }: Pick<ReadLog, 'log'>): ReactNode {
  const [open, setOpen] = useState(false);
  const maker = useMemo(() => makerInWorker(log.storyMaker), [log]);
  return (
    <div className={`${PANEL} print:hidden`}>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
        <button type="button" className="btn" aria-expanded={open} onClick={() => setOpen(!open)}>
          Save as story
        </button>
        <p className="text-ui text-quiet">
          Pick a few messages and caption them, for your docs, slides or README.
        </p>
      </div>
      {open && (
        <div className="border-t">
          <Suspense>
            <StoryEditor maker={maker} />
          </Suspense>
        </div>
      )}
    </div>
  );
}

/** What a log shows: its findings, its diagram and its calls. */
export default function Report({ name, log, exports, summary }: ReadLog & { name: string }): ReactNode {
  const { verdict, format, host, messages, revision, findings, findingCount, remarks, servers, methods } =
    summary;
  const [filter, setFilter] = useState<CallFilter>({ server: '', method: '', search: '' });
  const [shown, setShown] = useState<{ server: string; playback: Playback }>();
  const firstProblem = findings.find(({ severity }) => severity !== 'note');
  const [wanted, setWanted] = useState<Pick<Finding, 'at' | 'packet'> | undefined>(firstProblem);
  const [sharing, setSharing] = useState(messages <= MAX_PREVIEWED_AT_ONCE);
  const diagram = useRef<HTMLDivElement>(null);
  const { server } = filter;
  const poster = shown?.playback.source.poster;
  const storyTitle = poster?.uncaptioned ? undefined : poster?.title;

  useEffect(() => {
    let current = true;
    void log.startReel(server).then((start) => {
      const playback = new Playback(
        traceSource({ ...start, poster: guide(start.poster) }, (ms) => log.excerptAt(ms)),
      );
      playback.update({ badges: badgesOf(findings) });
      if (current) setShown({ server, playback });
    });
    return () => {
      current = false;
    };
  }, [log, server, findings]);

  useEffect(() => {
    if (!wanted || shown?.server !== server) return;
    // Where the player has the whole log, what came of the fault stays in the picture,
    // unless the reader has asked for a moment that has no message to mark it.
    const { excerpt, endMs } = shown.playback.getState().recording;
    const asked = wanted !== firstProblem;
    // A captioned trace opens where its author meant it to.
    if (!asked && !shown.playback.source.poster.uncaptioned) return;
    shown.playback.jumpTo(
      excerpt || (asked && wanted.packet === undefined) ? wanted.at : endMs,
      wanted.packet,
    );
  }, [wanted, shown, server, firstProblem]);

  function showFinding(finding: Finding): void {
    // A line of the host's own is not drawn. The message before it is highlighted, so that must be the same server's.
    const alone = server === finding.server || (finding.packet === undefined && servers.length > 1);
    setFilter({ server: alone ? finding.server : '', method: '', search: '' });
    setWanted({ ...finding });
    diagram.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <h2 className={`${HEADING} flex flex-wrap items-baseline gap-x-3`} data-verdict={verdict}>
        {HEADLINES[verdict]}
        <b
          data-role={VERDICT_ROLES[verdict]}
          className="rounded-full border border-current px-2.5 font-sans text-xs/6 font-semibold tracking-normal"
        >
          {verdict}
        </b>
      </h2>
      <div role="status" className="mb-3 space-y-1 text-ui [overflow-wrap:anywhere] text-quiet">
        <p>
          {name} · read as <code className="font-mono text-xs">{format}</code> · {messageCountOf(summary)} ·{' '}
          {revision ? `MCP ${revision}` : 'it does not show its revision'}
          {host && ` · from ${host}`}
          {findingCount > findings.length &&
            ` · the first ${findings.length} of ${findingCount} findings are listed`}
        </p>
        {[...caveatsOf(summary), ...remarks].map((remark) => (
          <p key={remark}>
            <RichText text={remark} />
          </p>
        ))}
        {verdict === 'clean' && (
          <p>If something still goes wrong, make it happen again and paste the log from that moment.</p>
        )}
      </div>
      {findings.length > 0 && (
        <div className={PANEL}>
          <Findings
            findings={findings}
            inLog={{ manyServers: servers.length > 1 }}
            onShow={showFinding}
            canShow={(finding) => servers.includes(finding.server)}
          />
        </div>
      )}

      {(summary.hasTraffic || storyTitle) && (
        <>
          <h2 className={`${HEADING} [overflow-wrap:anywhere]`}>{storyTitle ?? 'The traffic'}</h2>
          <div ref={diagram} className={`scroll-my-4 print:min-h-0 ${storyTitle ? '' : 'min-h-128'}`}>
            {shown && (
              <Player
                key={shown.server}
                playback={shown.playback}
                controls="playback"
                guided={storyTitle !== undefined}
              />
            )}
          </div>
          <div hidden={methods.length === 0} className={`mt-4 ${PANEL}`}>
            <div className="flex flex-wrap print:hidden gap-2 border-b px-3 py-2.5 @lg:px-4">
              <input
                type="search"
                aria-label="Search the messages"
                placeholder="Search the messages"
                value={filter.search}
                onChange={(event) => setFilter({ ...filter, search: event.target.value })}
                className="field grow-4 basis-56 bg-paper text-ui placeholder:text-quiet"
              />
              {servers.length > 1 && (
                <Select
                  label="Server"
                  options={servers}
                  value={server}
                  onChange={(value) => {
                    setWanted(undefined);
                    setFilter({ ...filter, server: value });
                  }}
                />
              )}
              <Select
                label="Method"
                options={methods}
                value={filter.method}
                onChange={(method) => setFilter({ ...filter, method })}
              />
            </div>
            {shown && (
              <CallList
                log={log}
                playback={shown.playback}
                filter={filter}
                manyServers={servers.length > 1}
              />
            )}
          </div>
        </>
      )}

      <h2 className={`${HEADING} print:hidden`}>Explain it</h2>
      <SaveAsStory log={log} />

      <h2 className={`${HEADING} print:hidden`}>Share it</h2>
      <div className={`${PANEL} print:hidden`}>
        {sharing ? (
          <Sharing exports={exports} />
        ) : (
          <button type="button" className="btn m-4" onClick={() => setSharing(true)}>
            Look for secrets, and export
          </button>
        )}
      </div>
    </>
  );
}
