import type { HttpExchange } from '@/lib/diagnose/conversation';
import { diagnose, type Finding } from '@/lib/diagnose/diagnose';
import { readConversations } from '@/lib/diagnose/read-conversations';
import { answered, statusOf, succeeded } from '@/lib/diagnose/reading/responses';
import { SESSION_HEADER, targetOf } from '@/lib/diagnose/reading/terms';
import { allowsOrigin, corsHidesHeader, corsPreflight, exposesSession } from '@/lib/diagnose/suspicions/cors';
import type { ServerDescription } from '@/lib/protocol/mcp/client/link';
import { FEATURES, revisionsOf } from '@/lib/protocol/mcp/revisions';
import type { Deadline } from '../connect/deadline';
import { ownFinding } from './own-finding';
import { tappedHttp } from '../connect/http';
import { urlIn } from '@/lib/protocol/oauth/metadata';
import type { Network } from '../connect/network';
import type { SignInSession } from '../connect/sign-in/session';
import { exchangesIn, Tap } from '../connect/tap';
import type { Remote } from '../connect/target';
import { leave, newClient } from '../connect/client';

/** The MCP Inspector's page, which is the browser client that a server is most likely to meet. */
const USUAL_ORIGIN = 'http://localhost:6274';
/** A browser sets these itself, so a preflight does not ask for them. */
const BROWSERS_OWN = ['origin', 'cookie', 'host', 'referer', 'user-agent'];

export interface Cors {
  /** The origin of the web page that the probe asked for. */
  origin: string;
  /** `off`: the server does not offer itself to that page. `broken`: it does, but a browser would block the client. */
  state: 'works' | 'off' | 'broken';
}

interface Setting {
  network: Network;
  deadline: Deadline;
  target: Remote;
  /** Nothing, if the server wanted a token. */
  server: ServerDescription | undefined;
  hasSessions: boolean;
  signIn?: SignInSession;
}

/** The headers that a client of this server has to send. */
function headersNeeded({ target, server, hasSessions }: Setting): string {
  const names = [
    'content-type',
    'mcp-protocol-version',
    ...(server && !target.signIn ? [] : ['authorization']),
    ...(server && FEATURES[server.revision].era === 'modern' ? ['mcp-method', 'mcp-name'] : []),
    ...(hasSessions ? ['mcp-session-id'] : []),
    ...Object.keys(target.headers).filter((name) => !BROWSERS_OWN.includes(name)),
  ];
  return [...new Set(names)].sort().join();
}

/** As a browser's, it carries none of the user's headers. Gives nothing if the server does not answer it. */
async function preflight(
  setting: Setting,
  origin: string,
): Promise<{ http?: HttpExchange; findings: Finding[] }> {
  const { network, deadline, target } = setting;
  const tap = new Tap(deadline.stop);
  const headers = {
    Origin: origin,
    'Access-Control-Request-Method': 'POST',
    'Access-Control-Request-Headers': headersNeeded(setting),
  };
  const send = tappedHttp(network, target.url.origin, {}, tap);
  await deadline
    .step(send({ method: 'OPTIONS', url: targetOf(target.url), headers }))
    .catch(() => deadline.stop.signal.throwIfAborted());
  const conversations = readConversations(tap.finish().trace);
  const http = conversations[0]?.exchanges[0];
  const allowed = http && answered(http, 'Access-Control-Allow-Headers');
  const quote = allowed && `Access-Control-Allow-Headers: ${allowed}`;
  const { findings } = diagnose(conversations, [corsPreflight]);
  return { http, findings: findings.map((finding) => ({ ...finding, packet: undefined, quote })) };
}

/** Connects as the page would, since only a real response shows what its script may read. */
async function connectFrom(
  { network, deadline, target, server, signIn }: Setting,
  origin: string,
): Promise<HttpExchange[]> {
  if (!server) return [];
  const tap = new Tap(deadline.stop);
  const http = tappedHttp(network, target.url.origin, { ...target.headers, origin }, tap, { signIn });
  const client = newClient({ http, url: targetOf(target.url) }, deadline, {
    revisions: revisionsOf(FEATURES[server.revision].era),
  });
  // A server that cannot take another client has had its finding already.
  await deadline.step(client.connect()).catch(() => deadline.stop.signal.throwIfAborted());
  const { trace } = tap.finish();
  await leave(client);
  return exchangesIn(trace);
}

function checkResponses(exchanges: HttpExchange[]): Finding[] {
  const served = exchanges.filter(succeeded);
  if (!served.every(allowsOrigin))
    return [
      ownFinding({
        rule: 'cors-response',
        severity: 'error',
        message:
          'The server allows the CORS preflight, but its answer to the request itself has no `Access-Control-Allow-Origin` header for that page. So a browser hides the answer, and the page sees only “Failed to fetch”.',
        fix: 'Send `Access-Control-Allow-Origin` on every response, and not only on the answer to `OPTIONS`.',
        spec: 'mcpHttp',
      }),
    ];
  const issued = served.find((http) => answered(http, SESSION_HEADER) !== undefined);
  if (!issued || exposesSession(issued)) return [];
  const { id, fix, spec } = corsHidesHeader;
  const message =
    'The server lets a web page connect, but does not list `Mcp-Session-Id` in `Access-Control-Expose-Headers`. So a browser hides the session id from the client, and every request after `initialize` is refused.';
  return [ownFinding({ rule: id, severity: 'error', message, fix, spec })];
}

/** Finds out whether a client in a web page could use the server. A server need not allow that. */
export async function checkCors(setting: Setting): Promise<{ cors: Cors; findings: Finding[] }> {
  const chosen = setting.target.headers.origin;
  let origin = chosen ?? USUAL_ORIGIN;
  let { http, findings } = await preflight(setting, origin);
  // A server that allows one page names it, whoever asks.
  const named = urlIn(http && answered(http, 'Access-Control-Allow-Origin'))?.origin;
  if (!chosen && named?.startsWith('http') && named !== origin)
    ({ http, findings } = await preflight(setting, (origin = named)));

  const offered = http !== undefined && (allowsOrigin(http) || origin === named);
  if (!offered && !(chosen && findings.length > 0)) return { cors: { origin, state: 'off' }, findings: [] };
  const exchanges = offered ? await connectFrom(setting, origin) : [];
  // The server checks `Origin` itself, as the specification asks, and does not trust this one.
  if (exchanges.some((exchange) => statusOf(exchange) === 403) && findings.length === 0)
    return { cors: { origin, state: 'off' }, findings };
  if (http && allowsOrigin(http)) findings.push(...checkResponses(exchanges));
  return { cors: { origin, state: findings.length > 0 ? 'broken' : 'works' }, findings };
}
