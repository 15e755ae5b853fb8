import { describe, expect, it } from 'vitest';
import { needs, form, says, STRING, tool } from '@/conformance/parts';
import { Rig } from '@/conformance/rig';
import { taskTools } from '@/conformance/suite/task-tools';
import { NetworkError } from '@/lib/sim/connection';
import { MCP_PATH } from '@/mocks/mcp-handlers';
import type { Http } from '../../http';
import type { ClientOptions } from '../client/link';
import { LAST_LEGACY, LATEST } from '../revisions';
import { MAX_LOST, tasksClient } from './client';
import { TasksServer } from './server';
import { TASKS, type Task } from './wire';

const TTL_MS = 600_000;
const SLOW = { seconds: 300 };

function setUp(options: (rig: Rig) => Partial<ClientOptions> = () => ({})) {
  const [onServer, seen]: [Task[], Task[]] = [[], []];
  const tasks = new TasksServer({
    epochMs: 0,
    ttlMs: TTL_MS,
    pollIntervalMs: 5000,
    onChange: (task) => onServer.push(task),
  });
  const rig = new Rig({ extensions: [tasks] });
  rig.server.tools.add(...taskTools(tasks, rig.clock));
  const client = rig.client([LATEST], {
    extensions: [tasksClient((task) => seen.push(task))],
    ...options(rig),
  });
  const polls = (): number => rig.sent.filter(({ text }) => text.includes('"tasks/get"')).length;
  return { rig, tasks, client, onServer, seen, polls };
}

describe('a call that becomes a task', () => {
  it('outlasts the timeout of a request, and is polled as often as the server suggests', async () => {
    const { rig, client, polls } = setUp();
    expect(await rig.run(client.callTool('slow_compute', SLOW))).toMatchObject(says('Computed for 300 s.'));
    expect(polls()).toBe(60);
  });

  it('ends as a plain call would: with isError, or by throwing', async () => {
    const { rig, client, seen } = setUp();
    expect(await rig.run(client.callTool('failing_job'))).toMatchObject({ isError: true });
    expect(seen.at(-1)?.status).toBe('completed');
    await expect(rig.run(client.callTool('protocol_error_job'))).rejects.toMatchObject({ code: -32603 });
    expect(seen.at(-1)?.status).toBe('failed');
  });

  it('gives a question that is asked twice a new key', async () => {
    const elicitation = () => ({ action: 'accept', content: { name: 'Ada' } });
    const { rig, tasks, client, seen } = setUp(() => ({ handlers: { elicitation } }));
    rig.server.tools.add(
      tool('twice', async (_args, context) => {
        const task = tasks.start(context);
        const ask = () => task.ask({ who: form('Who?', needs({ name: STRING })) });
        return says([await ask(), await ask()].map(({ who }) => who.content));
      }),
    );
    expect(await rig.run(client.callTool('twice'))).toMatchObject(says([{ name: 'Ada' }, { name: 'Ada' }]));
    expect(seen.flatMap(({ inputRequests = {} }) => Object.keys(inputRequests))).toContain('who-2');
  });

  it('is cancelled with tasks/cancel', async () => {
    const { rig, client, onServer } = setUp();
    const stop = new AbortController();
    rig.clock.after(7000, () => stop.abort());
    const call = client.callTool('slow_compute', SLOW, { signal: stop.signal });
    await expect(rig.run(call)).rejects.toMatchObject({ kind: 'cancelled' });
    expect(onServer.at(-1)?.status).toBe('cancelled');
  });

  it('is no longer polled once the client is closed', async () => {
    const { rig, client, polls } = setUp();
    rig.clock.after(7000, () => void client.close());
    await expect(rig.run(client.callTool('slow_compute', SLOW))).rejects.toMatchObject({ kind: 'closed' });
    await rig.wait(60_000);
    expect(polls()).toBe(1);
  });

  it.each([
    [MAX_LOST - 1, 'Computed'],
    [MAX_LOST, 'offline'],
  ])('with %i polls lost in a row, ends with “%s”', async (count, outcome) => {
    let lost = 0;
    const { rig, client } = setUp((rig) => {
      const http: Http = (request) =>
        request.body?.includes('tasks/get') && lost++ < count
          ? Promise.reject(new NetworkError('offline'))
          : rig.http(request);
      return { via: { http, url: MCP_PATH } };
    });
    expect(await rig.run(client.callTool('slow_compute').then(JSON.stringify, String))).toContain(outcome);
  });

  it('is stopped and forgotten when its time is up', async () => {
    const { rig, client, onServer } = setUp();
    await expect(rig.run(client.callTool('slow_compute', { seconds: 9999 }))).rejects.toThrow(
      'Task not found',
    );
    expect(onServer.at(-1)).toMatchObject({
      status: 'failed',
      lastUpdatedAt: expect.stringContaining('00:10:00'),
    });
  });

  it('is announced to a subscriber that declares the extension', async () => {
    const { rig, client, seen } = setUp();
    const call = client.callTool('slow_compute', { seconds: 3 });
    await rig.wait(1000);
    const filter = { taskIds: [seen[0]?.taskId, 'unknown'] } as never;
    const heard: unknown[] = [];
    const { signal } = new AbortController();
    void client.listen(filter, (_method, params) => heard.push(params), signal);
    await expect(rig.run(rig.client([LATEST]).listen(filter, () => {}, signal))).rejects.toMatchObject({
      code: -32021,
    });
    await rig.run(call);
    expect(heard).toMatchObject([{ notifications: { taskIds: [seen[0]?.taskId] } }, { status: 'completed' }]);
  });
});

it.each([
  ['lacks the extension', LATEST, undefined],
  ['declares it in an older revision', LAST_LEGACY, [{ id: TASKS.id }]],
])('a client that %s gets a plain result', async (_what, revision, extensions) => {
  const { rig, onServer } = setUp();
  const result = await rig.run(
    rig.client([revision], { extensions }).callTool('slow_compute', { seconds: 1 }),
  );
  expect([result, onServer]).toMatchObject([says('Computed for 1 s.'), []]);
});
