import type { CallToolResult } from '@modelcontextprotocol/server';
import type { WholeResponse } from '@/lib/protocol/http';
import { answerModern } from '@/lib/protocol/mcp/modern/http-server';
import { LATEST } from '@/lib/protocol/mcp/revisions';
import { ToolError, type ToolDefinition } from '@/lib/protocol/mcp/server/definitions';
import { McpServer } from '@/lib/protocol/mcp/server/server';
import { Aborter } from '@/lib/protocol/signal';
import type { Stage } from '../runtime/stage';
import { API, LINK } from './cast';
import type { Ticket } from './tickets';

/** Puts an MCP server with these tools at `API`, for the learner's client. Its tools must not send notifications. */
export function hostTools(stage: Stage, tools: ToolDefinition[]): void {
  const server = new McpServer({
    info: { name: 'tickets', version: '1.0.0' },
    offers: ['tools'],
    revisions: [LATEST],
    clock: stage.clock,
    newId: () => crypto.randomUUID(),
  });
  server.tools.add(...tools);
  const link = stage.network.connect(
    'client',
    'server',
    async ({ method, headers, body = '', signal = new Aborter() }) =>
      (await answerModern(server, { method, headers: new Headers(headers), body, signal })) as WholeResponse,
    { ...LINK, protocol: 'mcp' },
  );
  stage.hosts.set(API, link);
}

/** A tool that takes one string, and answers with a block for each text that `run` returns. */
function textTool(
  name: string,
  description: string,
  argument: string,
  run: (value: string) => string[],
): ToolDefinition {
  return {
    name,
    description,
    inputSchema: { type: 'object', properties: { [argument]: { type: 'string' } }, required: [argument] },
    run: (args): CallToolResult => ({
      content: run(String(args[argument])).map((text) => ({ type: 'text', text })),
    }),
  };
}

/** The tools of a ticket tracker. `find_ticket` answers with an id such as `#7`, which the others take. */
export function trackerTools(tickets: Ticket[]): Record<'find' | 'read' | 'list', ToolDefinition> {
  return {
    find: textTool('find_ticket', 'Find the id of a ticket.', 'word', (word) => {
      const ticket = tickets.find(({ title }) => title.toLowerCase().includes(word.toLowerCase()));
      if (!ticket) throw new ToolError(`No ticket mentions ${word}.`);
      return [`#${ticket.id}`];
    }),
    read: textTool('read_ticket', 'Read one ticket.', 'id', (id) => {
      const ticket = tickets.find((each) => `#${each.id}` === id);
      if (!ticket) throw new ToolError(`There is no ticket ${id}.`);
      return [`${ticket.title} (${ticket.status})`];
    }),
    list: textTool('list_tickets', 'List tickets by status.', 'status', (status) =>
      tickets.filter((ticket) => ticket.status === status).map(({ id, title }) => `#${id} ${title}`),
    ),
  };
}
