import { endedAt, hasArrived, marksNamed, type History } from '@/lib/trace/history';
import { select } from '@/lib/trace/select';

export interface Span {
  from: number;
  to: number;
}

/** One client's requests, and the steps of work that the server did for it. */
export interface Band {
  client: string;
  isTask: boolean;
  connections: (Span & { lost: boolean })[];
  /** A step is lost once its job has been stopped. */
  steps: (Span & { number: number; lost: boolean })[];
  /** When the client last got a tool's result. */
  endedAt: number | undefined;
}

function connectionsOf(history: History, client: string, ms: number): Band['connections'] {
  return [...history.exchanges.values()]
    .filter(({ request }) => request.from === client && request.at <= ms)
    .map((exchange) => {
      const { request, replies, closedBy } = exchange;
      const last = replies.at(-1) ?? request;
      const to = Math.max(endedAt(history, exchange), last.endAt);
      const lost = closedBy === 'network' || replies.length === 0 || Boolean(last.dropped);
      return { from: request.at, to: Math.min(to, ms), lost: lost && to <= ms };
    });
}

function stepsOf(history: History, client: string, ms: number): Band['steps'] {
  const own = (name: string): ReturnType<typeof marksNamed> =>
    marksNamed(history, name, ms).filter(({ data }) => data?.client === client);
  const stops = new Map(own('stopped').map(({ at, data }) => [data?.job, at]));
  return own('step').map(({ at, data }) => ({
    from: at,
    to: Math.min(at + Number(data?.ms), stops.get(data?.job) ?? ms),
    number: Number(data?.step),
    lost: stops.has(data?.job),
  }));
}

/** What the `jobs` picture shows at `ms`. It reads the marks `step` and `stopped`, and those of an outage. */
export function jobsAt(history: History, ms: number): { bands: Band[]; outages: Span[] } {
  const clients = new Set([...history.exchanges.values()].map(({ request }) => request.from));
  const bands = [...clients].map((client) => ({
    client,
    isTask: select(history, { to: client, json: { result: { resultType: 'task' } } }).length > 0,
    connections: connectionsOf(history, client, ms),
    steps: stepsOf(history, client, ms),
    endedAt: select(history, {
      to: client,
      anyOf: [
        { replyTo: 'tools/call', json: { result: { resultType: 'complete' } } },
        { json: { result: { status: 'completed' } } },
      ],
    }).findLast((reply) => hasArrived(reply, ms))?.endAt,
  }));
  const returns = marksNamed(history, 'back', ms);
  const outages = marksNamed(history, 'refusing', ms).map(({ at }, index) => ({
    from: at,
    to: returns[index]?.at ?? ms,
  }));
  return { bands, outages };
}
