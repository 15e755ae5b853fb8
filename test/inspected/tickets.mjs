// A server on the official SDK. Run it as `tickets.mjs <revision> [file of a tool's name]` for stdio.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { inputRequired, McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const say = (text) => ({ content: [{ type: 'text', text }] });

export function createServer(revision, extraTool) {
  const server = new McpServer(
    { name: 'tickets', version: '1.2.0' },
    { supportedProtocolVersions: [revision] },
  );
  server.registerTool(
    'open_ticket',
    {
      description: 'Open a ticket.',
      inputSchema: z.object({ title: z.string(), urgent: z.boolean().default(false) }),
    },
    ({ title, urgent }) => say(`Opened “${title}”${urgent ? ', urgently' : ''}.`),
  );
  server.registerTool(
    'delete_ticket',
    { description: 'Delete a ticket, if the user is sure.' },
    ({ mcpReq }) => {
      const answer = mcpReq.inputResponses?.sure;
      if (answer)
        return say(answer.action === 'accept' ? `Deleted, because ${answer.content.reason}.` : 'Kept.');
      const requestedSchema = z.object({ reason: z.string() });
      return inputRequired({
        inputRequests: { sure: inputRequired.elicit({ message: 'Why?', requestedSchema }) },
      });
    },
  );
  server.registerTool(
    'reindex',
    { description: 'Report some progress, and never finish.' },
    async ({ mcpReq }) => {
      const params = { progressToken: mcpReq._meta.progressToken, progress: 1, total: 4, message: 'Reading' };
      await mcpReq.notify({ method: 'notifications/progress', params });
      await sleep(600_000, undefined, { signal: mcpReq.signal });
    },
  );
  server.registerResource('guide', 'tickets://guide', {}, ({ href }) => ({
    contents: [{ uri: href, text: 'Be kind.' }],
  }));
  server.registerPrompt('triage', { argsSchema: z.object({ id: z.string() }) }, ({ id }) => ({
    messages: [{ role: 'user', content: { type: 'text', text: `Triage ticket ${id}.` } }],
  }));
  if (extraTool) server.registerTool(extraTool, {}, () => say('Done.'));
  return server;
}

if (process.argv[1]?.endsWith('tickets.mjs')) {
  const [revision, file] = process.argv.slice(2);
  const create = () => createServer(revision, file && readFileSync(file, 'utf8'));
  if (revision >= '2026') serveStdio(create);
  else await create().connect(new StdioServerTransport());
  console.error('tickets is ready');
}
