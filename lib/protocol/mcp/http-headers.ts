import type { SpecName } from '../specs';
import type { Sender } from './methods';
import type { Features } from './revisions';

export interface McpHeader {
  spec: SpecName;
  /** Who sends it in a revision. Nobody, in one that gives it no part. */
  senders(features: Features): readonly Sender[];
}

const header = (
  spec: SpecName,
  senders: Sender[],
  has: (features: Features) => boolean = () => true,
): McpHeader => ({ spec, senders: (features) => (has(features) ? senders : []) });

/** The HTTP headers that MCP gives a part to. A `*` stands for a name that a tool's schema chooses. */
export const MCP_HEADERS: Record<string, McpHeader> = {
  'MCP-Protocol-Version': header('mcpHeaders', ['client'], ({ versionHeader }) => versionHeader),
  'Mcp-Session-Id': header('mcpSessions', ['client', 'server'], ({ http }) => http === 'sessions'),
  'Last-Event-ID': header('mcpSessions', ['client'], ({ http }) => http === 'sessions'),
  'Mcp-Method': header('mcpHeaders', ['client'], ({ http }) => http === 'stateless'),
  'Mcp-Name': header('mcpHeaders', ['client'], ({ http }) => http === 'stateless'),
  'Mcp-Param-*': header('mcpHeaders', ['client'], ({ http }) => http === 'stateless'),
  Accept: header('mcpHttp', ['client'], ({ http }) => http !== 'sse'),
  'Content-Type': header('mcpHttp', ['client', 'server']),
  'X-Accel-Buffering': header('mcpHttp', ['server'], ({ http }) => http === 'stateless'),
  Origin: header('mcpHttp', ['client']),
  Authorization: header('mcpTokens', ['client'], ({ authorization }) => authorization),
  'WWW-Authenticate': header('mcpAuthDiscovery', ['server'], ({ authorization }) => authorization),
};
