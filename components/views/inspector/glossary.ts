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
  '/api/rpc': ['receives every JSON-RPC call. The method is in the body, not in the path.', 'rpcRequest'],
  '/api/rpc/stream': [
    'opens a stream for the server’s messages. Its first event says where to POST.',
    'sseInterface',
  ],
  '/api/mcp-sse': ['opens the session’s stream. Its first event says where to POST.', 'mcpHttp'],
  '/api/mcp-sse/messages': ['receives the client’s messages. The responses arrive on the stream.', 'mcpHttp'],
  '/api/mcp': ['is the only MCP endpoint. Each message is a separate POST.', 'mcpHttp'],
  '/.well-known/oauth-protected-resource/mcp': ['asks who issues this server’s tokens.', 'mcpAuthDiscovery'],
  '/.well-known/oauth-authorization-server': ['asks for the issuer’s endpoints.', 'mcpAuthDiscovery'],
  '/register': ['asks for a client id.', 'mcpRegistration'],
  '/authorize': ['asks for the user’s consent.', 'oauthCode'],
  '/callback': ['brings the result of the sign-in back to the client.', 'oauthCode'],
  '/token': ['trades a code or a refresh token for tokens.', 'oauthCode'],
};

export const STATUSES: Glossary = {
  101: ['says that HTTP ends here, and the connection is now a WebSocket.', 'webSocket'],
  401: ['says that the request needs a valid token.', 'mcpAuthorization'],
  200: ['says that the HTTP request succeeded. The body can still contain a JSON-RPC error.', 'httpStatus'],
  202: ['says only that the message was accepted. Any reply arrives separately.', 'httpStatus'],
  204: ['says that there is no body: nothing needed an answer.', 'httpStatus'],
  400: ['says that the request was invalid. The body explains why.', 'httpStatus'],
  404: ['means “not found”. MCP also uses it for an unknown method.', 'httpStatus'],
  405: ['says that the path exists, but not for this HTTP method.', 'httpStatus'],
  406: ['says that `Accept` doesn’t list a content type that the server may need to send.', 'httpStatus'],
  303: ['sends the browser to `Location`.', 'httpStatus'],
  304: ['says that the client’s copy is still current, so no body follows.', 'httpConditional'],
  403: ['says that the caller doesn’t have permission to do this.', 'httpStatus'],
  429: ['says that the client must slow down.', 'httpTooMany'],
  502: ['says that a gateway got no valid answer from the server.', 'httpStatus'],
  503: ['says that the server cannot take the request for now.', 'httpStatus'],
  504: ['says that a gateway timed out. The server may still finish the work.', 'httpStatus'],
};

