export interface SpecLink {
  title: string;
  url: string;
}

const rpc = (title: string, anchor: string): SpecLink => ({
  title,
  url: `https://www.jsonrpc.org/specification#${anchor}`,
});
const sse = (title: string, anchor: string): SpecLink => ({
  title,
  url: `https://html.spec.whatwg.org/multipage/server-sent-events.html#${anchor}`,
});
const rfc = (title: string, page: string): SpecLink => ({
  title,
  url: `https://www.rfc-editor.org/rfc/${page}`,
});
const mcp = (title: string, page: string): SpecLink => ({
  title,
  url: `https://modelcontextprotocol.io/specification/2026-07-28/${page}`,
});

/** The sections that lessons and the inspector cite. */
export const SPECS = {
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
  mcpBasics: mcp('MCP messages', 'basic/index#messages'),
  mcpMeta: mcp('_meta', 'basic/index#_meta'),
  mcpErrors: mcp('MCP error codes', 'basic/index#error-codes'),
  mcpChanges: mcp('Key changes', 'changelog'),
  mcpHttp: mcp('Streamable HTTP', 'basic/transports/streamable-http'),
  mcpHeaders: mcp('Request metadata', 'basic/transports/streamable-http#request-metadata'),
  mcpDiscover: mcp('Discovery', 'server/discover'),
  mcpTools: mcp('Tools', 'server/tools'),
  mcpToolErrors: mcp('Tool errors', 'server/tools#error-handling'),
  mcpResources: mcp('Resources', 'server/resources'),
  mcpProgress: mcp('Progress', 'basic/patterns/progress'),
  mcpCancel: mcp('Cancellation', 'basic/patterns/cancellation'),
  mcpListen: mcp('Subscriptions', 'basic/patterns/subscriptions'),
  mcpCaching: mcp('Caching', 'server/utilities/caching'),
} satisfies Record<string, SpecLink>;

export type SpecName = keyof typeof SPECS;
