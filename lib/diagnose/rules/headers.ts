import type { RpcRequest } from '../../protocol/jsonrpc/message';
import { decodeHeaderValue, mayBeWrapped, mirroredHeaders } from '../../protocol/mcp/modern/headers';
import { META, metaOf } from '../../protocol/mcp/modern/wire';
import { TASKS } from '../../protocol/mcp/tasks/wire';
import type { Conversation, HttpExchange, Rpc } from '../conversation';
import { isRefused, requestHeader, VERSION_HEADER } from '../reading/terms';
import type { Rule } from '../rule';
import { legacy, modern, must } from './binding';
import { featuresOf, resultOf } from './facts';
import { laterRequests } from './sessions';
import { code, isRedacted, namedExchange, refusalOf } from './words';

/** The specification asks these headers only of requests. */
export function modernRequestIn({ asked, way }: HttpExchange): Rpc | undefined {
  const [request] = asked;
  const sound = way === 'streamable' && request?.kind === 'request' && !request.batched;
  return sound && modern(featuresOf(request)) ? request : undefined;
}

/** What is wrong with a header that should say `wanted`. */
export function faultOf(http: HttpExchange, name: string, wanted: string): string | undefined {
  const sent = requestHeader(http, name)?.trim();
  if (sent === undefined) return http.request?.someHeaders ? undefined : `no ${code(name)} header`;
  const meant = mayBeWrapped(name) ? decodeHeaderValue(sent) : sent;
  if (meant === wanted || isRedacted(sent) || isRedacted(wanted)) return undefined;
  return meant === undefined
    ? `an ${code(name)} header that is neither plain ASCII nor valid Base64`
    : `${code(`${name}: ${sent}`)}, while its body says ${code(wanted)}`;
}

function agreedVersion({ handshake }: Conversation): unknown {
  return resultOf(handshake?.partner)?.protocolVersion;
}

/** The requests that should name the version that the handshake agreed. */
function afterAgreement(conversation: Conversation): HttpExchange[] {
  if (typeof agreedVersion(conversation) !== 'string' || conversation.clients === 'several') return [];
  // A client that cannot use the server's version has none to name as it leaves.
  const began = conversation.byMethod.has('notifications/initialized');
  return laterRequests(conversation).filter(({ request }) => began || request?.head.method !== 'DELETE');
}

const version: Rule = {
  id: 'version-header',
  summary: 'HTTP requests must give their MCP version in the `MCP-Protocol-Version` header.',
  fix: 'After the handshake, send `MCP-Protocol-Version` with every request, set to the version that the server answered with.',
  spec: 'mcpHeaders',
  severity: must(({ versionHeader }) => versionHeader),
  check(conversation, report) {
    const agreed = agreedVersion(conversation);
    for (const http of afterAgreement(conversation)) {
      // A server refuses a missing or unknown version with 400. Any other answer shows that the header did no harm.
      if (http.response?.head.status !== 400) continue;
      const sent = requestHeader(http, VERSION_HEADER)?.trim();
      if (sent === undefined)
        report(http, `${namedExchange(http)} had no \`${VERSION_HEADER}\` header.${refusalOf(http)}`);
      else if (sent !== agreed)
        report(
          http,
          `${namedExchange(http)} sent version ${code(sent)}, but the handshake agreed on ${code(String(agreed))}.${refusalOf(http)}`,
          { header: VERSION_HEADER },
        );
    }
    for (const http of conversation.exchanges) {
      const stated = metaOf(modernRequestIn(http)?.json.params)[META.version];
      const fault = typeof stated === 'string' && faultOf(http, VERSION_HEADER, stated);
      if (!fault) continue;
      const none =
        requestHeader(http, VERSION_HEADER) === undefined && requestHeader(http, 'Mcp-Method') === undefined;
      report(
        http,
        `${namedExchange(http)} had ${fault}${none ? ', nor `Mcp-Method`' : ''}.${refusalOf(http)}`,
        {
          cause: 'modern',
          header: VERSION_HEADER,
          fix: 'With every request, copy the version in `_meta` to `MCP-Protocol-Version`, the method to `Mcp-Method`, and any name or URI to `Mcp-Name`.',
          explains: none ? ['mirrored-headers'] : [],
        },
      );
    }
  },
};

const versionOmitted: Rule = {
  id: 'version-header-omitted',
  summary:
    'A client left out `MCP-Protocol-Version` after the handshake, and the server accepted the request.',
  fix: 'If you wrote the client, send `MCP-Protocol-Version` with every request after the handshake. Otherwise you can ignore this. Some clients, such as VS Code, leave the header out.',
  spec: 'mcpHeaders',
  severity: (features) => (features.versionHeader && legacy(features) ? 'note' : undefined),
  check(conversation, report) {
    for (const http of afterAgreement(conversation))
      if (requestHeader(http, VERSION_HEADER) === undefined && http.response && !isRefused(http))
        report(
          http,
          `${namedExchange(http)} had no \`${VERSION_HEADER}\` header. This server accepted it, but a stricter server may reject it.`,
        );
  },
};

const mirrored: Rule = {
  id: 'mirrored-headers',
  summary: 'The `Mcp-Method` and `Mcp-Name` headers must match the request body.',
  fix: 'Copy `method` to `Mcp-Method`, and the tool’s or prompt’s name, the resource’s URI or the task’s id to `Mcp-Name`. If a value is not plain ASCII, encode it as `=?base64?…?=`.',
  spec: 'mcpHeaders',
  severity: must(modern),
  check({ exchanges }, report) {
    for (const http of exchanges) {
      const request = modernRequestIn(http);
      if (!request || request.partial) continue;
      const { method, params } = request.json as unknown as RpcRequest;
      // The version has a rule of its own, and need not even be text.
      const wanted = mirroredHeaders(
        { jsonrpc: '2.0', method, params: { ...params, _meta: undefined } },
        undefined,
        [TASKS],
      );
      const inMethod = faultOf(http, 'Mcp-Method', method);
      const fault = inMethod ?? (wanted['Mcp-Name'] && faultOf(http, 'Mcp-Name', wanted['Mcp-Name']));
      const header = inMethod ? 'Mcp-Method' : 'Mcp-Name';
      if (fault) report(http, `${namedExchange(http)} had ${fault}.${refusalOf(http)}`, { header });
    }
  },
};

export const HEADER_RULES = [version, versionOmitted, mirrored];
