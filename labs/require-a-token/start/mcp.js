import {
  createMcpHandler,
  McpServer,
} from '@modelcontextprotocol/server';
import { tickets } from './tickets.js';

// The MCP server. It answers any request that reaches it.
export const mcp = createMcpHandler(() => {
  const server = new McpServer({
    name: 'tickets',
    version: '1.0.0',
  });
  server.registerTool(
    'list_tickets',
    { description: 'List the team’s tickets.' },
    () => {
      const text = tickets
        .map(({ title }) => title)
        .join('\n');
      return { content: [{ type: 'text', text }] };
    },
  );
  return server;
});
