// A small server on the official SDK, for the tests of `wirewalk story`. Run as a program, it serves stdio.
import { setTimeout as delay } from 'node:timers/promises';
import { acceptedContent, inputRequired, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const reply = (data) => ({
  content: [{ type: 'text', text: JSON.stringify(data) }],
  structuredContent: data,
});
const withId = { inputSchema: z.object({ id: z.number() }) };

export function ticketServer(closed = 'closed') {
  const server = new McpServer({ name: 'tickets', version: '1.0.0' });
  server.registerTool('open_ticket', {}, () =>
    reply({ id: 100 + Math.floor(Math.random() * 1e5), openedAt: new Date().toISOString() }),
  );
  server.registerTool('close_ticket', withId, ({ id }) =>
    id === 0
      ? { content: [{ type: 'text', text: 'There is no ticket 0.' }], isError: true }
      : reply({ id, state: closed }),
  );
  server.registerTool('delete_ticket', withId, ({ id }, { mcpReq }) => {
    const answer = acceptedContent(mcpReq.inputResponses, 'sure');
    if (answer) return reply({ id, deleted: answer.confirm });
    const requestedSchema = { type: 'object', properties: { confirm: { type: 'boolean' } } };
    return inputRequired({
      inputRequests: { sure: inputRequired.elicit({ message: 'Delete it?', requestedSchema }) },
    });
  });
  server.registerTool(
    'export_tickets',
    { inputSchema: z.object({ hang: z.boolean() }) },
    async ({ hang }, { mcpReq }) => {
      const progressToken = mcpReq._meta?.progressToken;
      for (const progress of progressToken ? [1, 2, 3] : [])
        await mcpReq.notify({
          method: 'notifications/progress',
          params: { progressToken, progress, total: 3 },
        });
      if (hang) await delay(600_000, undefined, { signal: mcpReq.signal });
      return reply({ file: `${process.cwd()}/exports/tickets.csv` });
    },
  );
  return server;
}

if (process.argv[1] === import.meta.filename) serveStdio(() => ticketServer(process.argv[2]));
