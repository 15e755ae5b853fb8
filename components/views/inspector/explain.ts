import { FEATURES, type Revision } from '@/lib/protocol/mcp/revisions';
import type { SpecName } from '@/lib/protocol/specs';
import { shorten } from '@/lib/trace/describe';
import { APP_KEYS, APP_METHODS, APP_TOOL_KEYS } from './app-glossary';
import {
  ENVELOPE,
  ERROR_CODES,
  FEED_KEYS,
  HEADERS,
  OAUTH_KEYS,
  REQUESTS,
  SIGNALS,
  SSE_FIELDS,
  STATUSES,
  STREAMS,
  type Glossary,
} from './glossary';
import type { Field } from './lines';
import { LEGACY, MCP_KEYS, MCP_METHODS, MCP_WITHIN, TASK_KEYS } from './mcp-glossary';

export interface Explanation {
  text: string;
  /** Absent for what no specification covers. */
  spec?: SpecName;
}

/** Which protocols the message speaks. */
export interface Context {
  rpc: boolean;
  /** Whether it is about the sample event feed. */
  feed: boolean;
  /** Whether it is a step of an OAuth flow. */
  oauth: boolean;
  /** Whether it is about a task of the tasks extension. */
  task?: boolean;
  /** Whether it goes between an MCP App and its host. */
  app?: boolean;
  /** The revision, if it is MCP. */
  mcp: Revision | undefined;
}

function say(subject: string, text: string, spec?: SpecName): Explanation {
  return { text: `\`${shorten(subject.replaceAll('`', "'"), 44)}\` ${text}`, spec };
}

type LookUp = (glossary: Glossary, key: string, subject?: string) => Explanation | undefined;

/** Always has something true to say, even of a field that the reader made up. */
export function explain(field: Field, context: Context): Explanation {
  const { kind, name, value } = field;
  const legacy = context.mcp !== undefined && FEATURES[context.mcp].era === 'legacy';
  const lookUp: LookUp = (glossary, key, subject = key) => {
    const entry = Object.hasOwn(glossary, key)
      ? (legacy && glossary !== MCP_WITHIN && LEGACY[key]) || glossary[key]
      : undefined;
    return entry && say(subject, ...entry);
  };
  switch (kind) {
    case 'request':
      if (value.startsWith('/api/rpc/stream/'))
        return say(
          name,
          'sends a message to the server. The reply will arrive on the SSE stream that gave out this URL.',
          'httpMethods',
        );
      return (
        lookUp(REQUESTS, value.split('?')[0] ?? '') ??
        say(name, 'is the HTTP method, and the path follows it.', 'httpMethods')
      );
    case 'status':
      return (
        lookUp(STATUSES, name) ??
        say(
          name,
          'is the HTTP status: 2xx means success, 4xx a bad request, and 5xx a server error.',
          'httpStatus',
        )
      );
    case 'header':
      if (/^mcp-param-/i.test(name))
        return say(
          name,
          'repeats an argument of the tool, so that a load balancer doesn’t have to read the body.',
          'mcpHeaders',
        );
      return (
        lookUp(HEADERS, name.toLowerCase(), name) ??
        say(name, 'is an HTTP header. A receiver that doesn’t recognise it ignores it.', 'httpFields')
      );
    case 'sse':
      if (name === 'data' && value.startsWith('/api/'))
        return say(
          name,
          'here is the address that the client must POST its messages to.',
          context.mcp ? 'mcpHttp' : 'sseFields',
        );
      if (name === 'blank')
        return {
          text: 'A blank line ends the block. If it had any `data`, an event is dispatched now.',
          spec: 'sseFields',
        };
      return (
        lookUp(SSE_FIELDS, name) ??
        say(
          ':',
          'starts a comment. Clients skip it, and proxies see that the connection is alive.',
          'sseFields',
        )
      );
    case 'fragment':
      return {
        text: 'This is only part of a line. The parser buffers it until the rest arrives.',
        spec: 'sseFields',
      };
    case 'close':
      if (context.mcp && !legacy)
        return {
          text: 'Closing a request’s stream cancels it. The server must send nothing more for it.',
          spec: 'mcpCancel',
        };
      return {
        text: 'The client has closed this connection, so it can’t receive anything more on it.',
        spec: 'httpConnections',
      };
    case 'stream':
      return (
        lookUp(STREAMS, name) ?? {
          text: 'A line break ends each message. The receiver buffers the text until one arrives.',
          spec: 'mcpStdio',
        }
      );
    case 'signal':
      return (
        lookUp(SIGNALS, name) ?? {
          text: 'The process has ended. Whatever it was working on is lost.',
          spec: 'mcpStdio',
        }
      );
    case 'call':
      return {
        text: 'This is not MCP. It is a call between two parts of one system, shown so that you can follow it.',
      };
    case 'json':
      return explainKey(field, context, lookUp);
  }
}

function explainKey(
  { name, value, within }: Field,
  { rpc, mcp, feed, oauth, task, app }: Context,
  lookUp: LookUp,
): Explanation {
  if (oauth)
    return lookUp(OAUTH_KEYS, name) ?? say(name, 'is a field of the authorization flow.', 'mcpAuthorization');
  if (!rpc)
    return (
      (feed ? lookUp(FEED_KEYS, name) : undefined) ??
      say(name, 'is not in a JSON-RPC message here, so its meaning is up to the application.', 'json')
    );
  const path = [...within, name].join('.');
  const ofApps =
    (app && (name === 'method' ? lookUp(APP_METHODS, value) : lookUp(APP_KEYS, name))) ||
    (mcp && within.at(-1) === 'ui' && lookUp(APP_TOOL_KEYS, name));
  if (ofApps) return ofApps;
  const bare = (key: string): string => key.replace('io.modelcontextprotocol/', '');
  const byValue =
    path === 'error.code'
      ? lookUp(ERROR_CODES, value)
      : name === 'method' && mcp
        ? lookUp(MCP_METHODS, value)
        : undefined;
  const ofTask = task && mcp && within.length === 1 ? lookUp(TASK_KEYS, name) : undefined;
  const known = byValue ?? ofTask ?? lookUp(ENVELOPE, path, name);
  if (known) return known;
  if (name === 'traceparent')
    return explain({ kind: 'header', name, value, within }, { rpc, mcp, feed, oauth });
  if (within.length === 0)
    return say(name, 'is not a field that JSON-RPC defines. Most receivers ignore it.', 'rpcRequest');
  if (name === 'requiredCapabilities')
    return say(name, 'lists what the client must declare before it tries again.', 'mcpErrors');
  if (within[0] === 'error') return say(name, 'is a detail about the error.', 'rpcError');
  if (mcp && within.includes('inputResponses') && (name === 'content' || within.includes('content')))
    return say(name, 'is part of the client’s answer.', 'mcpRoundTrips');
  const fromMcp =
    mcp &&
    (within.map((key) => lookUp(MCP_WITHIN, bare(key), name)).find(Boolean) ?? lookUp(MCP_KEYS, bare(name)));
  return (
    fromMcp ??
    say(
      name,
      'is specific to this method. JSON-RPC only passes it along.',
      within[0] === 'params' ? 'rpcParams' : 'rpcResponse',
    )
  );
}
