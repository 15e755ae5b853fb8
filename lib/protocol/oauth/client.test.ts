import { expect, test } from 'vitest';
import { realClock } from '@/mocks/real-world';
import { jsonReply, type WholeResponse } from '../http';
import { OAuthClient } from './client';
import type { OAuthSetting } from './setting';

// The conformance suite covers the ordinary flows. These are the cases that it leaves out.

const MCP = 'https://mcp.example/mcp';
const AUTH = 'https://auth.example';
const RESOURCE = 'https://mcp.example/.well-known/oauth-protected-resource/mcp';
const WELL_KNOWN = '/.well-known/oauth-authorization-server';

const issuer = (name: string, more = {}) => ({
  issuer: name,
  authorization_endpoint: `${AUTH}/authorize?tenant=7`,
  token_endpoint: `${AUTH}/token`,
  registration_endpoint: `${AUTH}/register`,
  code_challenge_methods_supported: ['S256'],
  ...more,
});
const refusal = (status: number, challenge = '') => ({
  status,
  headers: { 'WWW-Authenticate': `Bearer ${challenge}` },
});
const lacks = (scope: string) => refusal(403, `error="insufficient_scope", scope="${scope}"`);
const OK = { status: 200, headers: {} };

/** `changes` replace answers, by URL. Tokens are numbered from 1. */
function setUp(changes = {}, setting: Partial<OAuthSetting> = {}) {
  const [posts, visits]: Record<string, string>[][] = [[], []];
  let count = 0;
  const answers = {
    [RESOURCE]: { resource: MCP, authorization_servers: [AUTH] },
    [AUTH + WELL_KNOWN]: issuer(AUTH),
    [`${AUTH}/register`]: (body: string) =>
      jsonReply(JSON.stringify({ ...JSON.parse(body), client_id: 'new' }), 201),
    [`${AUTH}/token`]: () =>
      jsonReply(
        JSON.stringify({
          access_token: `${++count}`,
          token_type: 'Bearer',
          id_token: 'unused',
          refresh_token: count === 1 ? 'again' : null,
        }),
      ),
    ...changes,
  };
  const client = new OAuthClient({
    clock: realClock,
    endpoint: new URL(MCP),
    name: 'Test',
    async send({ url, body }): Promise<WholeResponse> {
      if (body) posts.push({ path: url.pathname, ...Object.fromEntries(new URLSearchParams(body)) });
      const answer = answers[url.href];
      if (typeof answer === 'function') return answer(body);
      return answer ? jsonReply(JSON.stringify(answer)) : { status: 404, headers: {}, body: 'Not found' };
    },
    browser: {
      redirectUri: () => 'http://127.0.0.1:1/callback',
      async visit({ searchParams }) {
        visits.push(Object.fromEntries(searchParams));
        return new URL(`http://127.0.0.1:1/callback?code=c&state=${searchParams.get('state')}`);
      },
    },
    ...setting,
  });
  /** A request to a server that takes this token and later ones. */
  const needing = (token: number, refused = refusal(401)) =>
    client.attempt(async () => (Number(client.tokens?.access_token) >= token ? OK : refused));
  return { client, answers, posts, visits, needing };
}

test('requests that are refused together share one sign-in, and the page keeps its own query', async () => {
  const { needing, visits } = setUp();
  await Promise.all([needing(1), needing(1), needing(1)]);
  expect(visits).toMatchObject([{ tenant: '7', resource: MCP }]);
});

test('a refresh token is used again if the server does not replace it', async () => {
  const { needing, posts, visits } = setUp();
  for (const token of [1, 2, 3]) await needing(token);
  expect(posts.slice(2)).toMatchObject(Array(2).fill({ refresh_token: 'again', resource: MCP }));
  expect(visits).toHaveLength(1);
});

test('after a failed refresh the client registers again, since the server may have forgotten it', async () => {
  const { needing, posts, answers } = setUp();
  await needing(1);
  const issue = answers[`${AUTH}/token`];
  answers[`${AUTH}/token`] = (body) =>
    body.includes('refresh') ? jsonReply('{"error":"invalid_client"}', 401) : issue(body);
  await needing(2);
  expect(posts.map(({ path }) => path)).toEqual(['/register', '/token', '/token', '/register', '/token']);
});

test('a step up registers again if the registration was for fewer scopes', async () => {
  const { needing, posts, visits } = setUp();
  await needing(1, refusal(401, 'scope="read"'));
  await needing(2, lacks('write'));
  expect(visits.map(({ scope }) => scope)).toEqual(['read', 'read write']);
  expect(posts.filter(({ path }) => path === '/register')).toHaveLength(2);
});

test('a server that always wants one more scope gets three sign-ins', async () => {
  const { client, visits } = setUp();
  await expect(client.attempt(async () => lacks(`s${visits.length}`))).rejects.toMatchObject({ step: 'use' });
  expect(visits).toHaveLength(3);
});

test('a 403 that is not about scope starts no sign-in', async () => {
  const { client, posts } = setUp();
  expect([(await client.attempt(async () => refusal(403))).status, posts]).toEqual([403, []]);
});

test('a server of 2025-03-26 is its own authorization server', async () => {
  const { needing, visits } = setUp({
    [RESOURCE]: undefined,
    [`https://mcp.example${WELL_KNOWN}`]: issuer('https://mcp.example'),
  });
  await needing(1);
  expect(visits).toMatchObject([{ resource: MCP }]);
});

test('a known client’s secret goes only to its own issuer', async () => {
  const { needing, posts } = setUp(
    {},
    { known: { id: 'app', secret: 'hush', issuer: 'https://ours.example' } },
  );
  await expect(needing(1)).rejects.toMatchObject({ step: 'registration' });
  expect(posts).toEqual([]);
});

test.each<[string, RegExp, object, Partial<OAuthSetting>?]>([
  ['resource', /does not say where to sign in/, { [RESOURCE]: undefined }],
  ['resource', /lists no `authorization_servers`/, { [RESOURCE]: { resource: MCP } }],
  ['resource', /Plain http/, {}, { endpoint: new URL('http://mcp.example/mcp') }],
  ['issuer', /openid-configuration answered 404/, { [AUTH + WELL_KNOWN]: () => jsonReply('<html>') }],
  ['issuer', /must be identical/, { [AUTH + WELL_KNOWN]: issuer(`${AUTH}/`) }],
  [
    'issuer',
    /without PKCE/,
    { [AUTH + WELL_KNOWN]: issuer(AUTH, { code_challenge_methods_supported: 'S256' }) },
  ],
  [
    'registration',
    /register itself/,
    { [AUTH + WELL_KNOWN]: issuer(AUTH, { registration_endpoint: undefined }) },
  ],
  [
    'registration',
    /invalid_redirect_uri: “No”/,
    { [`${AUTH}/register`]: { error: 'invalid_redirect_uri', error_description: 'No' } },
  ],
  ['token', /answered 404/, { [`${AUTH}/token`]: undefined }],
  [
    'token',
    /cannot be sent in a header/,
    { [`${AUTH}/token`]: { access_token: 'a\nb', token_type: 'Bearer' } },
  ],
  ['use', /has just been issued/, {}],
])('a failure names the step %s, and says %s', async (step, says, changes, setting) => {
  await expect(setUp(changes, setting).needing(Infinity)).rejects.toMatchObject({
    step,
    message: expect.stringMatching(says),
    refusal: { status: 401 },
  });
});
