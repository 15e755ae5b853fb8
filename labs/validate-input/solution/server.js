import { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { nextId, tickets } from './tickets.js';

export default function createServer() {
  const server = new McpServer({
    name: 'tickets',
    version: '1.0.0',
  });

  server.registerTool(
    'create_ticket',
    {
      description: 'Create a ticket.',
      inputSchema: z.object({
        title: z.string().min(1),
        priority: z.enum(['low', 'high']),
      }),
    },
    ({ title, priority }) => {
      const id = nextId();
      tickets.push({ id, title, status: 'open', priority });
      const text = `Created #${id} (${priority} priority).`;
      return { content: [{ type: 'text', text }] };
    },
  );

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
