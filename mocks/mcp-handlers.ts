import { http, type HttpHandler } from './msw';
import type { Clock } from '@/lib/protocol/clock';
import type { StageListener } from '@/lib/protocol/jsonrpc/responder';
import { answerModernPost } from '@/lib/protocol/mcp/modern/http-server';
import type { McpServer } from '@/lib/protocol/mcp/server';

export function mcpHandlers(server: McpServer, clock: Clock, onStage?: StageListener): HttpHandler[] {
  return [
    http.post('*/api/mcp', async ({ request }) => {
      const body = await clock.track(request.text());
      return answerModernPost(
        server,
        { headers: request.headers, body, signal: request.signal },
        clock,
        onStage,
      );
    }),
  ];
}
