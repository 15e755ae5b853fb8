import { RpcError } from '../../jsonrpc/message';
import { RequestFailure } from '../../jsonrpc/requester';
import { LegacyEra } from '../legacy/client';
import { sessionHttp } from '../legacy/http-client';
import { httpSse } from '../legacy/sse-client';
import { ModernEra, newestOffered } from '../modern/client';
import { modernHttp } from '../modern/http-client';
import { HEADER_MISMATCH, MISSING_CAPABILITY, UNSUPPORTED_VERSION } from '../modern/wire';
import { FEATURES, revisionsOf } from '../revisions';
import type { ClientEra, ClientLink } from './link';
import { HttpFailure } from './transport';

const DEFAULT_PROBE_MS = 5000;

/** Legacy servers refuse a probe in many ways, or not at all, so this goes by what a modern one would not do. */
function suggestsLegacy(error: unknown, onChannel: boolean): boolean {
  if (error instanceof RpcError)
    return ![HEADER_MISMATCH, MISSING_CAPABILITY, UNSUPPORTED_VERSION].includes(error.code);
  if (error instanceof HttpFailure)
    return error.status >= 400 && error.status < 500 && ![401, 403, 429].includes(error.status);
  return (
    error instanceof RequestFailure && (error.kind === 'malformed' || (onChannel && error.kind === 'timeout'))
  );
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
  if (onChannel) await link.use(via);

  if (modern) {
    link.revision = modern;
    if (!onChannel) await link.use(modernHttp(via.http, via.url));
    const era = new ModernEra(link);
    try {
      if (newest) await era.probe(onChannel ? probeMs : undefined);
      return era;
    } catch (error) {
      // A modern server is never sent `initialize` on a guess, only for a revision that it has named.
      const offered = newestOffered(error, legacy);
      if (offered) newest = offered;
      else if (!suggestsLegacy(error, onChannel)) throw error;
    }
  }
  if (!newest) throw new TypeError('A client needs at least one revision.');

  link.revision = newest;
  if (onChannel) return LegacyEra.open(link);
  if (FEATURES[newest].http === 'sessions') {
    await link.use(sessionHttp(via.http, via.url, clock));
    try {
      return await LegacyEra.open(link);
    } catch (error) {
      const perhapsSse = error instanceof HttpFailure && [400, 404, 405].includes(error.status);
      if (!perhapsSse || !legacy.some((revision) => FEATURES[revision].http === 'sse')) throw error;
    }
  }
  await link.use(httpSse(via.http, via.url));
  return LegacyEra.open(link);
}
