import type { Glossary } from './glossary';

export const MCP_METHODS: Glossary = {
  'server/discover': [
    'asks which revisions and features the server has. A client may skip it.',
    'mcpDiscover',
  ],
  'tools/list': ['asks for the tools, each with a description and a schema for its arguments.', 'mcpTools'],
  'tools/call': ['runs one tool. The tool’s name is a parameter, never the method.', 'mcpTools'],
  initialize: [
    'starts a session. The client and server agree on a revision and declare their capabilities.',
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
  'elicitation/create': ['asks the client to get an answer from the user.', 'mcpElicitation'],
  'roots/list': ['asks which folders the server should work in.', 'mcpRoots'],
  'resources/list': ['asks for the resources, a page at a time.', 'mcpResources'],
  'resources/templates/list': ['asks for the patterns that resource URIs can be made from.', 'mcpResources'],
  'resources/subscribe': ['asks to be told when one resource changes.', 'mcpListen'],
  'resources/unsubscribe': ['ends the subscription to one resource.', 'mcpListen'],
  'resources/read': ['asks for the contents of one resource.', 'mcpResources'],
  'subscriptions/listen': [
    'opens a stream of the changes that the client asks for. The request stays open until the subscription ends.',
    'mcpListen',
  ],
  'notifications/subscriptions/acknowledged': [
    'comes first, and lists what the server agreed to send.',
    'mcpListen',
  ],
  'notifications/progress': [
    'reports progress on a running request. It has no `id`, so it gets no response.',
    'mcpProgress',
  ],
  'notifications/tools/list_changed': [
    'says only that the list has changed. The client must fetch the list again.',
    'mcpTools',
  ],
  'notifications/resources/updated': [
    'says which resource changed. The client must read it to get the new content.',
    'mcpResources',
  ],
  'tasks/get': [
    'asks for a task’s status. Once the task has ended, the answer holds its result or error.',
    'mcpTasks',
  ],
  'tasks/update': ['answers the questions in a task’s `inputRequests`.', 'mcpTasks'],
  'tasks/cancel': ['asks the server to stop a task. The task may still complete.', 'mcpTasks'],
};

/** For a message about a task. These are looked up first. */
export const TASK_KEYS: Glossary = {
  resultType: [
    'is `task` when a call starts a task. The answers about that task are `complete`.',
    'mcpTasks',
  ],
  taskId: ['names the task. The client sends it with every request about the task.', 'mcpTasks'],
  status: [
    'is `working` or `input_required`, until the task ends as `completed`, `failed` or `cancelled`.',
    'mcpTasks',
  ],
  statusMessage: ['tells the user how the task is going.', 'mcpTasks'],
  createdAt: ['is when the task started.', 'mcpTasks'],
  lastUpdatedAt: ['is when the task last changed.', 'mcpTasks'],
  ttlMs: ['is how many milliseconds after its start the server may delete the task.', 'mcpTasks'],
  pollIntervalMs: ['is how many milliseconds the client should wait between polls.', 'mcpTasks'],
  inputRequests: ['holds the task’s questions. The client answers them with `tasks/update`.', 'mcpTasks'],
  result: ['is what the tool returned. It may have `isError`.', 'mcpTasks'],
  error: ['is the JSON-RPC error that made the task fail.', 'mcpTasks'],
};

/** Keys under `io.modelcontextprotocol/` are listed without that prefix. */
export const MCP_KEYS: Glossary = {
  _meta: ['holds protocol metadata, separate from the method’s own data.', 'mcpMeta'],
  protocolVersion: [
    'is the MCP version. Every request must include it, because there is no handshake.',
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
    'asks for progress notifications, which each repeat this token. Without it, the server reports no progress.',
    'mcpProgress',
  ],
  progress: ['is how much work is done. It must increase with each notification.', 'mcpProgress'],
  total: ['is how much there is to do, if the server knows.', 'mcpProgress'],
  message: ['is a short text to show to the user.', 'mcpBasics'],
  resultType: [
    'is `complete` for a final result. `input_required` would ask the client for more.',
    'mcpBasics',
  ],
  instructions: ['is the server’s advice, which the host may give to the model.', 'mcpDiscover'],
  supportedVersions: ['lists the revisions that the server speaks.', 'mcpDiscover'],
  capabilities: ['names the kinds of thing that the server offers. It lists no tools.', 'mcpDiscover'],
  ttlMs: ['is how many milliseconds the client may cache this result before it asks again.', 'mcpCaching'],
  cacheScope: [
    'says whether a cache may share this result between users (`public`) or not (`private`).',
    'mcpCaching',
  ],
  tools: ['lists what a model may ask to call.', 'mcpTools'],
  name: [
    'identifies a tool, prompt or resource. It is for programs; people may be shown a `title`.',
    'mcpBasics',
  ],
  cursor: ['asks for the next page. Only the server knows what the value means.', 'mcpPaging'],
  nextCursor: ['says that there is another page. The client sends it back as `cursor`.', 'mcpPaging'],
  outputSchema: ['describes the tool’s `structuredContent`.', 'mcpTools'],
  structuredContent: ['is the result as data, for programs. `content` has it as text.', 'mcpTools'],
  messages: ['is a conversation for a model to continue.', 'mcpPrompts'],
  role: ['says whose turn this is: `user` or `assistant`.', 'mcpPrompts'],
  maxTokens: ['limits the length of the model’s reply.', 'mcpSampling'],
  model: ['names the model that the client chose to use.', 'mcpSampling'],
  requestedSchema: ['describes the form to show: flat fields of simple types.', 'mcpElicitation'],
  action: ['is what the user did: `accept`, `decline` or `cancel`.', 'mcpElicitation'],
  roots: ['lists the folders to work in. Nothing forces the server to stay inside them.', 'mcpRoots'],
  uriTemplate: ['is a pattern for resource URIs, with variables in braces.', 'mcpResources'],
  inputRequests: [
    'holds the server’s questions, one per key. The client must retry the call with the answers.',
    'mcpRoundTrips',
  ],
  inputResponses: ['holds the answers, under the keys of the questions.', 'mcpRoundTrips'],
  requestState: [
    'is state that the server needs for the retry. The client sends it back unchanged, and the server must verify it.',
    'mcpRoundTrips',
  ],
  requestId: ['names the request to stop.', 'mcpCancel'],
  level: ['is how severe a log message is.', 'mcpLogging'],
  logLevel: ['asks for log messages for this request. Without it there are none.', 'mcpLogging'],
  description: ['helps a model or a person decide when to use this.', 'mcpTools'],
  inputSchema: [
    'is a JSON Schema for the tool’s arguments. The server checks each call against it.',
    'mcpTools',
  ],
  arguments: ['holds the inputs. For a tool, they must match its `inputSchema`.', 'mcpTools'],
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
  arguments: ['is defined by this server, not by MCP.', 'mcpTools'],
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
    'is the MCP version. The client proposes one in its request, and the server chooses in its response.',
    'mcpLifecycle',
  ],
  capabilities: [
    'declares the kinds of thing that this side can do, once for the whole session. It lists no tools.',
    'mcpLifecycle',
  ],
  'mcp-protocol-version': ['repeats the revision that was agreed in the handshake.', 'mcpHeaders'],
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
