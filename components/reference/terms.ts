import { anchor, toLesson, type Entry } from './entry';

/** By term: what it means, and the lesson that teaches it. */
const TERMS: Record<string, [text: string, lesson: string]> = {
  Batch: [
    'Several JSON-RPC messages sent as one array. Only MCP revision 2025-03-26 allows batches.',
    'json-rpc',
  ],
  Capability: [
    'A feature that a client or server says it supports, such as tools. The other side then knows that it can use the feature.',
    'lifecycle',
  ],
  'Circuit breaker': [
    'Code that stops calling a backend after repeated failures. After a pause, it lets one call through to test whether the backend has recovered.',
    'resilience',
  ],
  Client: ['The part of a host that talks to one server.', 'architecture'],
  'Confused deputy': [
    'A program that is tricked into using its own permissions for an attacker. An MCP server in front of another service prevents this by asking the user about each app that signs in.',
    'security',
  ],
  Cursor: [
    'A value that marks a client’s position in a list. The client sends it back to get the next items.',
    'polling',
  ],
  'DNS rebinding': [
    'An attack in which a website changes its DNS record to point at your computer, so that its script can call a server running there. Chrome asks your permission before a public page reaches localhost, but a local server still has to protect itself.',
    'security',
  ],
  Elicitation: [
    'A server’s question to the user, which the host shows as a form or as a link to open.',
    'primitives',
  ],
  Era: [
    'A group of MCP revisions that connect in the same way. The legacy era (up to 2025-11-25) starts with a handshake. In the modern era (from 2026-07-28), each request is independent.',
    'lifecycle',
  ],
  Extension: [
    'An optional addition to MCP, such as tasks. Each side lists the extensions that it supports in its capabilities.',
    'tasks',
  ],
  Framing: [
    'The rule that tells a receiver where one message ends and the next begins. stdio uses a newline, and SSE uses a blank line.',
    'transports',
  ],
  Handshake: [
    'The three messages that start a connection up to 2025-11-25: `initialize`, its result and `notifications/initialized`. The client and server use them to agree on a revision and capabilities.',
    'lifecycle',
  ],
  Host: [
    'The app that the user works in, such as Claude Desktop or VS Code. It talks to the model, and has one client for each server.',
    'architecture',
  ],
  'HTTP+SSE': [
    'MCP’s first remote transport, now deprecated. The client opens a stream with GET to receive all the server’s messages, and sends its own messages with POST.',
    'transports',
  ],
  Idempotent: [
    'An operation is idempotent if running it twice has the same effect as running it once. That makes it safe to retry.',
    'resilience',
  ],
  Instructions: [
    'A server’s advice on how to use it, which a host may give to the model. It comes in the `instructions` field of the reply to `server/discover`, or to `initialize` in older revisions.',
    'primitives',
  ],
  'JSON-RPC': [
    'A JSON format for calling methods in another program, with requests, responses and notifications. It works over any transport.',
    'json-rpc',
  ],
  'Long polling': [
    'A way to get updates in which the client sends a request, and the server waits to respond until it has a new event.',
    'polling',
  ],
  MCP: [
    'The Model Context Protocol. It is a standard set of JSON-RPC methods that lets an AI app use a server’s tools, resources and prompts.',
    'mcp-in-action',
  ],
  '`_meta`': [
    'The field in `params` or in a result that holds metadata, such as a progress token or the protocol version. You can add your own keys under a prefix.',
    'lifecycle',
  ],
  'Multi round-trip request': [
    'The way that a server asks a question from 2026-07-28, also called MRTR. The server responds with `input_required`, and the client repeats the request with the answers.',
    'lifecycle',
  ],
  'MCP App': [
    'A small web page that comes with a tool. The host shows it in a sandboxed frame inside the chat.',
    'apps',
  ],
  Notification: [
    'A message with a method and no `id`. It never gets a response, even if it fails.',
    'json-rpc',
  ],
  PKCE: [
    'Proof Key for Code Exchange. The client sends the hash of a random secret when a login starts, and must send the secret itself to get a token. This makes a stolen authorization code useless.',
    'authorization',
  ],
  Prompt: ['A message template that a server offers. The user chooses when to use it.', 'primitives'],
  Proxy: ['A program that sits between clients and servers, and forwards their messages.', 'proxy'],
  Request: ['A message with a method and an `id`, which asks for one response.', 'json-rpc'],
  Resource: ['Data that a server offers at a URI. The application decides when to read it.', 'primitives'],
  'Resource link': [
    'A `resource_link` block in a tool’s result. It gives a resource’s URI in place of its contents, and the host can read it later.',
    'primitives',
  ],
  Response: ['The answer to a request: the same `id`, and either a `result` or an `error`.', 'json-rpc'],
  Revision: ['A version of MCP’s specification, named by a date.', 'lifecycle'],
  Roots: [
    'The folders that a client asks a server to work in. Nothing forces the server to stay inside them. Deprecated in 2026-07-28.',
    'primitives',
  ],
  Sampling: ['A server’s request for a reply from the host’s model. Deprecated in 2026-07-28.', 'primitives'],
  Server: [
    'A program that offers tools, resources or prompts, as a local process or at a URL.',
    'inside-a-server',
  ],
  'Server-sent events': [
    'SSE: an HTTP response that stays open, and carries events as lines of text.',
    'sse',
  ],
  'Server-side request forgery': [
    'SSRF: an attack that gets a server or client to fetch a private URL that the attacker can’t reach. To stop it, check the address of every request, including each redirect.',
    'security',
  ],
  Session: [
    'What a server remembers about one client after the handshake, up to 2025-11-25. Streamable HTTP identifies a session with the `Mcp-Session-Id` header.',
    'lifecycle',
  ],
  'Short polling': [
    'A way to get updates in which the client sends a request at regular intervals. The server responds immediately, often with no new events.',
    'polling',
  ],
  stdio: [
    'The transport for local servers. The client starts the server as a child process, writes to its stdin and reads from its stdout. Each message is one line.',
    'transports',
  ],
  'Sticky routing': [
    'A load balancer setting that sends all the requests in a session to the same replica.',
    'scaling',
  ],
  'Streamable HTTP': [
    'The remote transport since 2025-03-26. The client POSTs to one endpoint, and a request is answered with JSON or with a stream.',
    'transports',
  ],
  Subscription: ['A client’s request to be notified whenever something changes.', 'mcp-in-action'],
  Task: [
    'A tool call that goes on after its request has been answered. The client gets an id, and polls for the result.',
    'tasks',
  ],
  Tool: [
    'A function that a server offers, with a schema for its arguments. The model decides when to call it.',
    'primitives',
  ],
  Transport: [
    'The way that messages travel between a client and a server, such as stdio or HTTP.',
    'transports',
  ],
  'URL elicitation': [
    'A server’s request that the user open a web page, to enter a secret such as an API key. The secret never passes through the host or the model.',
    'primitives',
  ],
};

export const TERM_ENTRIES: Entry[] = Object.entries(TERMS).map(([name, [text, lesson]]) => ({
  id: anchor('term', name),
  name,
  text,
  links: [toLesson(lesson)],
}));
