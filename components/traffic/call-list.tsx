import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import type { CallFilter } from '@/lib/diagnose/calls';
import { formatMs } from '@/lib/trace/units';
import { messageInFocus } from '../player/playback/focus';
import type { Playback } from '../player/playback/playback';
import { usePlayback } from '../player/playback/use-playback';
import { Pager } from '../ui/pager';
import { useAnswer } from '../ui/use-answer';
import type { ReadLog } from './read-in-worker';

interface CallListProps {
  log: ReadLog['log'];
  playback: Playback;
  filter: CallFilter;
  manyServers: boolean;
}

/** Each request beside its response. It follows the player until the reader turns a page, filters or picks a row. */
export function CallList({ log, playback, filter, manyServers }: CallListProps): ReactNode {
  const focus = usePlayback(playback, (state) => messageInFocus(state)?.id);
  const focusMs = usePlayback(playback, (state) => messageInFocus(state)?.at ?? 0);
  const badges = usePlayback(playback, (state) => state.badges);
  const [turned, setTurned] = useState<{ page: number; focus: number | undefined; filter: CallFilter }>();
  const page = turned?.filter === filter && turned.focus === focus ? turned.page : undefined;
  const list = useAnswer(
    useCallback(
      () => log.listPage(filter, page === undefined ? { ms: focusMs } : { page }),
      [log, filter, page, focusMs],
    ),
  );
  const box = useRef<HTMLDivElement>(null);

  // Scrolls the list alone: `scrollIntoView` would move the page as well.
  useEffect(() => {
    const row = box.current?.querySelector<HTMLElement>('[aria-current]');
    if (box.current && !box.current.contains(document.activeElement))
      box.current.scrollTop = (row?.offsetTop ?? 0) - 160;
  }, [list]);

  if (!list) return null;
  const { rows, total, first } = list;
  function pick({ at, packet }: { at: number; packet: number }): void {
    playback.jumpTo(at, packet);
    if (list) setTurned({ page: list.page, focus: packet, filter });
  }

  return (
    <>
      <div ref={box} className="relative max-h-96 print:max-h-none overflow-y-auto [scrollbar-gutter:stable]">
        <table
          aria-label="Calls"
          className="w-full table-fixed text-left text-xs [&_:is(td,th)]:truncate [&_:is(td,th)]:py-1.5 [&_:is(td,th)]:pl-3 @lg:[&_:is(td,th)]:pl-4"
        >
          <thead className="sticky top-0 bg-panel text-quiet shadow-[0_1px_var(--color-line)]">
            <tr className="*:font-medium">
              <th className="w-18 @max-lg:hidden">Line</th>
              {manyServers && <th className="w-36 @max-2xl:hidden">Server</th>}
              <th>Message</th>
              <th className="w-24 @lg:w-32">Answer</th>
              <th className="w-17 pr-2 text-right @lg:w-22">Took</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => {
              const { packet, line, server, fromClient, label, reply, unanswered } = row;
              const badge = badges?.get(packet) ?? (reply && badges?.get(reply.packet));
              return (
                <tr
                  key={index}
                  aria-current={focus === packet || (reply && focus === reply.packet) ? 'true' : undefined}
                  className="aria-[current]:bg-glow"
                >
                  <td className="text-quiet tabular-nums @max-lg:hidden">{line}</td>
                  {manyServers && <td className="@max-2xl:hidden">{server}</td>}
                  <td>
                    <button
                      type="button"
                      title={label}
                      onClick={() => pick(row)}
                      className="-my-1 block w-full truncate py-1 text-left font-mono -outline-offset-2 hover:underline"
                    >
                      <span
                        role="img"
                        aria-label={fromClient ? 'To the server:' : 'From the server:'}
                        data-role={fromClient ? 'client' : 'server'}
                        className="mr-2 font-sans font-bold"
                      >
                        {fromClient ? '→' : '←'}
                      </span>
                      {badge && (
                        <b
                          data-role={badge === 'error' ? 'fault' : 'third'}
                          className="mr-2 rounded bg-[color-mix(in_srgb,currentColor_9%,var(--color-panel))] px-1 py-0.5 font-sans text-tiny font-semibold"
                        >
                          {badge}
                        </b>
                      )}
                      {label}
                    </button>
                  </td>
                  <td className="text-quiet">
                    {reply ? (
                      <button
                        type="button"
                        data-role={reply.fault ? 'fault' : 'server'}
                        onClick={() => pick(reply)}
                        className="-my-1 py-1 -outline-offset-2 hover:underline"
                      >
                        {reply.label}
                      </button>
                    ) : (
                      unanswered && 'none in log'
                    )}
                  </td>
                  <td className="pr-2 text-right tabular-nums">
                    {reply?.ms !== undefined && formatMs(reply.ms)}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <Pager
        first={first}
        shown={rows.length}
        total={total}
        onTurn={(by) => setTurned({ page: list.page + by, focus, filter })}
      />
    </>
  );
}
