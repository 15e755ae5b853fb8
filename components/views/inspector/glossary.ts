import type { SpecName } from '@/lib/protocol/specs';

/** By name: what follows that name in a sentence, and where it is specified. */
export type Glossary = Record<string, [text: string, spec: SpecName]>;

export const REQUESTS: Glossary = {
  '/api/poll': [
    'asks for the events that follow `after`. With `wait`, the server may hold the request for that many seconds.',
    'longPolling',
  ],
  '/api/events': ['asks for the feed as a response that stays open.', 'sseInterface'],
  '/api/publish': ['adds its JSON body to the feed.', 'httpMethods'],
  '/api/rpc': ['takes every JSON-RPC call. The method is in the body, not in the path.', 'rpcRequest'],
  '/api/rpc/stream': [
    'opens a stream for the server’s messages. Its first event says where to POST.',
    'sseInterface',
  ],
  '/api/mcp': ['is the one MCP endpoint. Each message is a POST of its own.', 'mcpHttp'],
};

export const STATUSES: Glossary = {
  200: ['says that HTTP did its part. The body can still hold an error of its own.', 'httpStatus'],
  202: ['says “accepted”, and no more. Any answer comes by another way.', 'httpStatus'],
  204: ['says that there is no body: nothing needed an answer.', 'httpStatus'],
  400: ['says that the request was at fault. The body says how.', 'httpStatus'],
  404: ['says that the server has no such thing. MCP uses it for an unknown method too.', 'httpStatus'],
  405: ['says that the path exists, but not for this HTTP method.', 'httpStatus'],
  406: ['says that `Accept` rules out what the server may need to send.', 'httpStatus'],
};

export const HEADERS: Glossary = {
  accept: [
    'lists the kinds of body that the client can read. An MCP client must take both JSON and a stream.',
    'httpAccept',
  ],
  'content-type': [
    'names the kind of body. `text/event-stream` means that it comes in pieces, and may never end.',
    'httpType',
  ],
  'cache-control': ['keeps caches from answering with an old copy.', 'httpCache'],
  allow: ['lists the HTTP methods that this path takes.', 'httpMethods'],
  'last-event-id': [
    'is the last id that the client saw. Replaying what came after it is up to the server.',
    'sseLastId',
  ],
  'x-accel-buffering': [
    'asks a proxy such as nginx to pass each piece on at once. It is a convention, not a standard.',
    'mcpHttp',
  ],
  'mcp-protocol-version': [
    'repeats the revision in `_meta`. If the two differ, the server refuses the request.',
    'mcpHeaders',
  ],
  'mcp-method': [
    'repeats the method, so that a gateway can route the request without reading the body.',
    'mcpHeaders',
  ],
  'mcp-name': ['repeats the tool’s name or the resource’s URI. It must match the body.', 'mcpHeaders'],
};

export const SSE_FIELDS: Glossary = {
  data: [
    'carries the event’s text. Several `data` lines are joined by line breaks. JSON is indented here for reading.',
    'sseFields',
  ],
  event: [
    'names the event’s type. Without it the type is `message`, the only one that `onmessage` hears.',
    'sseFields',
  ],
  id: ['is remembered by the client, and sent back as `Last-Event-ID` when it reconnects.', 'sseFields'],
  retry: ['tells the client how many milliseconds to wait before it reconnects.', 'sseFields'],
};

export const ENVELOPE: Glossary = {
  jsonrpc: ['is always the string `"2.0"`. Anything else is an invalid request.', 'rpcRequest'],
  id: [
    'pairs a reply with its request. The client picks it, and the server repeats it exactly.',
    'rpcRequest',
  ],
  method: ['names what to do. With an `id` this is a request; without one, a notification.', 'rpcRequest'],
  params: ['holds the method’s inputs: by position in an array, or by name in an object.', 'rpcParams'],
  result: ['holds what the method returned. A reply has this or `error`, never both.', 'rpcResponse'],
  error: ['says that the call failed. It needs a whole number `code` and a `message`.', 'rpcError'],
  'error.code': [
    'says what kind of failure it was. Codes outside -32768 to -32000 are the application’s own.',
    'rpcError',
  ],
  'error.message': ['is a short text for people. Programs go by the code.', 'rpcError'],
  'error.data': [
    'is optional, and the server’s to define. This one says what was wrong, and where.',
    'rpcError',
  ],
};

export const ERROR_CODES: Glossary = {
  '-32700': ['means that the text is not JSON, so no id could be read.', 'rpcError'],
  '-32600': ['means that it is JSON, but not a request that the server can take.', 'rpcError'],
  '-32601': ['means that the server has no such method.', 'rpcError'],
  '-32602': ['means that the params are wrong. In MCP that covers an unknown tool or resource.', 'rpcError'],
  '-32603': ['means that the server failed by itself. It keeps the details private.', 'rpcError'],
  '-32020': ['means that a header is missing, or does not match the body.', 'mcpErrors'],
  '-32022': [
    'means that the server does not speak that revision. `data` lists those that it does.',
    'mcpErrors',
  ],
};

