import {
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client';
import { FEATURES, REVISIONS, revisionsOf, type Revision } from '@/lib/protocol/mcp/revisions';
import { MCP_PATH, MCP_SSE_PATH } from '@/mocks/mcp-handlers';

export type Way = 'stdio' | 'Streamable HTTP' | 'HTTP+SSE';

/** Each revision on each transport on which the SDK's client speaks it. */
export const WAYS: [Way, Revision][] = [
  ...REVISIONS.map((revision): [Way, Revision] => ['stdio', revision]),
  ...REVISIONS.filter((revision) => FEATURES[revision].http !== 'sse').map((revision): [Way, Revision] => [
    'Streamable HTTP',
    revision,
  ]),
  ...revisionsOf('legacy').map((revision): [Way, Revision] => ['HTTP+SSE', revision]),
];

/** The SDK's way to our endpoints at `origin`. */
export function officialHttpTransport(way: Way, origin: string): Transport {
  return way === 'HTTP+SSE'
    ? new SSEClientTransport(new URL(origin + MCP_SSE_PATH))
    : new StreamableHTTPClientTransport(new URL(origin + MCP_PATH));
}
