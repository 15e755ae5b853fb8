import { describe, expect, test } from 'vitest';
import { says, tool } from '@/conformance/parts';
import { INFO, Rig } from '@/conformance/rig';
import { scripted } from '@/conformance/scripted';
import { sleep } from '../../clock';
import { SSE_TYPE, type Http } from '../../http';
import { REVISIONS } from '../revisions';

const IDLE_MS = 60_000;
const never = (): Promise<never> => new Promise(() => {});

describe('when a session has expired', () => {
  test('every request that was refused is sent again, in one new session', async () => {
    const rig = new Rig({ sessionIdleMs: IDLE_MS });
    let delayMs = 0;
    const http: Http = (request) => sleep(rig.clock, delayMs++).then(() => rig.http(request));
    const client = rig.client(['2025-11-25'], { listenLate: true, via: { http, url: '/api/mcp' } });
    await rig.run(client.connect());
    await rig.wait(3 * IDLE_MS);
    const words = ['a', 'b', 'c'];
    const results = await rig.run(Promise.all(words.map((word) => client.callTool('echo', { word }))));
    expect(results).toMatchObject(words.map(says));
    expect(rig.sent.filter(({ text }) => text?.includes('"method":"initialize"'))).toHaveLength(2);
  });

  test('the log level is set again', async () => {
    const rig = new Rig({ sessionIdleMs: IDLE_MS });
    rig.server.tools.add(tool('log', (_args, context) => (context.log('debug', 'Here.'), says('Logged.'))));
    const heard: unknown[] = [];
    const client = rig.client(['2025-11-25'], {
      listenLate: true,
      onNotification: (_method, { level }) => heard.push(level),
    });
    await rig.run(client.setLogLevel('debug'));
    await rig.wait(3 * IDLE_MS);
    await rig.run(client.callTool('log'));
    expect(heard).toEqual(['debug']);
  });
});

test('a server that never answers the GET can still be called', async () => {
  const rig = new Rig();
  const http: Http = (request) => (request.method === 'GET' ? never() : rig.http(request));
  const client = rig.client(['2025-11-25'], { via: { http, url: '/api/mcp' } });
  await expect(rig.run(client.listTools({ timeoutMs: 200 }))).rejects.toMatchObject({ kind: 'timeout' });
  expect(await rig.run(client.callTool('echo', { word: 'hi' }))).toMatchObject(says('hi'));
});

describe('on a stream with no endpoint event', () => {
  function begin() {
    const rig = new Rig();
    const streams: (AbortSignal | undefined)[] = [];
    const http: Http = async ({ signal }) => {
      streams.push(signal);
      return {
        status: 200,
        headers: { 'Content-Type': SSE_TYPE },
        body: { [Symbol.asyncIterator]: () => ({ next: never }) },
      };
    };
    return { rig, streams, client: rig.client(['2024-11-05'], { via: { http, url: '/sse' } }) };
  }

  test('a call obeys its signal', async () => {
    const { rig, client } = begin();
    const call = new AbortController();
    rig.clock.after(100, () => call.abort());
    await expect(rig.run(client.listTools({ signal: call.signal }))).rejects.toMatchObject({
      kind: 'cancelled',
    });
  });

  test.each(['closed', 'timeout'])('the call fails as %s, and the stream is given up', async (kind) => {
    const { rig, client, streams } = begin();
    if (kind === 'closed') rig.clock.after(100, () => void client.close());
    await expect(rig.run(client.listTools())).rejects.toMatchObject({ kind });
    expect(streams.map((signal) => signal?.aborted)).toEqual([true]);
  });
});

test.each([
  [9, false],
  [11, true],
])('in a session, a form that takes %i minutes fails: %s', async (minutes, fails) => {
  const rig = new Rig();
  const elicitation = async () => {
    await new Promise<void>((done) => rig.clock.after(minutes * 60_000, done, { background: true }));
    return { action: 'accept', content: { name: 'Ada' } };
  };
  const client = rig.client(['2025-11-25'], { handlers: { elicitation } });
  const call = client.callTool('greet', {}, { timeoutMs: Infinity });
  await rig.wait(1000);
  expect(rig.clock.busy).toBe(false);
  expect((await rig.run(call)).isError ?? false).toBe(fails);
});

test('a subscription ends when the server cancels it', async () => {
  const rig = new Rig();
  const via = scripted(({ id }) => [{ method: 'notifications/cancelled', params: { requestId: id } }]);
  const listening = rig.client(['2026-07-28'], { via }).listen({}, () => {}, new AbortController().signal);
  await expect(rig.run(listening)).resolves.toBeUndefined();
});

test.each([
  [['2027-06-01', '2025-06-18'], '2025-06-18'],
  [['2027-06-01'], -32022],
])(
  'told that only %j are supported, the client shakes hands only in one of them',
  async (supported, outcome) => {
    const rig = new Rig();
    const via = scripted(({ id, method, params }) => [
      method === 'initialize'
        ? { id, result: { ...params, serverInfo: INFO } }
        : { id, error: { code: -32022, message: 'Unsupported', data: { supported } } },
    ]);
    const connecting = rig.client(REVISIONS, { via }).connect();
    expect(
      await rig.run(
        connecting.then(
          ({ revision }) => revision,
          ({ code }) => code,
        ),
      ),
    ).toBe(outcome);
  },
);
