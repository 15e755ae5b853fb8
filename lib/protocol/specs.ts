import { LAST_LEGACY, FEATURES, LATEST, REVISIONS, type Features, type Revision } from './mcp/revisions';

export interface SpecLink {
  title: string;
  url: string;
}

type Spec = (revision: Revision) => SpecLink;

const rpc =
  (title: string, anchor: string): Spec =>
  () => ({
    title,
    url: `https://www.jsonrpc.org/specification#${anchor}`,
  });
const sse =
  (title: string, anchor: string): Spec =>
  () => ({
    title,
    url: `https://html.spec.whatwg.org/multipage/server-sent-events.html#${anchor}`,
  });
const rfc =
  (title: string, page: string): Spec =>
  () => ({
    title,
    url: `https://www.rfc-editor.org/rfc/${page}`,
  });
const securityAdvice =
  (title: string, anchor: string): Spec =>
  () => ({
    title,
    url: `https://modelcontextprotocol.io/docs/${LATEST}/tutorials/security/security_best_practices#${anchor}`,
  });
/** `before` is where the legacy era has the same matter. A page that only one era has is always linked in that era. */
const mcp =
  (title: string, page: string | undefined, before: string | null | undefined = page): Spec =>
  (revision) => {
    const legacy = page === undefined || (FEATURES[revision].era === 'legacy' && before !== null);
    const edition = legacy ? (FEATURES[revision].era === 'legacy' ? revision : LAST_LEGACY) : LATEST;
    return {
      title,
      url: `https://modelcontextprotocol.io/specification/${edition}/${legacy ? before : page}`,
    };
  };

/** A section that only some revisions have is linked in the newest of those, from the others. */
const onlyWhere =
  (has: (features: Features) => boolean, spec: Spec): Spec =>
  (revision) =>
    spec(has(FEATURES[revision]) ? revision : (REVISIONS.findLast((it) => has(FEATURES[it])) as Revision));

