import { AppWindow, ArrowRight, Hourglass, Server, Zap } from 'lucide-react';
import { Fragment, useMemo, type ReactNode } from 'react';
import { header } from '@/lib/protocol/http';
import { shorten } from '@/lib/trace/describe';
import { endedAt, hasArrived, type Exchange, type History } from '@/lib/trace/history';
import { blocksOf, type Block, type Piece } from '@/lib/trace/stream-blocks';
import { formatMs } from '@/lib/trace/units';
import { Arriving } from '../ui/arriving';
import { Scroller } from './scroller';

interface StreamViewProps {
  history: History;
  cursorMs: number;
  actor: string;
  /** Whether to draw the rest of the story faintly. */
  showFuture: boolean;
}

const MAX_SHOWN = 40;
const MAX_CHARS = 2000;

/** The time, the text and what came of it. In a narrow pane the last goes under the text. */
const ROW = 'grid items-center gap-x-3 px-3 @xl:grid-cols-[4.2em_minmax(0,1fr)_1.5em_minmax(0,1fr)] @xl:px-5';
/** The cells of this column join up, so that the response looks like one strip of paper. */
const PAPER = 'self-stretch border-x border-server/40 bg-server/5 px-3 @xl:col-start-2';
const CODE = 'font-mono [overflow-wrap:anywhere] whitespace-pre-wrap';

const textOf = (pieces: Piece[]): string => pieces.map(({ text }) => text).join('');

/** Why a block of text gave the page's code nothing. */
function whyNoEvent(text: string): string {
  const retry = /^retry: ?(\d+)$/m.exec(text)?.[1];
  if (retry)
    return `No event. If the stream breaks, the browser will reconnect after ${formatMs(Number(retry))}.`;
  return /^:/.test(text)
    ? 'No event. The browser ignores comments.'
    : 'No event, because it has no data line.';
}

/** A block's text. Field names stand out, and a block that came in several chunks shows their edges. */
function BlockText({ pieces, split, whole }: { pieces: Piece[]; split: boolean; whole: boolean }): ReactNode {
  return pieces.map(({ text, chunk }, order) => (
    <span
      key={chunk}
      className={
        split ? `ml-0.5 border-l-2 border-server pl-0.5 ${chunk % 2 ? 'bg-server/20' : 'bg-server/8'}` : ''
      }
    >
      {shorten(whole && order === pieces.length - 1 ? text.slice(0, -1) : text, MAX_CHARS)
        .split(/(\n|^(?:data|event|id|retry):)/m)
        .map((part, index) => (
          <span
            key={index}
            className={part === '\n' ? 'text-quiet' : index % 2 ? 'font-bold text-server' : ''}
          >
            {part === '\n' ? '↵\n' : part}
          </span>
        ))}
      {whole && order === pieces.length - 1 && (
        <span className="text-quiet">
          ↵ <i className="font-sans">blank line</i>
        </span>
      )}
    </span>
  ));
}

function BlockRow({
  block,
  cursorMs,
  newestAt,
  split,
}: {
  block: Block;
  cursorMs: number;
  newestAt: number;
  split: boolean;
}): ReactNode {
  const pieces = block.pieces.filter(({ at }) => at <= cursorMs);
  const { at = 0 } = pieces.at(-1) ?? {};
  const whole = block.endAt <= cursorMs;
  const event = whole && block.event;
  return (
    <div className={`${ROW} ${at === newestAt ? '@xl:bg-glow' : ''}`}>
      <span className="text-right text-quiet tabular-nums @max-xl:hidden">{formatMs(at)}</span>
      <p className={`${PAPER} ${CODE} py-1`}>
        <BlockText pieces={pieces} split={split} whole={whole} />
      </p>
      <ArrowRight
        aria-hidden
        className={`size-[1.4em] @max-xl:hidden ${event ? 'text-third' : 'text-quiet/40'}`}
      />
      <div className="border-server/40 @max-xl:border-x @max-xl:bg-server/5 @max-xl:pr-2 @max-xl:pb-2 @max-xl:pl-9 @xl:py-1">
        {event ? (
          <Arriving data-event className="rounded-lg border border-third/50 bg-panel px-2.5 py-1">
            <p className="flex items-center gap-1.5 text-third">
              <Zap aria-hidden className="size-[1.1em] shrink-0" />
              <b className="font-semibold [overflow-wrap:anywhere]">“{event.type}” event</b>
              {event.lastEventId !== '' && <span className="ml-auto text-quiet">id {event.lastEventId}</span>}
            </p>
            <p className={CODE}>{shorten(String(event.data), MAX_CHARS)}</p>
          </Arriving>
        ) : (
          <p className="flex items-center gap-1.5 text-quiet">
            {!whole && <Hourglass aria-hidden className="size-[1.1em] shrink-0" />}
            {whole ? whyNoEvent(textOf(pieces)) : 'No event without a blank line.'}
          </p>
        )}
      </div>
    </div>
  );
}

