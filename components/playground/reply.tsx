import type { ReactNode } from 'react';
import { PLAYGROUND_MARK } from '@/lib/exercise/playground';
import type { Session } from '@/lib/exercise/read-playground';
import { chatAt } from '@/lib/trace/chat';
import { shorten } from '@/lib/trace/describe';
import { hasArrived, marksNamed, type Exchange } from '@/lib/trace/history';
import { startLine } from '@/lib/trace/http-text';
import type { Playback } from '../player/playback/playback';
import { usePlayback } from '../player/playback/use-playback';
import { CallCard } from '../views/screen/call-card';

/** The inspector has the rest. */
const MAX_CHARS = 5000;

function Text({ text }: { text: string }): ReactNode {
  return text && <pre className="wire px-1">{shorten(text, MAX_CHARS)}</pre>;
}

function HttpReply({ exchange, ms }: { exchange: Exchange; ms: number }): ReactNode {
  const { request, replies, closedAt, closedBy } = exchange;
  const arrived = replies.filter((reply) => hasArrived(reply, ms));
  const head = arrived[0]?.part === 'response' ? arrived[0].head : undefined;
  const broken = closedAt <= ms && closedBy === 'network';
  const lost =
    broken || replies.some(({ dropped, endAt }) => dropped && endAt <= ms && closedBy !== 'client');
  const ending = lost ? 'The connection was lost.' : closedAt <= ms && !head && 'No response has arrived.';
  return (
    <>
      <p className="wire flex flex-wrap justify-between gap-x-3 rounded-lg border px-2.5 py-1.5 font-semibold">
        <span data-role="client">{startLine(request.head)}</span>{' '}
        {head && <span data-role={head.status < 400 ? 'server' : 'fault'}>{startLine(head)}</span>}
      </p>
      <Text text={arrived.map(({ text }) => text).join('')} />
      {ending && <p className="px-1 text-xs text-quiet">{ending}</p>}
    </>
  );
}

/** What came of the latest call before the player's cursor, so it rewinds with the diagram. */
export function Reply({ playback, program }: Pick<Session, 'program'> & { playback: Playback }): ReactNode {
  const history = usePlayback(playback, (state) => state.history);
  const ms = usePlayback(playback, (state) => state.cursorMs);
  const since = marksNamed(history, PLAYGROUND_MARK.call, ms).at(-1)?.order ?? -1;
  if (program === 'http-server')
    return [...history.exchanges.values()]
      .filter(({ request }) => request.order > since && request.at <= ms)
      .map((exchange) => <HttpReply key={exchange.request.order} exchange={exchange} ms={ms} />);
  const cards = chatAt(history, ['client'], ms)
    .filter((item) => item.type === 'card')
    .filter(({ order }) => order > since);
  if (cards.length === 0) return <p className="text-ui/5 text-quiet">The reply to your call appears here.</p>;
  return cards.map((card) => (
    <div key={card.order} className="space-y-1.5">
      <CallCard card={{ ...card, arguments: {} }} brief />
      {card.state === 'done' && (
        <Text text={card.text || 'The result has no text. Choose its arrow to see all of it.'} />
      )}
    </div>
  ));
}
