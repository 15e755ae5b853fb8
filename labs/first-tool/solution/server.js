import { McpServer } from '@modelcontextprotocol/server';
import { tickets } from './tickets.js';

export default function createServer() {
  const server = new McpServer({
    name: 'tickets',
    version: '1.0.0',
  });

  server.registerTool(
    'list_tickets',
    { description: 'List the tickets that are open.' },
    () => {
      const text = tickets
        .filter((ticket) => ticket.status === 'open')
        .map((ticket) => `#${ticket.id} ${ticket.title}`)
        .join('\n');
      return { content: [{ type: 'text', text }] };
    },
  );

  return server;
}
