import { generateKeyPairSync } from 'node:crypto';
import { jwtVerify } from 'jose';
import { Response } from 'undici';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { textOf, type Http } from '@/lib/protocol/http';
import { realClock } from '@/mocks/real-world';
import { openWire } from '../connect';
import { Network } from '../network';
import { targetOf } from '../target';
import { withSignIn } from './flags';
import { Loopback } from './loopback';
import { openBrowser } from './open-browser';

// The network and the browser are stand-ins. The only connections are to our own loopback listener.

vi.mock('./open-browser');

const MCP = 'https://mcp.example/mcp';
const AUTH = 'https://auth.example';
const TOKEN = 'tide/pool-access-token';
const SECRET = 'the-client-secret';
const AS_CLIENT = { 'client-credentials': true, 'client-id': 'robot', issuer: AUTH };
const HOSTS = {
  'mcp.example': '203.0.113.7',
  'auth.example': '203.0.113.8',
  'other.example': '203.0.113.9',
  'inside.example': '10.0.0.5',
};

const json = (body: object, status = 200) => new Response(JSON.stringify(body), { status });
const redirect = (location: string) => () => new Response(null, { status: 307, headers: { location } });

beforeEach(() => {
  vi.mocked(openBrowser).mockReset();
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  return () => stderr.mockRestore();
});

interface Setup {
  flags?: object;
  env?: object;
  metadata?: object;
  /** By URL. The MCP server's is for a request with the token. */
  answers?: Record<string, () => Response | Promise<Response>>;
  timeoutMs?: number;
}

async function wireTo({
  flags = AS_CLIENT,
  env = { WIREWALK_CLIENT_SECRET: SECRET },
  metadata,
  answers,
  timeoutMs = 30_000,
}: Setup) {
  const all = {
    [MCP]: () => json({}),
    'https://mcp.example/.well-known/oauth-protected-resource/mcp': () =>
      json({ resource: MCP, authorization_servers: [AUTH] }),
    [`${AUTH}/.well-known/oauth-authorization-server`]: () =>
      json({
        issuer: AUTH,
        authorization_endpoint: `${AUTH}/authorize`,
        token_endpoint: `${AUTH}/token`,
        code_challenge_methods_supported: ['S256'],
        ...metadata,
      }),
    [`${AUTH}/token`]: () => json({ access_token: TOKEN, token_type: 'Bearer' }),
    ...answers,
  };
  const sent = [];
  const network = new Network(
    async (name) => [{ address: HOSTS[name] ?? name, family: 0 }],
    async (url, init) => {
      sent.push({ url: String(url), ...init });
      if (String(url) === MCP && !init.headers['authorization']) return new Response(null, { status: 401 });
      return all[String(url)]?.() ?? new Response(null, { status: 404 });
    },
  );
  const target = withSignIn(targetOf([MCP], [], ['X-Tenant: acme']), flags, env as NodeJS.ProcessEnv);
  const wire = await openWire(target, { timeoutMs, network });
  onTestFinished(() => wire.deadline.lift());
  const { http } = wire.via as { http: Http };
  return {
    ...wire,
    sent,
    post: async () => textOf(await http({ method: 'POST', url: '/mcp', headers: {} })),
  };
}

test('the token and the user’s headers go only to the MCP server, and the secret only to the token endpoint', async () => {
  const { post, sent, tap } = await wireTo({});
  await post();
  const sentWith = (text: string) =>
    sent.filter((request) => JSON.stringify(request).includes(text)).map(({ url }) => url);
  expect([sentWith(TOKEN), sentWith('acme'), sentWith(btoa(`robot:${SECRET}`))]).toEqual([
    [MCP],
    [MCP, MCP],
    [`${AUTH}/token`],
  ]);
  expect(JSON.stringify(tap.entries)).not.toMatch(/authorization/i);
});

test.each<[string, Setup, RegExp]>([
  [
    'the MCP server',
    { answers: { [MCP]: redirect(`https://other.example/${TOKEN}`) } },
    /\[hidden\], which is on another origin/,
  ],
  [
    'the token endpoint',
    { answers: { [`${AUTH}/token`]: redirect('https://other.example/') } },
    /getting a token.*not safe to follow/,
  ],
])('a redirect from %s takes nothing to another host', async (_, setup, says) => {
  const { post, sent } = await wireTo(setup);
  await expect(post()).rejects.toThrow(says);
  expect(sent.map(({ url }) => url).join()).not.toContain('other.example');
});

