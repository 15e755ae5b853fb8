import { RpcError } from '../../jsonrpc/message';
import { RequestFailure } from '../../jsonrpc/requester';
import { LegacyEra } from '../legacy/client';
import { sessionHttp } from '../legacy/http-client';
import { httpSse } from '../legacy/sse-client';
import { ModernEra, newestOffered } from '../modern/client';
import { modernHttp } from '../modern/http-client';
import { HEADER_MISMATCH, MISSING_CAPABILITY, UNSUPPORTED_VERSION } from '../modern/wire';
import { FEATURES, revisionsOf, type Revision } from '../revisions';
import type { ClientEra, ClientLink } from './link';
import { HttpFailure } from './transport';

const DEFAULT_PROBE_MS = 5000;

const isTimeout = (error: unknown): boolean => error instanceof RequestFailure && error.kind === 'timeout';

/** Legacy servers refuse a probe in many ways, or not at all, so this goes by what a modern one would not do. */
function suggestsLegacy(error: unknown, persistent: boolean): boolean {
  if (error instanceof RpcError)
    return ![HEADER_MISMATCH, MISSING_CAPABILITY, UNSUPPORTED_VERSION].includes(error.code);
  if (error instanceof HttpFailure)
    return error.status >= 500 ? persistent : error.status >= 400 && ![401, 403, 429].includes(error.status);
  return (error instanceof RequestFailure && error.kind === 'malformed') || (persistent && isTimeout(error));
}

/** A result of `server/discover` that does not list our version counts as a refusal of that version. */
function checkSupported({ supportedVersions: supported, revision }: ClientLink): void {
  if (Array.isArray(supported) && !supported.includes(revision))
    throw new RpcError(UNSUPPORTED_VERSION, 'Unsupported protocol version', { supported });
}

/** A server that was silent, and then refuses the handshake in favour of `modern`, was only slow to start. */
async function backToModern(link: ClientLink, modern: Revision, refusal: unknown): Promise<ClientEra> {
  if (!newestOffered(refusal, [modern])) throw refusal;
  const { via } = link.options;
  link.revision = modern;
  if (typeof via !== 'function') await link.use(modernHttp(via.http, via.url, link.options.extensions));
  return new ModernEra(link);
}

/**
 * Tries the client's eras and transports, newest first.
 * https://modelcontextprotocol.io/specification/2026-07-28/basic/versioning#backward-compatibility-with-initialization-based-versions
 */
export async function negotiate(link: ClientLink): Promise<ClientEra> {
  const { via, clock, revisions, probeMs = DEFAULT_PROBE_MS } = link.options;
  const modern = revisionsOf('modern', revisions).at(-1);
  const legacy = revisionsOf('legacy', revisions);
  let newest = legacy.at(-1);
  const onChannel = typeof via === 'function';
  const persistent = onChannel || link.options.persistent === true;
  if (onChannel) await link.use(via);

  let silent = false;
  if (modern) {
    link.revision = modern;
    if (!onChannel) await link.use(modernHttp(via.http, via.url, link.options.extensions));
    const era = new ModernEra(link);
    try {
      if (!newest) return era;
      await era.probe(persistent ? probeMs : undefined);
      checkSupported(link);
      return era;
    } catch (error) {
      // A modern server is never sent `initialize` on a guess, only for a revision that it has named.
      const offered = newestOffered(error, legacy);
      if (offered) newest = offered;
      else if (!suggestsLegacy(error, persistent)) throw error;
      silent = isTimeout(error);
    }
  }
  if (!newest) throw new TypeError('A client needs at least one revision.');

  link.revision = newest;
  const shakeHands = (): Promise<ClientEra> =>
    silent && modern
      ? LegacyEra.open(link).catch((refusal: unknown) => backToModern(link, modern, refusal))
      : LegacyEra.open(link);
  if (onChannel) return shakeHands();
  if (FEATURES[newest].http === 'sessions') {
    await link.use(sessionHttp(via.http, via.url, clock));
    try {
      return await shakeHands();
    } catch (error) {
      const perhapsSse = error instanceof HttpFailure && [400, 404, 405].includes(error.status);
      if (!perhapsSse || !legacy.some((revision) => FEATURES[revision].http === 'sse')) throw error;
    }
  }
  await link.use(httpSse(via.http, via.url));
  return LegacyEra.open(link);
}
