import { header, isEventStream, SSE_TYPE } from '../../protocol/http';
import type { LoggedExchange } from './http-exchanges';

/** Other protocols use JSON-RPC too, so it is the method that tells. */
const MCP_METHOD =
  /"method"\s*:\s*"(?:initialize"|(?:tools|resources|prompts|notifications|completion|logging|server|subscriptions|tasks)\\?\/)/;
const ENDPOINT_EVENT = /"eventName"\s*:\s*"endpoint"|event: ?endpoint\\[rn]/;
const OAUTH_URL = /\/\.well-known\/(?:oauth-|openid-configuration)|[?&]code_challenge=/;
const OAUTH_BODY = /(?:^|&)grant_type=|"redirect_uris"/;

function endpointOf({ server, request }: LoggedExchange): string {
  return `${server}${request?.head.url.split('?', 1)[0]?.replace(/\/$/, '')}`;
}

function showsMcp(exchange: LoggedExchange, textOf: (exchange: LoggedExchange) => string): boolean {
  const { request, response } = exchange;
  if (!request) return false;
  const { method, headers } = request.head;
  const names = [...Object.keys(headers), header(headers, 'Access-Control-Request-Headers')].join();
  if (/\bmcp-/i.test(names) || MCP_METHOD.test(request.text)) return true;
  if (response?.head && isEventStream(response.head.headers) && ENDPOINT_EVENT.test(textOf(exchange)))
    return true;
  // A preflight or a stream that was refused has nothing else to show for itself.
  const opens = method === 'OPTIONS' || method === 'POST' || header(headers, 'Accept')?.includes(SSE_TYPE);
  return opens === true && endpointOf(exchange).endsWith('/mcp');
}

function showsOAuth({ request }: LoggedExchange): boolean {
  return request !== undefined && (OAUTH_URL.test(request.head.url) || OAUTH_BODY.test(request.text));
}

/** Keeps all that went to an MCP endpoint, and the OAuth round it, with their preflights. `textOf` gives an entry as the HAR has it. */
export function keepMcp(
  all: LoggedExchange[],
  textOf: (exchange: LoggedExchange) => string,
): LoggedExchange[] {
  const endpoints = new Set(all.filter((exchange) => showsMcp(exchange, textOf)).map(endpointOf));
  const seeksMcp = all.some(({ request }) => request?.head.url.includes('/oauth-protected-resource'));
  if (endpoints.size === 0 && !seeksMcp) return [];
  const oauth = new Set(all.filter(showsOAuth).map(endpointOf));
  return all.filter((exchange) => {
    const head = exchange.request?.head;
    const isPage = head?.method === 'GET' && header(head.headers, 'Accept')?.startsWith('text/html');
    return oauth.has(endpointOf(exchange)) || (endpoints.has(endpointOf(exchange)) && !isPage);
  });
}
