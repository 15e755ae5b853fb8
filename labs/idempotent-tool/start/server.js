import { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { bank } from './bank.js';

// The SDK calls this for every request.
export default function createServer() {
  const server = new McpServer({
    name: 'shop',
    version: '1.0.0',
  });

  server.registerTool(
    'pay',
    {
      description: 'Charge the customer’s card.',
      inputSchema: z.object({
        paymentId: z.string(),
        amount: z.number(),
      }),
    },
    async ({ paymentId, amount }) => {
      const receipt = await bank.charge(amount);
      const text = `Paid. Your receipt is ${receipt}.`;
      return { content: [{ type: 'text', text }] };
    },
  );

  return server;
}
