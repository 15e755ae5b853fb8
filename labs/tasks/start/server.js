import {
  inputRequired,
  McpServer,
  ResourceNotFoundError,
  ResourceTemplate,
} from '@modelcontextprotocol/server';
import {
  declaresTasksExtension,
  InMemoryTaskStore,
  TasksExtension,
} from '@modelcontextprotocol/server/ext/tasks';
import { z } from 'zod';
import { sendReminder } from './email.js';
import { buildReport } from './report.js';
import { nextId, tickets } from './tickets.js';

const store = new InMemoryTaskStore();
const tasks = new TasksExtension(store, {
  defaultPollIntervalMs: 4000,
});

async function makeReport() {
  const text = await buildReport(tickets);
  return { content: [{ type: 'text', text }] };
}

export default function createServer() {
  const server = new McpServer(
    { name: 'tickets', version: '1.0.0' },
    { extensions: [tasks] },
  );

  server.registerTool(
    'build_report',
    { description: 'Build a report on all tickets.' },
    async (ctx) => {
      // Start a task here, and return it.
      return makeReport();
    },
  );

  server.registerTool(
    'delete_ticket',
    {
      description: 'Delete a ticket for good.',
      inputSchema: z.object({ id: z.int() }),
    },
    ({ id }, ctx) => {
      const ticket = tickets.find((each) => each.id === id);
      if (!ticket) {
        throw new Error(`There is no ticket ${id}.`);
      }

      const answer = ctx.mcpReq.inputResponses?.sure;
      if (!answer) {
        const sure = inputRequired.elicit({
          message: `Delete "${ticket.title}" for good?`,
          requestedSchema: z.object({ confirm: z.boolean() }),
        });
        return inputRequired({ inputRequests: { sure } });
      }
      const confirmed =
        answer.action === 'accept' &&
        answer.content?.confirm === true;
      if (!confirmed) {
        const text = `Kept #${id}. The user didn't confirm.`;
        return { content: [{ type: 'text', text }] };
      }

      tickets.splice(tickets.indexOf(ticket), 1);
      const text = `Deleted #${id}.`;
      return { content: [{ type: 'text', text }] };
    },
  );

  server.registerTool(
    'send_reminders',
    {
      description:
        'Send a pretend email about each open ticket.',
    },
    async (ctx) => {
      const open = tickets.filter(
        (ticket) => ticket.status === 'open',
      );
      let sent = 0;
      for (const ticket of open) {
        if (ctx.mcpReq.signal.aborted) break;
        await sendReminder(ticket);
        sent += 1;
        const progressToken = ctx.mcpReq._meta?.progressToken;
        if (progressToken !== undefined) {
          await ctx.mcpReq.notify({
            method: 'notifications/progress',
            params: {
              progressToken,
              progress: sent,
              total: open.length,
            },
          });
        }
      }
      const text = `Reminders sent: ${sent}.`;
      return { content: [{ type: 'text', text }] };
    },
  );

  server.registerPrompt(
    'status_update',
    {
      title: 'Write a status update',
      argsSchema: z.object({ audience: z.string() }),
    },
    ({ audience }) => {
      const titles = tickets
        .filter((ticket) => ticket.status === 'open')
        .map((ticket) => ticket.title);
      const text =
        `Write a short status update for ${audience}. ` +
        `These tickets are open:\n${titles.join('\n')}`;
      return {
        messages: [
          { role: 'user', content: { type: 'text', text } },
        ],
      };
    },
  );

  server.registerResource(
    'ticket',
    new ResourceTemplate('ticket://{id}', {
      list: undefined,
    }),
    { mimeType: 'text/plain' },
    (uri, { id }) => {
      const ticket = tickets.find(
        (each) => each.id === Number(id),
      );
      if (!ticket) throw new ResourceNotFoundError(uri.href);
      const text = `${ticket.title} (${ticket.status})`;
      return { contents: [{ uri: uri.href, text }] };
    },
  );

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