test.each([
  [{ authorization_endpoint: 'file:///etc/hosts' }, /must be an https URL/],
  [{ authorization_endpoint: 'javascript:alert(1)' }, /must be an https URL/],
  [{ authorization_endpoint: 'http://auth.example/authorize' }, /must be an https URL/],
  [{ authorization_endpoint: 'https://inside.example/admin' }, /did not open.*private network/],
  [{ authorization_endpoint: 'http://127.0.0.1/admin' }, /did not open.*on this computer/],
])('a public server cannot open %j', async (metadata, says) => {
  const { post } = await wireTo({ flags: { 'sign-in': true, 'client-id': 'app' }, env: {}, metadata });
  await expect(post()).rejects.toThrow(says);
  expect(openBrowser).not.toHaveBeenCalled();
});

test.each<[Setup, RegExp]>([
  [{ metadata: { token_endpoint: 'https://inside.example/token' } }, /getting a token.*private network/],
  [
    { flags: { 'sign-in': true }, metadata: { registration_endpoint: 'https://inside.example/r' } },
    /client id.*private network/,
  ],
])('a public server cannot send a request to a private address: %j', async (setup, says) => {
  const { post, sent } = await wireTo(setup);
  await expect(post()).rejects.toThrow(says);
  expect(sent.map(({ url }) => url).join()).not.toContain('inside.example');
});

test('a token that the server repeats is hidden, even escaped or split between chunks', async () => {
  const chunks = [`data: ${TOKEN.slice(0, 9)}`, `${TOKEN.slice(9)} ${TOKEN.replace('/', '\\/')}\n\n`];
  const headers = { 'Content-Type': 'text/event-stream', 'X-Seen': TOKEN };
  async function* body() {
    for (const chunk of chunks) yield Buffer.from(chunk);
  }
  const { post, tap } = await wireTo({ answers: { [MCP]: () => new Response(body(), { headers }) } });
  expect(await post()).toBe('data: [hidden] [hidden]\n\n');
  expect(JSON.stringify(tap.entries)).not.toContain('tide');
});

test('an error does not repeat the client’s secret', async () => {
  const refuse = () => json({ error: 'invalid_client', error_description: `${SECRET} is wrong` }, 401);
  const { post } = await wireTo({ answers: { [`${AUTH}/token`]: refuse } });
  await expect(post()).rejects.toThrow(
    /getting a token.*invalid_client: “\[hidden\] is wrong” Check --client-id/,
  );
});

test('a private key signs the client’s assertion', async () => {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const { post, sent } = await wireTo({
    env: { WIREWALK_CLIENT_KEY: privateKey.export({ type: 'sec1', format: 'pem' }) },
  });
  await post();
  const assertion = new URLSearchParams(sent.at(-2).body).get('client_assertion');
  expect((await jwtVerify(assertion, publicKey)).payload).toMatchObject({ sub: 'robot', aud: AUTH });
});

test('the time that a sign-in takes does not count against the server', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const slowly = () => (vi.advanceTimersByTime(120_000), json({ access_token: TOKEN, token_type: 'Bearer' }));
  const { post, deadline } = await wireTo({ answers: { [`${AUTH}/token`]: slowly } });
  vi.advanceTimersByTime(10_000);
  await post();
  vi.advanceTimersByTime(19_000);
  expect(deadline.stop.signal.aborted).toBe(false);
  vi.advanceTimersByTime(2000);
  expect(deadline.stop.signal.aborted).toBe(true);
});

test('the browser is started on our own address, and only an answer with our state ends the wait', async () => {
  const loopback = new Loopback(0, realClock);
  const callback = await loopback.redirectUri();
  const page = new URL(`${AUTH}/$(reboot)?state=ours`);
  let start = '';
  const back = loopback.visit(page, (address) => (start = address));
  expect(start).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/start\/[\w-]+$/);
  expect((await fetch(start, { redirect: 'manual' })).headers.get('Location')).toBe(page.href);
  expect((await fetch(`${callback}?code=forged&state=theirs`)).status).toBe(400);
  await fetch(`${callback}?code=real&state=ours`);
  expect((await back).searchParams.get('code')).toBe('real');
});

test.each<[object, object, RegExp]>([
  [{ scope: 'read' }, {}, /--scope needs --sign-in/],
  [AS_CLIENT, {}, /needs --client-id, and WIREWALK_CLIENT_SECRET/],
  [{ 'sign-in': true, 'client-id': 'app' }, { WIREWALK_CLIENT_SECRET: SECRET }, /give --issuer too/],
  [AS_CLIENT, { WIREWALK_CLIENT_KEY: 'not a key' }, /must hold an RSA/],
  [{ 'sign-in': true, 'redirect-port': 'x' }, {}, /must be a number/],
])('the flags %j are refused', async (flags, env, says) => {
  await expect(wireTo({ flags, env })).rejects.toThrow(says);
});
