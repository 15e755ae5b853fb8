import { header } from '../protocol/http';
import type { Link, Protocol } from './format';
import type { History, Message } from './history';

function transportOf(opener: Message): Link['transport'] {
  if (opener.part === 'data')
    return opener.stream === 'websocket' || opener.stream === 'postMessage' ? opener.stream : 'stdio';
  if (opener.part === 'signal') return 'stdio';
  const upgrade = opener.part === 'request' ? header(opener.head.headers, 'Upgrade') : undefined;
  return upgrade?.toLowerCase() === 'websocket' ? 'websocket' : 'http';
}

/**
 * For a link that the trace does not list. One HTTP link can reach many endpoints, so the path decides. Every demo
 * lists its pipes, so an unlisted pipe is from a log or from a trace with no `links`, and both of those hold MCP.
 */
function unlistedProtocol(opener: Message): Protocol {
  if (opener.line !== undefined || opener.part === 'data') return 'mcp';
  if (opener.part === 'signal') return 'other';
  return opener.part === 'request' && /^(\/api)?\/mcp/.test(opener.head.url) ? 'mcp' : 'http';
}

/** The protocol that a packet belongs to. This parses nothing, so a view can ask without building the index. */
export function protocolOf({ links, exchanges }: History, message: Message): Protocol {
  if ('name' in message) return 'other';
  const opener = exchanges.get(message.exchange)?.request ?? message;
  const transport = transportOf(opener);
  const joins = (from: string, to: string): Link | undefined =>
    links?.find((link) => link.transport === transport && link.from === from && link.to === to);
  const link =
    joins(opener.from, opener.to) ?? (opener.part === 'request' ? undefined : joins(opener.to, opener.from));
  return link?.protocol ?? unlistedProtocol(opener);
}