/** The sections that lessons, the inspector and the rules cite. */
const SPECS = {
  rpcRequest: rpc('Request object', 'request_object'),
  rpcNotification: rpc('Notification', 'notification'),
  rpcParams: rpc('Parameter structures', 'parameter_structures'),
  rpcResponse: rpc('Response object', 'response_object'),
  rpcError: rpc('Error object', 'error_object'),
  rpcBatch: rpc('Batch', 'batch'),
  sseInterface: sse('EventSource', 'the-eventsource-interface'),
  sseFields: sse('Event streams', 'event-stream-interpretation'),
  sseReconnect: sse('Reconnecting', 'sse-processing-model'),
  sseLastId: sse('Last-Event-ID', 'the-last-event-id-header'),
  sseNotes: sse('Authoring notes', 'authoring-notes'),
  json: rfc('JSON', 'rfc8259'),
  httpMethods: rfc('HTTP methods', 'rfc9110#section-9.3'),
  httpStatus: rfc('HTTP status codes', 'rfc9110#section-15'),
  httpFields: rfc('HTTP fields', 'rfc9110#section-5'),
  httpType: rfc('Content-Type', 'rfc9110#section-8.3'),
  httpAccept: rfc('Accept', 'rfc9110#section-12.5.1'),
  httpCache: rfc('Cache-Control', 'rfc9111#section-5.2'),
  httpConnections: rfc('HTTP/1.1 connections', 'rfc9112#section-9'),
  longPolling: rfc('Long polling', 'rfc6202#section-2'),
  webSocket: rfc('WebSocket', 'rfc6455'),
  httpConditional: rfc('Conditional requests', 'rfc9110#section-13'),
  httpRetryAfter: rfc('Retry-After', 'rfc9110#section-10.2.3'),
  httpIdempotent: rfc('Idempotent methods', 'rfc9110#section-9.2.2'),
  httpTooMany: rfc('429 Too Many Requests', 'rfc6585#section-4'),
  httpForwarded: rfc('Forwarded', 'rfc7239'),
  tls: rfc('TLS 1.3', 'rfc8446#section-2'),
  oauthCode: rfc('Authorization code grant', 'rfc6749#section-4.1'),
  oauthRefresh: rfc('Refreshing a token', 'rfc6749#section-6'),
  oauthPkce: rfc('PKCE', 'rfc7636#section-4'),
  oauthResource: rfc('Resource indicators', 'rfc8707'),
  oauthIssuer: rfc('Issuer identification', 'rfc9207'),
  oauthMtls: rfc('Mutual TLS', 'rfc8705'),
  jwtAccess: rfc('JWT access tokens', 'rfc9068'),
  traceContext: () => ({
    title: 'Trace Context',
    url: 'https://www.w3.org/TR/trace-context/#traceparent-header',
  }),
  mcpBasics: mcp('MCP messages', 'basic/index#messages', 'basic'),
  mcpMeta: mcp('_meta', 'basic/index#_meta', 'basic'),
  mcpErrors: mcp('MCP error codes', 'basic/index#error-codes', null),
  mcpChanges: mcp('Key changes', 'changelog', null),
  mcpDeprecated: mcp('Deprecated features', 'deprecated', null),
  mcpArchitecture: mcp('Architecture', 'architecture'),
  mcpLifecycle: mcp('Lifecycle', undefined, 'basic/lifecycle'),
  mcpVersioning: mcp('Versioning', 'basic/versioning', null),
  mcpPing: mcp('Ping', undefined, 'basic/utilities/ping'),
  mcpTransports: mcp('Transports', 'basic/transports'),
  mcpStdio: mcp('stdio', 'basic/transports/stdio', 'basic/transports#stdio'),
  mcpHttp: mcp('HTTP transport', 'basic/transports/streamable-http', 'basic/transports'),
  mcpSessions: mcp('Sessions', undefined, 'basic/transports'),
  mcpHeaders: mcp(
    'Request metadata',
    'basic/transports/streamable-http#request-metadata',
    'basic/transports',
  ),
  mcpParamHeaders: mcp(
    'Headers from tool parameters',
    'basic/transports/streamable-http#custom-headers-from-tool-parameters',
    null,
  ),
  mcpJsonSchema: mcp('JSON Schema usage', 'basic/index#json-schema-usage', null),
  mcpAuthorization: mcp('Authorization', 'basic/authorization', null),
  mcpAuthDiscovery: mcp(
    'Authorization server discovery',
    'basic/authorization/authorization-server-discovery',
    null,
  ),
  mcpRegistration: mcp('Client registration', 'basic/authorization/client-registration', null),
  mcpAuthSecurity: mcp('Authorization security', 'basic/authorization/security-considerations', null),
  mcpPrinciples: mcp('Security principles', 'index#security-and-trust-%26-safety', null),
  mcpConfusedDeputy: securityAdvice('The confused deputy', 'confused-deputy-problem'),
  mcpSsrf: securityAdvice('Server-side request forgery', 'server-side-request-forgery-ssrf'),
  mcpToolSecurity: mcp('Tool security', 'server/tools#security-considerations'),
  mcpResourceSecurity: mcp('Resource security', 'server/resources#security-considerations'),
  mcpTimeouts: mcp('Timeouts', 'basic/patterns/cancellation#timeouts', 'basic/lifecycle#timeouts'),
  mcpDiscover: mcp('Discovery', 'server/discover', null),
  mcpTools: mcp('Tools', 'server/tools'),
  mcpToolErrors: mcp('Tool errors', 'server/tools#error-handling'),
  mcpResources: mcp('Resources', 'server/resources'),
  mcpPrompts: mcp('Prompts', 'server/prompts'),
  mcpCompletion: mcp('Completion', 'server/utilities/completion'),
  mcpPaging: mcp('Pagination', 'server/utilities/pagination'),
  mcpLogging: mcp('Logging', 'server/utilities/logging'),
  mcpSampling: mcp('Sampling', 'client/sampling'),
  mcpElicitation: mcp('Elicitation', 'client/elicitation'),
  mcpRoots: mcp('Roots', 'client/roots'),
  mcpRoundTrips: mcp('Multi round-trip requests', 'basic/patterns/mrtr', null),
  mcpProgress: mcp('Progress', 'basic/patterns/progress', 'basic/utilities/progress'),
  mcpCancel: mcp('Cancellation', 'basic/patterns/cancellation', 'basic/utilities/cancellation'),
  mcpListen: mcp('Subscriptions', 'basic/patterns/subscriptions', 'server/resources#subscriptions'),
  mcpCaching: mcp('Caching', 'server/utilities/caching', null),
  mcpTasks: (revision: Revision) =>
    FEATURES[revision].tasks === 'core'
      ? mcp('Tasks', undefined, 'basic/utilities/tasks')(revision)
      : { title: 'Tasks', url: 'https://modelcontextprotocol.io/extensions/tasks/overview' },
  mcpHttpSse: onlyWhere(
    ({ http }) => http === 'sse',
    mcp('HTTP with SSE', undefined, 'basic/transports#http-with-sse'),
  ),
  mcpTokens: onlyWhere(
    ({ authorization }) => authorization,
    mcp('Access tokens', 'basic/authorization#access-token-usage'),
  ),
  mcpApps: () => ({ title: 'MCP Apps', url: 'https://modelcontextprotocol.io/extensions/apps/overview' }),
  mcpPatterns: mcp('Message patterns', 'basic/patterns', null),
  /** The oldest revision has the rules for messages on a page of their own. */
  mcpMessages: (revision) =>
    mcp(
      'MCP messages',
      'basic/index#messages',
      revision === REVISIONS[0] ? 'basic/messages' : 'basic#messages',
    )(revision),
} satisfies Record<string, Spec>;

export type SpecName = keyof typeof SPECS;

export function specLink(name: SpecName, revision: Revision = LATEST): SpecLink {
  return SPECS[name](revision);
}
