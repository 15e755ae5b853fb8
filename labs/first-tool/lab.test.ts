import { testLab } from '@/test/labs';
import lab from '.';

testLab('first-tool', lab, {
  start: 'your server has none yet',
  others: {
    'TypeScript, with a block for each ticket': `
      import * as z from 'zod/v4';
      import { McpServer, CallToolResult } from '@modelcontextprotocol/server';
      import { tickets } from './tickets.js';
      export default async (): Promise<McpServer> => {
        const server = new McpServer({ name: 'mine', version: '2.0.0' });
        server.registerTool('list_tickets', { description: 'Open tickets', inputSchema: z.object({}) },
          async (): Promise<CallToolResult> => {
            await new Promise((resolve) => setTimeout(resolve, 30_000));
            const open = tickets.filter(({ status }) => status !== 'closed');
            return { content: open.map((ticket) => ({ type: 'text', text: JSON.stringify(ticket) })) };
          });
        return server;
      };`,
  },
  hardCoded: {
    code: [[/const text = [^;]+;/, "const text = '7 Login page is slow, 9 Export loses dates';"]],
    why: 'We tried your tool on another team’s tickets. Ticket 42',
  },
  mistakes: {
    'closed tickets too': { code: [[/\.filter.*/, '']], why: 'Ticket 8 is closed, but the result lists it.' },
    'another name': {
      code: [['list_tickets', 'listTickets']],
      why: 'no tool called `list_tickets`. It has `listTickets`.',
    },
    'no description': { code: [[/\{ description.*\}/, '{}']], why: 'has no `description`' },
    'a bare string': { code: [[/return \{ content.*/, 'return text;']], why: /content/ },
    'a list in place of a string': { code: [[".join('\\n')", '']], why: /must be a string/ },
    'no return': { code: [['return server;', '']], why: 'Does it end with `return server`?' },
  },
});
