import { createMcpHandler, fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { afterAll, expect, test } from 'vitest';
import { realClock } from '@/mocks/real-world';
import { overFetch } from '@/test/over-fetch';
import { McpClient } from './client';
import { ModernEra } from './modern/client';
import { modernHttp } from './modern/http-client';

// Our client against the official SDK's server.

const official = createMcpHandler(() => {
  const server = new McpServer({ name: 'official', version: '1.0.0' });
  const inputSchema = fromJsonSchema<{ to: number }>({
    type: 'object',
    properties: { to: { type: 'number' } },
    required: ['to'],
  });
  server.registerTool('count', { inputSchema }, async ({ to }, { mcpReq }) => {
    const progressToken = mcpReq._meta?.progressToken;
    for (let progress = 1; progress <= to && progressToken !== undefined; progress++) {
      await mcpReq.notify({
        method: 'notifications/progress',
        params: { progressToken, progress, total: to },
      });
    }
    return { content: [{ type: 'text', text: `counted to ${to}` }] };
  });
  return server;
});
const transport = modernHttp(overFetch('http://localhost', official.fetch), '/mcp');
const client = new McpClient(
  new ModernEra({ transport, clock: realClock, info: { name: 'test', version: '1' } }),
);
afterAll(() => official.close());

test('it discovers and lists', async () => {
  expect(await client.discover()).toHaveProperty('tools');
  expect(await client.listTools()).toMatchObject([{ name: 'count' }]);
});

test('it calls a tool, with and without progress', async () => {
  const reports: number[] = [];
  expect((await client.callTool('count', { to: 1 })).content).toEqual([
    { type: 'text', text: 'counted to 1' },
  ]);
  await client.callTool('count', { to: 3 }, { onProgress: ({ progress }) => reports.push(progress) });
  expect(reports).toEqual([1, 2, 3]);
});

test('a name that no header can hold is wrapped, and understood', async () => {
  await expect(client.callTool(' 世界\n')).rejects.toMatchObject({ code: -32602 });
});

test('it hears of changes until it closes the stream', async () => {
  const closed = new AbortController();
  const heard: string[] = [];
  await client.listen(
    { toolsListChanged: true },
    (method) => {
      if (heard.push(method) === 1) official.notify.toolsChanged();
      else closed.abort();
    },
    closed.signal,
  );
  expect(heard).toEqual(['notifications/subscriptions/acknowledged', 'notifications/tools/list_changed']);
});
