import type { Revision } from '@/lib/protocol/mcp/revisions';
import type { SpecName } from '@/lib/protocol/specs';
import { shorten } from '@/lib/trace/describe';
import {
  ENVELOPE,
  ERROR_CODES,
  FEED_KEYS,
  HEADERS,
  MCP_KEYS,
  MCP_METHODS,
  MCP_WITHIN,
  REQUESTS,
  SSE_FIELDS,
  STATUSES,
  type Glossary,
} from './glossary';
import type { Field } from './lines';

export interface Explanation {
  text: string;
  spec: SpecName;
}

/** Which protocols the message speaks. */
export interface Context {
  rpc: boolean;
  mcp: boolean;
  revision: Revision | undefined;
}

function say(subject: string, text: string, spec: SpecName): Explanation {
  return { text: `\`${shorten(subject.replaceAll('`', "'"), 44)}\` ${text}`, spec };
}

function lookUp(glossary: Glossary, key: string, subject = key): Explanation | undefined {
  const entry = Object.hasOwn(glossary, key) ? glossary[key] : undefined;
  return entry && say(subject, ...entry);
}

/** Always has something true to say, even of a field that the reader made up. */
export function explain(field: Field, context: Context): Explanation {
  const { kind, name, value } = field;
  switch (kind) {
    case 'request':
      if (value.startsWith('/api/rpc/stream/'))
        return say(
          name,
          'hands the server a message. The reply will come on the stream that this address belongs to.',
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
          'is the HTTP status: 2xx for success, 4xx for a faulty request, 5xx for a faulty server.',
          'httpStatus',
        )
      );
    case 'header':
      return (
        lookUp(HEADERS, name.toLowerCase(), name) ??
        say(name, 'is a header that this server does not use, so it is ignored.', 'httpFields')
      );
    case 'sse':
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
        text: 'This is part of a line. Chunks are not lines, so the parser keeps it until the rest comes.',
        spec: 'sseFields',
      };
    case 'close':
      return context.mcp
        ? {
            text: 'Closing a request’s stream cancels it. The server must send nothing more for it.',
            spec: 'mcpCancel',
          }
        : {
            text: 'The client has hung up. The server can let go of the request.',
            spec: 'httpConnections',
          };
    case 'stream':
    case 'signal':
    case 'call':
    case 'json':
      return explainKey(field, context);
  }
}

function explainKey({ name, value, within }: Field, { rpc, mcp }: Context): Explanation {
  if (!rpc)
    return (
      lookUp(FEED_KEYS, name) ??
      say(name, 'is the application’s own field. The transport gives it no meaning.', 'json')
    );
  const path = [...within, name].join('.');
  const bare = (key: string): string => key.replace('io.modelcontextprotocol/', '');
  const byValue =
    path === 'error.code'
      ? lookUp(ERROR_CODES, value)
      : path === 'method' && mcp
        ? lookUp(MCP_METHODS, value)
        : undefined;
  const known = byValue ?? lookUp(ENVELOPE, path, name);
  if (known) return known;
  if (within.length === 0)
    return say(name, 'is not a member that JSON-RPC defines. This server ignores it.', 'rpcRequest');
  if (within[0] === 'error') return say(name, 'is this server’s own detail about the error.', 'rpcError');
  const fromMcp = mcp
    ? (within.map((key) => lookUp(MCP_WITHIN, bare(key), name)).find(Boolean) ?? lookUp(MCP_KEYS, bare(name)))
    : undefined;
  return (
    fromMcp ??
    say(
      name,
      'belongs to this method. JSON-RPC carries it without knowing what it means.',
      within[0] === 'params' ? 'rpcParams' : 'rpcResponse',
    )
  );
}
