import type { Glossary } from './glossary';

export const MCP_METHODS: Glossary = {
  'server/discover': [
    'asks which revisions and features the server has. A client may skip it.',
    'mcpDiscover',
  ],
  'tools/list': ['asks for the tools, each with a description and a schema for its arguments.', 'mcpTools'],
  'tools/call': ['runs one tool. The tool’s name is a parameter, never the method.', 'mcpTools'],
  initialize: [
    'opens a session: the two sides settle a revision and declare their capabilities.',
    'mcpLifecycle',
  ],
  'notifications/initialized': [
    'ends the handshake. The client is ready for the server’s messages.',
    'mcpLifecycle',
  ],
  ping: ['asks whether the other side is still there. The answer is an empty result.', 'mcpPing'],
  'notifications/cancelled': [
    'asks the other side to stop work on a request, and not to answer it.',
    'mcpCancel',
  ],
  'logging/setLevel': ['sets how severe a log message must be for the server to send it.', 'mcpLogging'],
  'notifications/message': ['is a log message, sent as part of the protocol.', 'mcpLogging'],
  'prompts/list': ['asks for the prompts that a user can pick from.', 'mcpPrompts'],
  'prompts/get': ['fills in one prompt, and returns messages for the model.', 'mcpPrompts'],
  'completion/complete': ['asks for suggestions for an argument that the user is typing.', 'mcpCompletion'],
  'sampling/createMessage': [
    'asks the client for a reply from its model. The user can refuse.',
    'mcpSampling',
  ],
  'elicitation/create': ['asks the client to put a question to its user.', 'mcpElicitation'],
  'roots/list': ['asks which folders the client would have the server work in.', 'mcpRoots'],
  'resources/list': ['asks for the resources, a page at a time.', 'mcpResources'],
  'resources/templates/list': ['asks for the patterns that resource URIs can be made from.', 'mcpResources'],
  'resources/subscribe': ['asks to be told when one resource changes.', 'mcpListen'],
  'resources/unsubscribe': ['ends the subscription to one resource.', 'mcpListen'],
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
  message: ['is a few words for people.', 'mcpBasics'],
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
  name: [
    'identifies a tool, prompt or resource. It is for programs; people may be shown a `title`.',
    'mcpBasics',
  ],
  cursor: ['asks for the page after the last. Only the server knows what it means.', 'mcpPaging'],
  nextCursor: ['says that there is more. The client sends it back as `cursor`.', 'mcpPaging'],
  outputSchema: ['describes the tool’s `structuredContent`.', 'mcpTools'],
  structuredContent: ['is the result as data, for programs. `content` has it as text.', 'mcpTools'],
  messages: ['is a conversation for a model to continue.', 'mcpPrompts'],
  role: ['says whose turn this is: `user` or `assistant`.', 'mcpPrompts'],
  maxTokens: ['limits the length of the model’s reply.', 'mcpSampling'],
  model: ['names the model that the client chose to use.', 'mcpSampling'],
  requestedSchema: ['describes the form to show: flat fields of simple types.', 'mcpElicitation'],
  action: ['is what the user did: `accept`, `decline` or `cancel`.', 'mcpElicitation'],
  roots: ['lists folders to work in. It is advice, not a sandbox.', 'mcpRoots'],
  uriTemplate: ['is a pattern for resource URIs, with variables in braces.', 'mcpResources'],
  inputRequests: [
    'holds the server’s questions, each under a key. The call is over until the client retries it.',
    'mcpRoundTrips',
  ],
  inputResponses: ['holds the answers, under the keys of the questions.', 'mcpRoundTrips'],
  requestState: [
    'is the server’s own note to itself. The client returns it unchanged, and the server must check that it did.',
    'mcpRoundTrips',
  ],
  requestId: ['names the request to stop.', 'mcpCancel'],
  level: ['is how severe a log message is.', 'mcpLogging'],
  logLevel: ['asks for log messages for this request. Without it there are none.', 'mcpLogging'],
  description: ['is what a model, or a person, reads in order to choose.', 'mcpTools'],
  inputSchema: [
    'is a JSON Schema for the tool’s arguments. The server checks each call against it.',
    'mcpTools',
  ],
  arguments: ['holds the inputs. A tool’s must fit its `inputSchema`.', 'mcpTools'],
  content: [
    'is made of typed blocks. In a tool’s result it is always an array, even for one line of text.',
    'mcpTools',
  ],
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
  arguments: ['is about an argument that the server defines. MCP does not.', 'mcpTools'],
  inputSchema: ['is part of the JSON Schema that describes the tool’s arguments.', 'mcpTools'],
  capabilities: [
    'declares a feature. `listChanged` and `subscribe` say which changes can be reported.',
    'mcpBasics',
  ],
  outputSchema: ['is part of the JSON Schema that describes the tool’s result.', 'mcpTools'],
  structuredContent: ['is the tool’s own data, as its `outputSchema` describes it.', 'mcpTools'],
  requestedSchema: ['is part of the description of the form.', 'mcpElicitation'],
  clientCapabilities: ['declares something that the server may ask of the client.', 'mcpMeta'],
  clientInfo: ['is part of how the client describes itself.', 'mcpMeta'],
  serverInfo: ['is part of how the server describes itself.', 'mcpMeta'],
};

/** Where the era with a handshake differs. These are looked up first. */
export const LEGACY: Glossary = {
  protocolVersion: [
    'is the revision that the client asks for, and then the one that the server chooses.',
    'mcpLifecycle',
  ],
  capabilities: [
    'declares the kinds of thing that this side can do, once for the whole session. It lists no tools.',
    'mcpLifecycle',
  ],
  'mcp-protocol-version': ['repeats the revision that the handshake settled on.', 'mcpHeaders'],
  '/api/mcp': [
    'is the one MCP endpoint: POST sends a message, GET opens a stream, and DELETE ends the session.',
    'mcpHttp',
  ],
  '404': [
    'says that the server no longer knows this session. The client must begin a new one.',
    'mcpSessions',
  ],
  '-32602': ['means that the params are wrong. In MCP that covers an unknown tool.', 'rpcError'],
};
