import { header } from '../../protocol/http';
import { isObject, type JsonObject } from '../../protocol/jsonrpc/message';
import { SESSION_HEADER } from '../../protocol/mcp/legacy/http-client';
import type { Conversation, HttpExchange, Rpc } from '../conversation';

// Small questions that the reader and the rules both ask of a message or an exchange.

export { SESSION_HEADER };
export const OTHER = { client: 'server', server: 'client' } as const;
export const VERSION_HEADER = 'MCP-Protocol-Version';

const NOTHING: JsonObject = Object.freeze({});
const NONE: readonly Rpc[] = [];
const BASE = 'http://localhost/';

export function objectOf(value: unknown): JsonObject {
  return isObject(value) ? value : NOTHING;
}

export function callsOf({ byMethod }: Conversation, method: string): readonly Rpc[] {
  return byMethod.get(method) ?? NONE;
}

export function requestHeader(http: HttpExchange | undefined, name: string): string | undefined {
  return http?.request && header(http.request.head.headers, name);
}

/** Whether it was answered with an HTTP error. */
export function isRefused(http: HttpExchange | undefined): boolean {
  return (http?.response?.head.status ?? 0) >= 400;
}

/** Only its path and query mean anything, since a trace need not name the host. */
export function urlOf(url: string, base = ''): URL | undefined {
  try {
    return new URL(url, new URL(base, BASE));
  } catch {
    return undefined;
  }
}

/** Where a stream of HTTP+SSE tells its client to POST. */
export function endpointOf({ events, request }: HttpExchange): URL | undefined {
  const event = events.find(({ event }) => event === 'endpoint');
  return event && urlOf(event.data, request?.head.url);
}

export function targetOf(url: URL | undefined): string {
  return url ? url.pathname + url.search : '';
}

/** Whether the server refused a request in words that say there has been no handshake. */
export function wantsHandshake({ partner, http }: Rpc): boolean {
  const { message } = objectOf((partner ?? http?.answered[0])?.json.error);
  return (
    typeof message === 'string' &&
    /^(bad request: )?((server|session) (is )?)?not initiali[sz]ed|before initiali[sz]/i.test(message) &&
    requestHeader(http, SESSION_HEADER) === undefined
  );
}
