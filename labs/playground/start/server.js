import { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';

const orders = [];

const say = (text) => ({ content: [{ type: 'text', text }] });
const wait = (ms) => new Promise((go) => setTimeout(go, ms));

export default function createServer() {
  const server = new McpServer({
    name: 'cafe',
    version: '1.0.0',
  });

  server.registerTool(
    'order',
    {
      description: 'Order a drink.',
      inputSchema: z.object({
        drink: z.enum(['latte', 'espresso', 'tea']),
        cups: z.int().min(1).max(5).default(1),
      }),
    },
    ({ drink, cups }) => {
      orders.push(`${cups} ${drink}`);
      return say(`Ordered so far: ${orders.join(', ')}`);
    },
  );

  server.registerTool(
    'brew',
    { description: 'Make the drinks, with progress.' },
    async ({ mcpReq }) => {
      const progressToken = mcpReq._meta?.progressToken;
      for (const progress of [1, 2, 3]) {
        await wait(1000);
        mcpReq.signal.throwIfAborted();
        if (progressToken === undefined) continue;
        await mcpReq.notify({
          method: 'notifications/progress',
          params: { progressToken, progress, total: 3 },
        });
      }
      const drinks = orders.splice(0).join(', ');
      return say(`Ready: ${drinks || 'hot water'}`);
    },
  );

  return server;
}
