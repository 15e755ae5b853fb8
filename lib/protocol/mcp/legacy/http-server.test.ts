import { describe, expect, test } from 'vitest';
import { says } from '@/conformance/parts';
import { initialize, request, Rig } from '@/conformance/rig';
import { textOf } from '../../http';
import { ADDRESS_HEADER } from '../../quota';
import { MAX_SESSIONS } from './http-server';

const IDLE_MS = 60_000;
const PING = request('ping');
const SHARE = MAX_SESSIONS / 2;
const ELSEWHERE = { [ADDRESS_HEADER]: '192.0.2.1' };

describe.each(['2025-03-26', '2025-06-18', '2025-11-25'])('%s', (revision) => {
  async function begin() {
    const rig = new Rig({ sessionIdleMs: IDLE_MS });
    const session = await rig.session(revision);
    return { rig, session, ping: async () => (await rig.send('POST', session, PING)).status };
  }

  test('missing and wrong headers', async () => {
    const { rig, session } = await begin();
    const status = async (headers: object) => (await rig.send('POST', headers, PING)).status;
    expect({
      noVersion: await status(session),
      unknownVersion: await status({ ...session, 'MCP-Protocol-Version': '1999-01-01' }),
      noSession: await status({}),
      unknownSession: await status({ 'Mcp-Session-Id': 'guess' }),
      halfAnAccept: await status({ ...session, Accept: 'application/json' }),
    }).toEqual({
      noVersion: 200,
      unknownVersion: 400,
      noSession: 400,
      unknownSession: 404,
      halfAnAccept: 406,
    });
  });

  test('a notification gets 202, broken JSON 400, and a second handshake is refused', async () => {
    const { rig, session } = await begin();
    expect(await rig.send('POST', session, { jsonrpc: '2.0', method: 'notifications/x' })).toEqual({
      status: 202,
    });
    expect(await rig.send('POST', session, '{')).toMatchObject({
      status: 400,
      json: { error: { code: -32700 } },
    });
    expect((await rig.send('POST', session, initialize(revision))).json.error.code).toBe(-32600);
  });

  test('DELETE ends the session and its work', async () => {
    const { rig, session, ping } = await begin();
    await rig.open('POST', session, request('tools/call', { name: 'count', _meta: { progressToken: 1 } }));
    expect((await rig.send('DELETE', session)).status).toBe(200);
    await rig.wait(5000);
    expect([await ping(), rig.steps]).toEqual([404, [1]]);
  });

  test('a session lasts while it is used, and expires when it is idle', async () => {
    const { rig, ping } = await begin();
    const statuses = [];
    for (const share of [0.9, 0.9, 0.9, 1.1]) {
      await rig.wait(share * IDLE_MS);
      statuses.push(await ping());
    }
    expect(statuses).toEqual([200, 200, 200, 404]);
  });

  test('an open stream keeps it alive, but only until it closes', async () => {
    const { rig, session, ping } = await begin();
    const leave = new AbortController();
    textOf(await rig.open('GET', session, undefined, leave.signal)).catch(() => {});
    await rig.wait(5 * IDLE_MS);
    expect(await ping()).toBe(200);
    leave.abort();
    await rig.wait(2 * IDLE_MS);
    expect(await ping()).toBe(404);
  });

  test.each([
    ['a call', (client) => client.callTool('echo', { word: 'hi' }), says('hi')],
    [
      'setting the log level',
      (client) => client.setLogLevel('error').then(() => ({ set: true })),
      { set: true },
    ],
  ])('our client begins a new session when %s finds the old one gone', async (_name, act, outcome) => {
    const rig = new Rig({ sessionIdleMs: IDLE_MS });
    const client = rig.client([revision], { listenLate: true });
    await rig.run(client.connect());
    await rig.wait(2 * IDLE_MS);
    expect(await rig.run(act(client))).toMatchObject(outcome);
    const handshakes = rig.sent.filter(({ text }) => text.includes('"initialize"'));
    expect(handshakes.map(({ head }) => head.headers['Mcp-Session-Id'])).toEqual([undefined, undefined]);
  });

  test('our client listens in a new session when the old one is gone', async () => {
    const rig = new Rig({ sessionIdleMs: IDLE_MS });
    const client = rig.client([revision], { listenLate: true });
    await rig.run(client.connect());
    await rig.wait(2 * IDLE_MS);
    const heard: string[] = [];
    const enough = new AbortController();
    rig.clock.after(1000, () => rig.server.announce({ kind: 'tools' }));
    await rig.run(
      client.listen(
        { toolsListChanged: true },
        (method) => heard.push(method) && enough.abort(),
        enough.signal,
      ),
    );
    expect(heard).toEqual(['notifications/tools/list_changed']);
  });

  test('a call that is cut is resumed: it runs once, and each report comes once', async () => {
    const rig = new Rig();
    const reports: number[] = [];
    const onProgress = ({ progress }) => reports.push(progress) === 2 && rig.network.cut();
    const result = await rig.run(
      rig.client([revision], { listenLate: true }).callTool('count', {}, { onProgress }),
    );
    expect([result, reports, rig.steps]).toEqual([says('Counted.'), [1, 2, 3, 4, 5], [1, 2, 3, 4, 5]]);
    expect(rig.sent.filter(({ head }) => head?.headers['Last-Event-ID'])).toHaveLength(1);
  });

  test('a change made while the GET stream is cut is heard after it', async () => {
    const rig = new Rig();
    const heard: string[] = [];
    await rig.run(rig.client([revision], { onNotification: (method) => heard.push(method) }).connect());
    rig.server.announce({ kind: 'tools' });
    await rig.wait(100);
    rig.network.cut();
    await rig.wait(100);
    rig.server.announce({ kind: 'resources' });
    await rig.wait(5000);
    expect(heard).toEqual(['notifications/tools/list_changed', 'notifications/resources/list_changed']);
  });
});

