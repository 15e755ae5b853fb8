import { header } from '@/lib/protocol/http';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import { META, metaOf } from '@/lib/protocol/mcp/modern/wire';
import { describe } from '@/lib/trace/describe';
import { hasArrived, marksNamed, type History, type Message } from '@/lib/trace/history';
import { fieldsOf } from '@/lib/trace/meaning/words';
import { pairedOf } from '@/lib/trace/pairs';
import { fits, type Selector } from '@/lib/trace/select';

export type State = 'started' | 'asked' | 'agreed' | 'ready' | 'closed';

/** What a server needs to know about its client. */
export interface Introduction {
  version: string;
  client: string;
  capabilities: string;
  /** Only a session over HTTP has an id. */
  session?: string;
}

export interface Connection {
  state: State;
  /** The state before the newest move. A request moves from `ready` to `ready`. */
  from?: State;
  /** The newest method that was called in `ready`. */
  method?: string;
  /** What the server knows about the client at this moment. */
  known?: Introduction;
  /** The server has deleted the session, and no new handshake has begun. */
  expired?: true;
}

const STARTS: Selector = {
  anyOf: [{ signal: 'spawn' }, { status: 404, responseTo: { header: 'Mcp-Session-Id' } }],
};
const ENDS: Selector = { anyOf: [{ part: 'signal', from: 'client' }, { http: 'DELETE' }, { part: 'close' }] };

function introduction(version: unknown, client: unknown, capabilities: unknown): Introduction {
  return {
    version: String(version),
    client: String(fieldsOf(client).name ?? 'no name'),
    capabilities: Object.keys(fieldsOf(capabilities)).join(', ') || 'none',
  };
}

function after(history: History, message: Message, before: Connection, modern: boolean): Connection {
  const { state: from, known } = before;
  const { method, request } = pairedOf(history, message);
  const json = fieldsOf(describe(message).json);
  const params = fieldsOf(json.params);
  if (fits(history, message, STARTS)) return { state: 'started' };
  if (fits(history, message, ENDS)) return from === 'closed' ? before : { state: 'closed', from };
  if (from === 'closed' && !method) return before;
  if (modern) {
    const meta = metaOf(params);
    if (!(META.version in meta)) return request ? { ...before, known: undefined } : before;
    const carried = introduction(meta[META.version], meta[META.clientInfo], meta[META.capabilities]);
    return { state: 'ready', from, method, known: carried };
  }
  if (method === 'initialize')
    return {
      state: 'asked',
      from,
      known: introduction(params.protocolVersion, params.clientInfo, params.capabilities),
    };
  if (from === 'asked' && known && isObject(json.result)) {
    const session = 'head' in message ? header(message.head.headers, 'Mcp-Session-Id') : undefined;
    return {
      state: 'agreed',
      from,
      known: { ...known, session, version: String(json.result.protocolVersion) },
    };
  }
  if (method === 'notifications/initialized') return { state: 'ready', from, known };
  // The first request arrives together with the end of the handshake, so a call counts only when it is answered.
  const answered = request && pairedOf(history, request).method;
  return answered && from === 'ready' ? { state: 'ready', from, method: answered, known } : before;
}

/** Whether the run is of the era that has no handshake. */
export function isModernRun(history: History): boolean {
  return !history.messages.some((message) => fits(history, message, { method: 'initialize' }));
}

/** Where an MCP connection stands, going by the messages that have arrived by `ms`. */
export function connectionAt(history: History, ms: number): Connection {
  const modern = isModernRun(history);
  const arrived = history.messages.filter((message) => hasArrived(message, ms));
  const connection = arrived.reduce<Connection>(
    (before, message) => after(history, message, before, modern),
    { state: 'started' },
  );
  // No message says that a session has expired until the client's next request.
  const beganAt = arrived.findLast((message) => fits(history, message, { method: 'initialize' }))?.endAt ?? 0;
  const expired = marksNamed(history, 'expired', ms).some(({ at }) => at > beganAt);
  return expired ? { ...connection, known: undefined, expired } : connection;
}
