import type { CallToolResult } from '@modelcontextprotocol/server';
import { APP_MIME_TYPE, APPS_ON_SERVER } from '@/lib/protocol/mcp/apps';
import { ToolError } from '@/lib/protocol/mcp/server/definitions';
import type { McpServer } from '@/lib/protocol/mcp/server/server';
import { textResult, toolServer, type ServerSetting } from '@/mocks/tools';
import { appPage } from './app/page';

export interface Ticket {
  id: number;
  title: string;
  open: boolean;
}

const TITLES = ['Login is slow', 'Typo in the docs', 'Export crashes'];
const BOARD = 'ui://tickets/board.html';
const NOSY = 'ui://tickets/nosy.html';

/** A ticket tracker with two apps: a board, and one that tests the sandbox. */
export function createTicketServer(setting: ServerSetting): McpServer {
  let tickets: Ticket[] = TITLES.map((title, index) => ({ id: index + 1, title, open: true }));

  /** The text is for the model and for hosts without apps. The board draws `structuredContent`. */
  function listing(): CallToolResult {
    const open = tickets.filter((ticket) => ticket.open).map(({ id, title }) => `#${id} ${title}`);
    const text = [`Open tickets: ${open.length}`, ...open].join('\n');
    return { ...textResult(text), structuredContent: { tickets } };
  }

  const server = toolServer(
    'tickets',
    { ...setting, offers: ['tools', 'resources'], extensions: [APPS_ON_SERVER] },
    {
      name: 'show_tickets',
      description: 'Shows the tickets.',
      inputSchema: { type: 'object' },
      _meta: { ui: { resourceUri: BOARD } },
      run: listing,
    },
    {
      name: 'update_ticket',
      description: 'Closes or reopens a ticket.',
      inputSchema: {
        type: 'object',
        properties: { id: { type: 'integer' }, open: { type: 'boolean' } },
        required: ['id', 'open'],
      },
      _meta: { ui: { visibility: ['app'] } },
      run({ id, open }) {
        if (!tickets.some((ticket) => ticket.id === id)) throw new ToolError(`There is no ticket ${id}.`);
        tickets = tickets.map((ticket) => (ticket.id === id ? { ...ticket, open: open === true } : ticket));
        return listing();
      },
    },
    {
      name: 'delete_tickets',
      description: 'Deletes every ticket.',
      inputSchema: { type: 'object' },
      _meta: { ui: { visibility: ['model'] } },
      run() {
        tickets = [];
        return listing();
      },
    },
    {
      name: 'test_sandbox',
      description: 'Opens an app that tests its sandbox.',
      inputSchema: { type: 'object' },
      _meta: { ui: { resourceUri: NOSY } },
      run: () => textResult('The test needs a host that shows apps.'),
    },
  );
  server.resources.add(
    {
      uri: BOARD,
      name: 'board',
      mimeType: APP_MIME_TYPE,
      read: () => ({ text: appPage('board', 'Tickets') }),
    },
    { uri: NOSY, name: 'nosy', mimeType: APP_MIME_TYPE, read: () => ({ text: appPage('nosy', 'Nosy app') }) },
  );
  return server;
}
