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
import { callsOf, isRefused, objectOf, requestHeader, VERSION_HEADER } from './reading/terms';

type Candidates = readonly Revision[];

// Each list exists once, so that what follows from it can be remembered by identity.
const ALONE = new Map<unknown, Candidates>(REVISIONS.map((revision) => [revision, [revision]]));
const OF_ERA: Record<Era, Candidates> = { legacy: revisionsOf('legacy'), modern: revisionsOf('modern') };
/** Unlike `REVISIONS`, which marks a message that is yet to be placed, this says that it cannot be. */
const OF_UNKNOWN: Candidates = [...REVISIONS];
const WITH_SSE = REVISIONS.filter((revision) => FEATURES[revision].http === 'sse');
const WITH_SESSIONS = REVISIONS.filter((revision) => FEATURES[revision].http === 'sessions');

function inEra(era: Era, named: unknown): Candidates {
  const alone = ALONE.get(named);
  return alone && FEATURES[named as Revision].era === era ? alone : OF_ERA[era];
}

function byHeader(http: HttpExchange | undefined): Candidates | undefined {
  const version = requestHeader(http, VERSION_HEADER);
  return isRevision(version) ? ALONE.get(version) : undefined;
}

/** A handshake is in the revision that the server answers with. */
function ofHandshake({ json, partner }: Rpc): Candidates {
  return inEra('legacy', objectOf(partner?.json.result ?? json.params).protocolVersion);
}

/** A stream may be all that was captured, and then its results have no requests. */
function byResult({ json }: Rpc): Candidates | undefined {
  const result = objectOf(json.result);
  if (result.serverInfo !== undefined) return inEra('legacy', result.protocolVersion);
  return result.resultType === undefined ? undefined : OF_ERA.modern;
}

/** The revisions that a client's request is in, if it or the handshake says. */
function namedBy(request: Rpc, agreed: Candidates | undefined): Candidates | undefined {
  const { json, method, http } = request;
  if (isModern(json)) return inEra('modern', metaOf(json.params)[META.version]);
  if (method === 'initialize') return ofHandshake(request);
  if (method === 'server/discover') return OF_ERA.modern;
  const named = byHeader(http) ?? (method === 'subscriptions/listen' ? OF_ERA.modern : undefined);
  if (agreed) return agreed;
  // With no sign of an era, a request that was served may be another client's, of an earlier one.
  return (
    named ??
    (http?.response && !isRefused(http) && !requestHeader(http, 'Mcp-Method') ? OF_ERA.legacy : undefined)
  );
}

/** Whether a modern request seems to have found a server of the other era, which answers in its own way. */
function isFailedProbe({ json, method, partner }: Rpc, fellBack: boolean): boolean {
  if (method === 'server/discover' && partner?.json.error !== undefined) return true;
  return fellBack && (method === 'server/discover' || isModern(json)) && !(partner && byResult(partner));
}

/** A transport's rules are those of the revisions that define it, whichever revision is spoken over it. */
function ofTransport({ way }: HttpExchange, spoken: Candidates): Candidates {
  if (way === 'sse') return WITH_SSE;
  if (way !== 'streamable' || !spoken.some((revision) => WITH_SSE.includes(revision))) return spoken;
  return spoken.length === 1 ? inEra('legacy', WITH_SESSIONS[0]) : WITH_SESSIONS;
}

/** Says of each message which revisions it may be in: the last that were named, or before any were, the first. */
export function placeInRevisions(conversation: Conversation): Conversation {
  const { messages, exchanges, handshake, plain, clients } = conversation;
  if (plain) return conversation;
  const agreed = handshake && ofHandshake(handshake);
  const fallsBackAt = callsOf(conversation, 'initialize').at(-1)?.index ?? -1;
  let current: Candidates | undefined;
  let first: Candidates | undefined;
  let bare = false;

  for (const message of messages) {
    const { kind, from, partner, index } = message;
    if (from === 'client' && kind === 'request') {
      const stated = clients === 'several' ? byHeader(message.http) : undefined;
      const named = namedBy(message, stated ?? (clients === 'several' ? OF_ERA.legacy : agreed));
      bare ||= !message.partial;
      const fellBack = index < fallsBackAt;
      const failedProbe = isFailedProbe(message, fellBack);
      // Then it says nothing about the messages around it.
      if (!(failedProbe && fellBack)) current = named ?? current;
      message.revisions = named ?? current ?? REVISIONS;
      if (partner) partner.revisions = failedProbe ? (agreed ?? OF_UNKNOWN) : message.revisions;
    } else if (kind !== 'response' || !partner) {
      if (kind === 'response') current = (agreed ? undefined : byResult(message)) ?? current;
      const own = from === 'server' && kind !== 'response' ? message.http?.asked[0]?.revisions : undefined;
      message.revisions = own ?? current ?? REVISIONS;
      if (partner) partner.revisions = message.revisions;
    }
    first ??= current;
  }

  // Whole requests with no `_meta` can only be of the legacy era.
  first ??= bare ? OF_ERA.legacy : REVISIONS;
  for (const message of messages) if (message.revisions === REVISIONS) message.revisions = first;
  conversation.revisions = current ?? first;
  for (const http of exchanges)
    http.revisions = ofTransport(
      http,
      (http.asked[0] ?? http.answered[0])?.revisions ?? agreed ?? byHeader(http) ?? conversation.revisions,
    );
  return conversation;
}
