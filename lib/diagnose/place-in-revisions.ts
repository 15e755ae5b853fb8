import { header } from '../protocol/http';
import { isObject } from '../protocol/jsonrpc/message';
import { isModern, META, metaOf } from '../protocol/mcp/modern/wire';
import {
  FEATURES,
  isRevision,
  REVISIONS,
  revisionsOf,
  type Era,
  type Revision,
} from '../protocol/mcp/revisions';
import type { Conversation, HttpExchange, Rpc } from './conversation';

type Candidates = readonly Revision[];

const ALONE = new Map<unknown, Candidates>(REVISIONS.map((revision) => [revision, [revision]]));
const OF_ERA: Record<Era, Candidates> = { legacy: revisionsOf('legacy'), modern: revisionsOf('modern') };

function inEra(era: Era, named: unknown): Candidates {
  return isRevision(named) && FEATURES[named].era === era ? (ALONE.get(named) as Candidates) : OF_ERA[era];
}

function versionHeader(http: HttpExchange | undefined): Candidates | undefined {
  return http?.request && ALONE.get(header(http.request.head.headers, 'MCP-Protocol-Version'));
}

/** The revisions that a request names, if it names any. A handshake is in the one that the server answers with. */
function namedBy({ json, method, partner, http }: Rpc): Candidates | undefined {
  if (isModern(json)) return inEra('modern', metaOf(json.params)[META.version]);
  if (method === 'server/discover' || method === 'subscriptions/listen') return OF_ERA.modern;
  if (method !== 'initialize') return versionHeader(http);
  const agreed = isObject(partner?.json.result) ? partner.json.result : json.params;
  return inEra('legacy', isObject(agreed) ? agreed.protocolVersion : undefined);
}

/** Says of each message which revisions it may be in: the last that were named, or before any were, the first. */
export function placeInRevisions(conversation: Conversation): Conversation {
  const { messages, exchanges } = conversation;
  let current: Candidates | undefined;
  let placed = 0;
  for (const [index, message] of messages.entries()) {
    const { kind, from, json, partner } = message;
    // A stream may be all that was captured, and then its `initialize` result has no request.
    const unasked = kind === 'response' && !partner && isObject(json.result) && 'serverInfo' in json.result;
    if (from === 'client' && kind === 'request') current = namedBy(message) ?? current;
    else if (unasked)
      current = inEra('legacy', (json.result as { protocolVersion?: unknown }).protocolVersion);
    for (; current && placed <= index; placed++) {
      const next = messages[placed] as Rpc;
      next.revisions = next.kind === 'response' && next.partner ? next.partner.revisions : current;
    }
  }
  conversation.revisions = current ?? REVISIONS;
  for (const http of exchanges)
    http.revisions =
      (http.asked[0] ?? http.answered[0])?.revisions ?? versionHeader(http) ?? conversation.revisions;
  return conversation;
}
