import type { Finding } from '@/lib/diagnose/diagnose';
import { answered, statusOf } from '@/lib/diagnose/reading/responses';
import { SESSION_HEADER } from '@/lib/diagnose/reading/terms';
import { FEATURES, revisionsOf } from '@/lib/protocol/mcp/revisions';
import type { HttpExchange } from '@/lib/diagnose/conversation';
import type { ToolCall } from './call';
import { checkCors } from './cors';
import { leave, newClient } from '../connect/client';
import { connect } from '../connect/connect';
import { asWarning, ownFinding } from './own-finding';
import { Network } from '../connect/network';
import { LIST_NAMES, LISTS } from '../connect/offers';
import { wordsOf } from '../connect/refusal';
import { checkSecondClient } from './second-client';
import { checkSignIn } from './sign-in';
import { exchangesIn } from '../connect/tap';
import type { Remote } from '../connect/target';
import { visit, type Probed } from './visit';

/** The probe went on to the handshake after this, but the official client stops. */
function checkDiscovery(exchanges: HttpExchange[]): Finding[] {
  const http = exchanges.find(({ asked }) => asked[0]?.method === 'server/discover');
  const silent = http && (!http.response || http.hangUp) && http.answered.length === 0;
  if (!http || !(silent || statusOf(http) >= 500)) return [];
  return [
    ownFinding({
      rule: 'discovery-fails',
      severity: 'warning',
      message: `The server ${silent ? 'did not answer `server/discover`' : `answered \`server/discover\` with ${statusOf(http)}`}, but accepted \`initialize\`. A client that tries MCP 2026-07-28 first may give up there.`,
      fix: 'When a request is unknown or has no session, answer immediately with status 400 and a JSON-RPC error. Newer clients then fall back to `initialize`.',
      spec: 'mcpVersioning',
      quote: wordsOf(http),
    }),
  ];
}

/** Lists what an HTTP server offers, and then tries what only a second client, a sign-in or a browser would show. */
export async function probeRemote(target: Remote, timeoutMs: number, toCall?: ToolCall): Promise<Probed> {
  const network = new Network();
  const connection = await connect(target, { timeoutMs, network });
  const { client: first, via, tap, deadline } = connection;
  const second = newClient(via, deadline, { revisions: revisionsOf('legacy') });

  const { server, offers, failures, call } = await visit(connection, toCall);
  const exchanges = exchangesIn(tap.trace);
  const legacy = server && FEATURES[server.revision].era === 'legacy';
  const found: Pick<Probed, 'findings' | 'cors' | 'signIn'> = {
    findings: legacy ? checkDiscovery(exchanges) : [],
  };
  const add = ({ findings, ...rest }: typeof found): void => {
    found.findings.push(...findings);
    Object.assign(found, rest);
  };
  const refusal = failures.find(({ response }) => response?.status === 401)?.response;
  try {
    if (legacy && failures.length === 0) {
      const list = LIST_NAMES.find((name) => offers[name]);
      const checked = await checkSecondClient([first, second], list && LISTS[list].method, tap, deadline);
      failures.push(...checked.failures);
      add({ findings: checked.findings });
    }
    if (refusal) {
      const { signIn, findings } = await checkSignIn(network, deadline, target.url, refusal);
      // With credentials of the user's own, a broken sign-in is not why the server refused.
      add({ signIn, findings: target.headers.authorization ? findings.map(asWarning) : findings });
    }
    const hasSessions = exchanges.some((http) => answered(http, SESSION_HEADER) !== undefined);
    if (server || refusal)
      add(await checkCors({ network, deadline, target, server, hasSessions, signIn: connection.signIn }));
  } catch (error) {
    if (error !== deadline.stop.signal.reason) throw error;
    tap.remark(
      'The probe had to stop before it had made all its checks. If the server is slow, raise --timeout.',
    );
  }
  const { trace, remarks } = tap.finish();
  await leave(first, second);
  return { server, offers, failures, call, ...found, remarks, trace };
}