describe('memory is bounded', () => {
  test(
    'a session past an address’s share takes the place of its one unused for longest',
    { tags: ['full'] },
    async () => {
      const rig = new Rig();
      const sessions = [];
      while (sessions.length < SHARE) sessions.push(await rig.session('2025-11-25'));
      await rig.send('POST', sessions[0], PING);
      await rig.session('2025-11-25');
      const statuses = [];
      for (const session of sessions.slice(0, 3))
        statuses.push((await rig.send('POST', session, PING)).status);
      expect(statuses).toEqual([200, 404, 200]);
    },
  );

  test(
    'with its share in use, an address is refused another, and other addresses are not',
    { tags: ['full'] },
    async () => {
      const rig = new Rig();
      for (let count = 0; count < SHARE; count++) await rig.open('GET', await rig.session('2025-11-25'));
      expect(await rig.send('POST', {}, initialize('2025-11-25'))).toMatchObject({
        status: 503,
        session: undefined,
      });
      expect((await rig.send('POST', ELSEWHERE, initialize('2025-11-25'))).status).toBe(200);
    },
  );

  test('a session keeps no more than 10,000 characters of capabilities', async () => {
    const greeting = initialize('2025-11-25');
    greeting.params.capabilities = { experimental: { long: { text: 'x'.repeat(10_000) } } };
    expect(await new Rig().send('POST', {}, greeting)).toMatchObject({
      session: undefined,
      json: { error: { code: -32602 } },
    });
  });

  test('subscriptions count against their address’s memory until the session ends', async () => {
    const rig = new Rig();
    const [first, second] = [await rig.session('2025-11-25'), await rig.session('2025-11-25')];
    rig.server.sessionChars.claim('').resize(100_000_000 - 10);
    const subscribe = async (session) =>
      (await rig.send('POST', session, request('resources/subscribe', { uri: 'a://1234' }))).json;
    expect([await subscribe(first), await subscribe(second)]).toMatchObject([
      { result: {} },
      { error: { code: -32602 } },
    ]);
    await rig.send('DELETE', first);
    expect(await subscribe(second)).toMatchObject({ result: {} });
  });

  test('a session has at most 1000 subscriptions', async () => {
    const rig = new Rig();
    const session = await rig.session('2025-03-26');
    const subscribe = (id: number) => request('resources/subscribe', { uri: `a://${id}` }, id);
    const { json } = await rig.send(
      'POST',
      session,
      Array.from({ length: 1000 }, (_, id) => subscribe(id)),
    );
    expect(json.filter(({ result }) => result)).toHaveLength(1000);
    expect((await rig.send('POST', session, subscribe(1000))).json.error.code).toBe(-32602);
  });
});

test.each([
  ['broken', '{"method":"initialize",', -32700],
  ['over-deep', '['.repeat(300) + ']'.repeat(300), -32600],
])('%s JSON with no session is told what is wrong with it', async (_name, body, code) => {
  expect(await new Rig().send('POST', {}, body)).toMatchObject({
    status: 400,
    session: undefined,
    json: { error: { code } },
  });
});

test('HTTP+SSE limits each address’s sessions, and a closed stream makes room', async () => {
  const rig = Rig.withSse({});
  const [first, second] = [new AbortController(), new AbortController()];
  for (const { signal } of [first, second]) await rig.open('GET', {}, undefined, signal);
  for (let count = 2; count < SHARE; count++) expect((await rig.open('GET', {})).status).toBe(200);
  expect((await rig.open('GET', {})).status).toBe(503);
  expect((await rig.open('GET', ELSEWHERE)).status).toBe(200);
  // That address has taken one from what is free, so two must close.
  second.abort();
  first.abort();
  await rig.wait(100);
  expect((await rig.open('GET', {})).status).toBe(200);
});