/** The top of a response, with its status and type, and the request that it answers. */
function Head({ exchange: { request, replies } }: { exchange: Exchange }): ReactNode {
  const [response] = replies;
  return (
    <div className={`${ROW} pt-1.5`}>
      <p className={`${PAPER} ${CODE} flex justify-between gap-3 rounded-t-lg border-t bg-server/15! py-1.5`}>
        {response?.part === 'response' && (
          <span>
            <b>{response.head.status}</b> {header(response.head.headers, 'Content-Type')}
          </span>
        )}
        <span className="@max-4xl:hidden">{request.head.url}</span>
      </p>
    </div>
  );
}

/** The text that a client has read from its streams, beside the events that its parser made of it. */
export default function StreamView({ history, cursorMs, actor, showFuture }: StreamViewProps): ReactNode {
  const all = useMemo(() => blocksOf(history, actor), [history, actor]);
  const begun = all.filter(({ pieces: [first] }) => first && first.at <= cursorMs);
  const shown = begun.slice(-MAX_SHOWN);
  const newestAt = Math.max(
    ...shown.flatMap(({ pieces }) => pieces.map(({ at }) => at).filter((at) => at <= cursorMs)),
  );
  const split = all.some(({ pieces }) => pieces.length > 1);
  const latest = [...history.exchanges.values()].findLast(
    ({ request, replies: [response] }) =>
      request.from === actor &&
      response?.part === 'response' &&
      response.streams &&
      hasArrived(response, cursorMs),
  );
  const closed = latest && endedAt(history, latest) <= cursorMs;
  return (
    <div className="@container flex h-full flex-col text-xs/4 slide-fit:text-[14px]/[16px]">
      <div
        className={`${ROW} pt-3 pb-1 text-ui font-semibold @3xl:text-note slide-fit:pt-1.5 slide-fit:text-[15px]`}
      >
        <span className="flex items-center gap-2 text-server @xl:col-start-2">
          <Server aria-hidden className="size-[1.3em]" />
          What the server sends
        </span>
        <span className="flex items-center gap-2 text-client @max-xl:hidden @xl:col-start-4">
          <AppWindow aria-hidden className="size-[1.3em]" />
          What your code gets
        </span>
      </div>
      <Scroller label="The stream’s text, and the events that it became">
        <div className="flex shrink-0 grow flex-col pb-2 @3xl:text-sm/5 slide-fit:@3xl:text-[16px]/[19px]">
          {shown.map((block, index) => {
            const exchange = history.exchanges.get(block.exchange);
            return (
              <Fragment key={begun.length - shown.length + index}>
                {exchange && block.exchange !== shown[index - 1]?.exchange && <Head exchange={exchange} />}
                <BlockRow block={block} cursorMs={cursorMs} newestAt={newestAt} split={split} />
              </Fragment>
            );
          })}
          {latest && latest.request.exchange !== shown.at(-1)?.exchange && !closed && (
            <Head exchange={latest} />
          )}
          <div className={ROW}>
            <p
              className={`${latest ? PAPER : '@xl:col-start-2'} py-1 ${closed ? 'rounded-b-lg border-b font-semibold' : 'text-quiet'}`}
            >
              {!latest
                ? 'Nothing has arrived yet.'
                : closed
                  ? 'The response has ended.'
                  : 'The response is still open…'}
            </p>
          </div>
          {latest && !closed && (
            <div aria-hidden className={`${ROW} -mb-2 min-h-2 grow`}>
              <div className={`${PAPER} relative overflow-hidden border-dashed`}>
                <p className={`${CODE} absolute inset-x-3 top-1 text-transparent select-none`}>
                  {showFuture && (
                    <span className="bg-quiet/10 box-decoration-clone">
                      {all
                        .slice(begun.length, begun.length + 8)
                        .map(({ pieces }) => textOf(pieces).replace(/./g, '\u00a0'))}
                    </span>
                  )}
                </p>
              </div>
            </div>
          )}
        </div>
      </Scroller>
    </div>
  );
}
