import {
  createMcpHandler,
  WebStandardStreamableHTTPServerTransport,
  type McpServer,
  type ServerNotifier,
} from '@modelcontextprotocol/server';
import { FEATURES, type Revision } from '@/lib/protocol/mcp/revisions';
import { secureId } from '@/mocks/real-world';

export interface OfficialEndpoint {
  fetch(request: Request): Promise<Response>;
  close(): Promise<void>;
  /** Where each request has a server of its own, changes are announced here. */
  notify?: ServerNotifier;
}

/** The official SDK's Streamable HTTP in the era of `revision`. With sessions, it serves one. */
export async function officialHttp(
  revision: Revision,
  create: () => McpServer,
  enableJsonResponse = false,
): Promise<OfficialEndpoint> {
  if (FEATURES[revision].era === 'modern') return createMcpHandler(create);
  const transport = new WebStandardStreamableHTTPServerTransport({
    sessionIdGenerator: secureId,
    enableJsonResponse,
  });
  await create().connect(transport);
  return { fetch: (request) => transport.handleRequest(request), close: () => transport.close() };
}
