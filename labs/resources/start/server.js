import {
  McpServer,
  ResourceNotFoundError,
  ResourceTemplate,
} from '@modelcontextprotocol/server';
import { z } from 'zod';
import { nextId, tickets } from './tickets.js';

export default function createServer() {
  const server = new McpServer({
    name: 'tickets',
    version: '1.0.0',
  });

  // Register your resource here.

  server.registerTool(
    'count_tickets',
    {
      description: 'Count the open and closed tickets.',
      outputSchema: z.object({
        open: z.int(),
        closed: z.int(),
      }),
    },
    () => {
      const open = tickets.filter(
        (ticket) => ticket.status === 'open',
      ).length;
      const closed = tickets.length - open;
      const text = `${open} open, ${closed} closed`;
      return {
        content: [{ type: 'text', text }],
        structuredContent: { open, closed },
      };
    },
  );

  server.registerTool(
    'close_ticket',
    {
      description: 'Close an open ticket.',
      inputSchema: z.object({ id: z.int() }),
    },
    ({ id }) => {
      const ticket = tickets.find((each) => each.id === id);
      if (!ticket) {
        throw new Error(
          `There is no ticket ${id}. Try list_tickets.`,
        );
      }
      if (ticket.status === 'closed') {
        throw new Error(`Ticket ${id} is already closed.`);
      }
      ticket.status = 'closed';
      const text = `Closed #${id}.`;
      return { content: [{ type: 'text', text }] };
    },
  );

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
