import { getRequestListener } from '@hono/node-server';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { TasksClientExtension } from '@modelcontextprotocol/client/ext/tasks';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { InMemoryTaskStore, TasksExtension } from '@modelcontextprotocol/server/ext/tasks';
import { describe, expect, it, onTestFinished } from 'vitest';
import { listen } from '@/cli/serve/listen';
import { McpClient } from '@/lib/protocol/mcp/client/client';
import { LATEST } from '@/lib/protocol/mcp/revisions';
import { tasksClient, type TaskListener } from '@/lib/protocol/mcp/tasks/client';
import { MCP_PATH } from '@/mocks/mcp-handlers';
import { realClock } from '@/mocks/real-world';
import { overFetch } from '@/test/over-fetch';
import { onPort } from '../on-port';
import { form, needs, says, STRING } from '../parts';
import { createFixtureServer } from '../suite/fixture-server';

const INFO = { name: 'tasks', version: '1' };
const ANSWER = { action: 'accept', content: { name: 'Ada' } } as const;

describe('the official tasks client, with our server', () => {
  async function connect() {
    const { origin, stop } = await onPort(createFixtureServer());
    const tasks = new TasksClientExtension();
    const client = new Client(INFO, {
      capabilities: { elicitation: {} },
      extensions: [tasks],
      versionNegotiation: { mode: { pin: LATEST } },
    });
    await client.connect(new StreamableHTTPClientTransport(new URL(origin + MCP_PATH)));
    onTestFinished(() => client.close().then(stop));
    async function start(name: string, args = {}): Promise<string> {
      const outcome = await tasks.callTool({ name, arguments: args });
      if (outcome.kind !== 'task') throw new Error(`${name} did not become a task.`);
      return outcome.task.taskId;
    }
    return { tasks, start };
  }

  it.each([
    ['slow_compute', { status: 'completed', result: says('Computed for 0 s.') }],
    ['failing_job', { status: 'completed', result: { isError: true } }],
    ['protocol_error_job', { status: 'failed', error: { code: -32603 } }],
  ])('follows %s to its end', async (name, end) => {
    const { tasks, start } = await connect();
    expect(await tasks.waitFor(await start(name))).toMatchObject(end);
  });

  it('answers two questions, one at a time', async () => {
    const { tasks, start } = await connect();
    const id = await start('multi_input');
    await tasks.update(id, { name: ANSWER });
    expect(await tasks.get(id)).toHaveProperty('inputRequests', { confirm: expect.anything() });
    await tasks.update(id, { confirm: { action: 'decline' } });
    expect(await tasks.waitFor(id)).toMatchObject({
      result: says({ name: ANSWER, confirm: { action: 'decline' } }),
    });
  });

  it('cancels', async () => {
    const { tasks, start } = await connect();
    const id = await start('slow_compute', { seconds: 500 });
    await tasks.cancel(id);
    expect(await tasks.get(id)).toMatchObject({ status: 'cancelled' });
  });
});

describe('our tasks client, with the official server', () => {
  type Work = (task: ReturnType<InMemoryTaskStore['handle']>) => unknown;

  async function connect(work: Work, onStatus?: TaskListener): Promise<McpClient> {
    const store = new InMemoryTaskStore();
    const tasks = new TasksExtension(store, { defaultPollIntervalMs: 50 });
    const endpoint = createMcpHandler(() => {
      const server = new McpServer(INFO, { extensions: [tasks] });
      server.registerTool('job', {}, async (ctx) => {
        const task = await tasks.create(ctx);
        void work(store.handle(task.taskId));
        return task;
      });
      return server;
    });
    const listener = getRequestListener(endpoint.fetch, { overrideGlobalObjects: false });
    const { origin, stop } = await listen(listener, 0, '127.0.0.1');
    onTestFinished(() =>
      endpoint
        .close()
        .then(stop)
        .then(() => store.close()),
    );
    return new McpClient({
      via: { http: overFetch(origin), url: '/mcp' },
      clock: realClock,
      info: INFO,
      handlers: { elicitation: () => ANSWER },
      extensions: [tasksClient(onStatus)],
    });
  }

  it('answers a question and collects the result', async () => {
    const client = await connect(async (task) =>
      task.complete(says(await task.requireInput({ who: form('Who?', needs({ name: STRING })) as never }))),
    );
    expect(await client.callTool('job')).toMatchObject(says({ who: ANSWER }));
  });

  it('throws the error of a failed task', async () => {
    const client = await connect((task) => task.fail({ code: -32603, message: 'The disk is full.' }));
    await expect(client.callTool('job')).rejects.toMatchObject({
      code: -32603,
      message: 'The disk is full.',
    });
  });

  it('cancels', async () => {
    const stop = new AbortController();
    let work: AbortSignal | undefined;
    const client = await connect(
      ({ signal }) => (work = signal),
      () => stop.abort(),
    );
    await expect(client.callTool('job', {}, { signal: stop.signal })).rejects.toMatchObject({
      kind: 'cancelled',
    });
    expect(work?.aborted).toBe(true);
  });
});
