import { Response } from 'undici';
import { expect, test } from 'vitest';
import { objectionToHost } from './addresses';
import { Deadline } from './deadline';
import { tappedHttp } from './http';
import { Network } from './network';
import { checkSignIn } from '../probe/sign-in';
import { Tap } from './tap';

// Nothing here looks a name up or opens a connection: both are stand-ins.

const PUBLIC = '203.0.113.7';
const HOSTS: Record<string, string[]> = {
  'mcp.example': [PUBLIC],
  'auth.example': [PUBLIC],
  'inside.example': [PUBLIC, '10.0.0.5'],
  localhost: ['127.0.0.1'],
};

function standIn(answer: (url: URL) => Response = () => new Response(null, { status: 404 })) {
  const [fetched, lookedUp]: string[][] = [[], []];
  const network = new Network(
    async (name) => (lookedUp.push(name), HOSTS[name] ?? [name]).map((address) => ({ address, family: 0 })),
    async (url) => (fetched.push(String(url)), answer(url as URL)),
  );
  return { network, fetched, lookedUp };
}

const signInFrom = (network: Network, endpoint: string, named: string) =>
  checkSignIn(network, new Deadline(30_000), new URL(endpoint), {
    status: 401,
    headers: { 'WWW-Authenticate': `Bearer resource_metadata="${named}"` },
  });

test.each([
  [PUBLIC, '2001:db8::1', true],
  [PUBLIC, '172.32.0.1', true],
  [PUBLIC, '172.31.0.1', false],
  [PUBLIC, '100.64.0.1', false],
  [PUBLIC, 'fd12::1', false],
  [PUBLIC, '0.0.0.0', false],
  [PUBLIC, '::', false],
  [PUBLIC, '::1', false],
  [PUBLIC, '::ffff:7f00:1', false],
  [PUBLIC, '64:ff9b::a00:1', false],
  ['10.0.0.1', '192.168.0.1', true],
  ['10.0.0.1', '127.0.0.1', false],
  ['127.0.0.1', '::1', true],
  ['127.0.0.1', '10.0.0.1', true],
  ['127.0.0.1', '169.254.1.1', false],
  ['127.0.0.1', 'fe80::1', false],
])('a server at %s may name %s: %s', (from, to, allowed) => {
  expect(objectionToHost([from], [to]) === undefined).toBe(allowed);
});

test.each([
  ['http://169.254.1.1/m', /link-local/],
  ['http://2130706433/m', /on this computer/],
  ['http://[::ffff:10.0.0.1]/m', /private network/],
  ['https://inside.example/m', /private network/],
  ['file:///m', /not an http or https address/],
  ['https://jo:pw@mcp.example/m', /user name/],
])('metadata at %s is refused before any request', async (named, says) => {
  const { network, fetched } = standIn();
  const { findings } = await signInFrom(network, 'https://mcp.example/mcp', named);
  expect([fetched, findings]).toMatchObject([[], [{ message: expect.stringMatching(says) }]]);
});

test('an authorization server on a private network is refused too', async () => {
  const metadata = { resource: 'https://mcp.example', authorization_servers: ['https://inside.example'] };
  const { network, fetched } = standIn(() => Response.json(metadata));
  const { signIn } = await signInFrom(network, 'https://mcp.example/mcp', 'https://mcp.example/m');
  expect(fetched).toEqual(['https://mcp.example/m']);
  expect(signIn.steps.at(-1).outcome).toMatch(/did not fetch.*private network/);
});

test('a public host that a local server names cannot redirect back, and its name is looked up once', async () => {
  const { network, fetched, lookedUp } = standIn(() => Response.redirect('http://localhost:9/m', 302));
  await signInFrom(network, 'http://localhost:8/mcp', 'https://auth.example/m');
  expect([fetched, lookedUp]).toEqual([['https://auth.example/m'], ['localhost', 'auth.example']]);
});

test.each([
  ['a redirect to a private address', '/mcp', 1],
  ['an endpoint that would change the host’s name', '.other.example/', 0],
])('an MCP request does not follow %s', async (_, url, requests) => {
  const { network, fetched } = standIn(() => Response.redirect('http://10.0.0.1/mcp', 307));
  const http = tappedHttp(network, 'https://mcp.example', {}, new Tap(new AbortController()));
  await expect(http({ method: 'POST', url, headers: {} })).rejects.toThrow(/private network|endpoint event/);
  expect(fetched).toHaveLength(requests);
});