export const FEED_KEYS: Glossary = {
  events: [
    'lists what was published after the client’s cursor. An empty list is a wasted trip.',
    'longPolling',
  ],
  cursor: [
    'is what the client sends as `after` next time, so it misses nothing and sees nothing twice.',
    'longPolling',
  ],
  id: ['is the event’s place in the feed.', 'json'],
  data: ['is the event, as it was published.', 'json'],
  changed: ['names the file that changed. It is this sample feed’s own field.', 'json'],
};

export const MCP_METHODS: Glossary = {
  'server/discover': [
    'asks which revisions and features the server has. A client may skip it.',
    'mcpDiscover',
  ],
  'tools/list': ['asks for the tools, each with a description and a schema for its arguments.', 'mcpTools'],
  'tools/call': ['runs one tool. The tool’s name is a parameter, never the method.', 'mcpTools'],
  'resources/read': ['asks for the contents of one resource.', 'mcpResources'],
  'subscriptions/listen': [
    'opens a stream for the changes that the client names. It stays unanswered while it lasts.',
    'mcpListen',
  ],
  'notifications/subscriptions/acknowledged': [
    'comes first, and lists what the server agreed to send.',
    'mcpListen',
  ],
  'notifications/progress': [
    'reports on a running request. It has no `id`, so nothing answers it.',
    'mcpProgress',
  ],
  'notifications/tools/list_changed': [
    'says only that the list has changed. The client must list again.',
    'mcpTools',
  ],
  'notifications/resources/updated': [
    'names a resource that changed, but not how. The client must read it.',
    'mcpResources',
  ],
};

/** Keys under `io.modelcontextprotocol/` are listed without that prefix. */
export const MCP_KEYS: Glossary = {
  _meta: ['carries what the protocol itself needs, apart from the method’s own data.', 'mcpMeta'],
  protocolVersion: [
    'names the revision. Each request must, as there is no handshake to remember it.',
    'mcpMeta',
  ],
  clientCapabilities: [
    'says what the client can do for this request. It is required, even when empty.',
    'mcpMeta',
  ],
  clientInfo: ['names the client, for logs. Nothing checks that it is true.', 'mcpMeta'],
  serverInfo: ['names the server, for logs. Nothing checks that it is true.', 'mcpMeta'],
  subscriptionId: ['is the id of the `subscriptions/listen` request that this belongs to.', 'mcpListen'],
  progressToken: [
    'asks for progress reports, and each report repeats it. Leave it out and the server is silent until the end.',
    'mcpProgress',
  ],
  progress: ['is how much is done. It must grow with each report.', 'mcpProgress'],
  total: ['is how much there is to do, if the server knows.', 'mcpProgress'],
  message: ['describes the progress, for people.', 'mcpProgress'],
  resultType: [
    'is `complete` for a final result. `input_required` would ask the client for more.',
    'mcpBasics',
  ],
  supportedVersions: ['lists the revisions that the server speaks.', 'mcpDiscover'],
  capabilities: ['names the kinds of thing that the server offers. It lists no tools.', 'mcpDiscover'],
  ttlMs: ['is how many milliseconds the client may keep this result before it asks again.', 'mcpCaching'],
  cacheScope: [
    'says whether a cache may share this result between users (`public`) or not (`private`).',
    'mcpCaching',
  ],
  tools: ['lists what a model may ask to call.', 'mcpTools'],
  name: ['identifies the tool.', 'mcpTools'],
  description: ['is what a model reads to choose a tool.', 'mcpTools'],
  inputSchema: [
    'is a JSON Schema for the tool’s arguments. The server checks each call against it.',
    'mcpTools',
  ],
  arguments: ['holds the tool’s inputs. They must fit its `inputSchema`.', 'mcpTools'],
  content: ['is always an array of typed blocks, even for one line of text.', 'mcpTools'],
  type: ['says what kind of block this is: text, an image, audio or a resource.', 'mcpTools'],
  text: ['is the text itself, for a model or a person to read.', 'mcpTools'],
  isError: [
    'marks a tool that failed. It is a result, not a JSON-RPC error, so the model can read it and try again.',
    'mcpToolErrors',
  ],
  notifications: ['names the changes to report. Nothing else is sent on this stream.', 'mcpListen'],
  toolsListChanged: ['asks to be told when the list of tools changes.', 'mcpListen'],
  resourceSubscriptions: ['lists the resources to watch, by URI.', 'mcpListen'],
  uri: ['identifies a resource. A local file has three slashes: `file:///`.', 'mcpResources'],
  contents: ['holds what the resource says now.', 'mcpResources'],
  mimeType: ['names the kind of content.', 'mcpResources'],
};

/** For a key whose meaning comes from the object that it is in. */
export const MCP_WITHIN: Glossary = {
  arguments: ['is an argument of this tool. Its `inputSchema` defines it; MCP does not.', 'mcpTools'],
  inputSchema: ['is part of the JSON Schema that describes the tool’s arguments.', 'mcpTools'],
  capabilities: [
    'declares a feature. `listChanged` and `subscribe` say which changes the server can report.',
    'mcpDiscover',
  ],
  clientInfo: ['is part of how the client describes itself.', 'mcpMeta'],
  serverInfo: ['is part of how the server describes itself.', 'mcpMeta'],
};