export const HEADERS: Glossary = {
  etag: [
    'identifies this version of the content. The client just stores it and sends it back.',
    'httpConditional',
  ],
  'if-none-match': ['asks for the content only if its ETag has changed.', 'httpConditional'],
  accept: [
    'lists the content types that the client can read. An MCP client must accept both JSON and a stream.',
    'httpAccept',
  ],
  'content-type': [
    'gives the format of the body. `text/event-stream` means that the body arrives in pieces, and may never end.',
    'httpType',
  ],
  'cache-control': ['keeps caches from answering with an old copy.', 'httpCache'],
  'mcp-session-id': [
    'identifies the session. The server issues it in the handshake, and the client sends it with every request.',
    'mcpSessions',
  ],
  authorization: ['carries a token that is meant for this server alone.', 'mcpAuthorization'],
  'www-authenticate': ['says what kind of token the server wants.', 'mcpAuthorization'],
  location: ['is where the browser goes next.', 'httpFields'],
  origin: ['names the site whose page sent the request. The server must check it.', 'mcpHttp'],
  'retry-after': ['says how many seconds to wait before trying again.', 'httpRetryAfter'],
  traceparent: ['names the trace, and the span that sent the request.', 'traceContext'],
  'x-forwarded-for': ['is the client’s address. Trust it only from your own proxy.', 'httpForwarded'],
  upgrade: ['names the protocol to switch to.', 'webSocket'],
  connection: ['says that `Upgrade` applies only to this connection.', 'webSocket'],
  'sec-websocket-key': ['is a random value for the server to hash.', 'webSocket'],
  'sec-websocket-accept': [
    'is a hash of the client’s key, which shows that the server understood.',
    'webSocket',
  ],
  'sec-websocket-version': ['is always 13.', 'webSocket'],
  allow: ['lists the HTTP methods that this path takes.', 'httpMethods'],
  'last-event-id': [
    'is the id of the last event that the client received. The server can use it to replay missed events.',
    'sseLastId',
  ],
  'x-accel-buffering': [
    'asks a proxy such as nginx not to buffer the response. It is a convention, not a standard.',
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
  'mcp-name': [
    'repeats the name of the tool or prompt, the resource’s URI or the task’s id. It must match the body.',
    'mcpHeaders',
  ],
};

export const SSE_FIELDS: Glossary = {
  data: [
    'carries the event’s text. Several `data` lines are joined by line breaks. JSON is indented here for reading.',
    'sseFields',
  ],
  event: [
    'names the event’s type. Without it the type is `message`, the only type that `onmessage` receives.',
    'sseFields',
  ],
  id: ['is remembered by the client, and sent back as `Last-Event-ID` when it reconnects.', 'sseFields'],
  retry: ['tells the client how many milliseconds to wait before it reconnects.', 'sseFields'],
};

export const ENVELOPE: Glossary = {
  jsonrpc: ['is always the string `"2.0"`. Anything else is an invalid request.', 'rpcRequest'],
  id: [
    'matches a response to its request. The sender picks the id, and the response repeats it exactly.',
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
  'error.message': ['is a short description for people. Programs should check `code` instead.', 'rpcError'],
  'error.data': ['is optional. The server can put any extra details about the error here.', 'rpcError'],
};

export const ERROR_CODES: Glossary = {
  '-32700': ['means that the text is not JSON, so no id could be read.', 'rpcError'],
  '-32600': ['means that the JSON is not a valid request.', 'rpcError'],
  '-32601': ['means that the server has no such method.', 'rpcError'],
  '-32602': ['means that the params are wrong. In MCP that covers an unknown tool or resource.', 'rpcError'],
  '-32603': ['means that the server had an internal error. It keeps the details private.', 'rpcError'],
  '-32002': ['means that there is no such resource. Later revisions use -32602 for that.', 'mcpResources'],
  '-32021': ['means that the call needs a capability that the client did not declare.', 'mcpErrors'],
  '-32020': ['means that a header is missing, or does not match the body.', 'mcpErrors'],
  '-32022': [
    'means that the server doesn’t support that revision. `data` lists the supported ones.',
    'mcpErrors',
  ],
};

export const FEED_KEYS: Glossary = {
  events: [
    'lists what was published after the client’s cursor. An empty list means a wasted request.',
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

/** In a query, a form or JSON. */
export const OAUTH_KEYS: Glossary = {
  resource: ['names the one server that the token is for.', 'oauthResource'],
  authorization_servers: ['lists who issues this server’s tokens.', 'mcpAuthDiscovery'],
  code_challenge_methods_supported: ['says that the server checks PKCE.', 'mcpAuthSecurity'],
  client_id_metadata_document_supported: ['says whether a client id may be a URL.', 'mcpRegistration'],
  client_id: ['identifies the client. It is not a secret.', 'mcpRegistration'],
  redirect_uri: ['must be one that the client registered.', 'mcpAuthSecurity'],
  code_challenge: ['is the hash of the client’s secret, `code_verifier`.', 'oauthPkce'],
  code_verifier: ['is the secret whose hash was sent as `code_challenge`.', 'oauthPkce'],
  code: ['proves that the user agreed. The client can exchange it for tokens once.', 'oauthCode'],
  state: ['lets the client match the redirect to the sign-in that it started.', 'oauthCode'],
  iss: ['names the server that answered.', 'oauthIssuer'],
  scope: ['lists what the token allows.', 'mcpAuthorization'],
  access_token: ['goes on every request to the MCP server.', 'jwtAccess'],
  refresh_token: ['lets the client get a new access token. It works only once.', 'oauthRefresh'],
  expires_in: ['is how many seconds the token is valid for.', 'oauthCode'],
  error: ['says why the request was refused.', 'oauthCode'],
};

export const STREAMS: Glossary = {
  stdin: ['is the server’s input. The client writes one message per line to it.', 'mcpStdio'],
  stdout: ['is for messages and nothing else. A log line here corrupts the stream.', 'mcpStdio'],
  stderr: [
    'is where a server logs. Text here is not a message. It may be routine, or it may say why the server failed.',
    'mcpStdio',
  ],
  postMessage: [
    'is how a page and a frame inside it send each other messages. It doesn’t use the network.',
    'mcpApps',
  ],
  websocket: [
    'frames carry one message each. For MCP this is a custom transport, not a standard one.',
    'webSocket',
  ],
};

/** By their first word. */
export const SIGNALS: Glossary = {
  spawn: ['starts the server as the client’s own child process, with the user’s rights.', 'mcpStdio'],
  end: ['of stdin is the polite way to stop a server: it should exit by itself.', 'mcpStdio'],
  SIGTERM: ['asks a server that is still running to exit. The server can ignore it.', 'mcpStdio'],
  SIGKILL: ['ends the process at once. It cannot be ignored.', 'mcpStdio'],
  close: ['frames end a WebSocket. Each side sends one.', 'webSocket'],
};
