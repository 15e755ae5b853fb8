import { createHash, createPublicKey, verify } from 'node:crypto';
import { decodeJwt } from 'jose';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { makePoster } from '@/lib/sim/poster';
import { play } from '@/test/play';
import { answering } from '@/test/inputs';
import { loadDemo } from '../registry';
import { DEMO_KEYS } from './demo-key';
import { DOCUMENT_URL } from './hosts';

const oauth = await loadDemo('oauth');

describe.each(oauth.revisions)('in %s', (revision) => {
  /** Each HTTP exchange of a run, in the order asked. */
  async function run(options: Parameters<typeof play>[1]) {
    const played = await play(oauth, { revision, ...options });
    const { messages } = played.history;
    const all = messages
      .filter(({ part }) => part === 'request')
      .map(({ from, to, head, text, exchange }) => {
        const [path, query] = head.url.split('?');
        const replies = messages.filter((other) => other.exchange === exchange && other.to === from);
        const body = replies.map((reply) => reply.text).join('');
        return {
          from,
          to,
          path,
          sent: head.headers,
          params: Object.fromEntries(new URLSearchParams(query ?? text)),
          ...replies[0].head,
          body,
          json: body.startsWith('{') ? JSON.parse(body) : undefined,
        };
      });
    return { ...played, all, at: (path: string) => all.filter((exchange) => exchange.path === path) };
  }

  test('each reply leads to the next, from the 401 to a result', async () => {
    const { all, at } = await run({ story: 'flow' });
    expect(all.slice(0, 8).map(({ path, status }) => `${path} ${status}`)).toEqual([
      '/mcp 401',
      '/.well-known/oauth-protected-resource/mcp 200',
      '/.well-known/oauth-authorization-server 200',
      '/authorize 200',
      '/consent 303',
      '/callback 200',
      '/token 200',
      '/mcp 200',
    ]);
    expect(all[0].headers['WWW-Authenticate']).toContain(
      `resource_metadata="https://files.example${all[1].path}"`,
    );
    expect(all[1].json.authorization_servers).toEqual([all[2].json.issuer]);
    expect(at('/callback')[0].params).toMatchObject({ iss: all[2].json.issuer, state: all[3].params.state });
    expect(
      new Set(
        at('/mcp')
          .slice(1)
          .map(({ sent }) => sent.Authorization),
      ),
    ).toEqual(new Set([`Bearer ${at('/token')[0].json.access_token}`]));
    expect(all.at(-1).body).toContain('Tidepool');
  });

  test('the challenge is the SHA-256 of a verifier that the browser never sees', async () => {
    const { at, history } = await run({ story: 'pkce' });
    const { code_verifier: verifier } = at('/token')[0].params;
    expect(at('/authorize')[0].params.code_challenge).toBe(
      createHash('sha256').update(verifier).digest('base64url'),
    );
    expect(
      JSON.stringify(history.messages.filter(({ from, to }) => [from, to].includes('browser'))),
    ).not.toContain(verifier);
  });

  test('the token is really signed, names the resource that was asked for, and is shown decoded', async () => {
    const { at, marks } = await run({ story: 'flow' });
    const [{ json, params }] = at('/token');
    const [head, claims, signature] = json.access_token.split('.');
    const key = createPublicKey({ key: DEMO_KEYS.publicKey, format: 'jwk' });
    expect(verify('sha256', Buffer.from(`${head}.${claims}`), key, Buffer.from(signature, 'base64url'))).toBe(
      true,
    );
    const resource = 'https://files.example/mcp';
    expect([at('/authorize')[0].params.resource, params.resource, decodeJwt(json.access_token).aud]).toEqual(
      Array(3).fill(resource),
    );
    expect(marks('token')).toMatchObject([{ aud: resource, signature }]);
  });

  test.each([
    ['known', [], 'sample-app'],
    ['document', ['auth /client.json'], DOCUMENT_URL],
    ['dynamic', ['client /register'], undefined],
  ])('a %s client gets in', async (registration, extra, id) => {
    const { all, at } = await run({ story: 'registration', knobs: { registration } });
    expect(
      all.filter(({ path }) => /register|client/.test(path)).map(({ from, path }) => `${from} ${path}`),
    ).toEqual(extra);
    expect(decodeJwt(at('/token')[0].json.access_token).client_id).toBe(
      id ?? at('/register')[0].json.client_id,
    );
  });

  test('without consent there is no code and no token', async () => {
    const { at } = await run({
      inputs: [
        [0, 'read'],
        [1000, 'answer', answering('decline')],
      ],
    });
    expect(at('/callback')[0].params).toEqual({
      error: 'access_denied',
      state: expect.any(String),
      iss: 'https://auth.example',
    });
    expect(at('/token')).toEqual([]);
  });

  test('pressing Deny gives the app no token, and the app says so', async () => {
    const { at, marks } = await run({ story: 'denied' });
    expect(at('/token')).toEqual([]);
    expect(marks('chat').at(-1).text).toBe('The app didn’t get access.');
  });

  test('the thief’s guess hashes to something else, and the app’s secret to the challenge', async () => {
    const [{ challenge }, thief, app] = (await run({ story: 'stolen' })).marks('pkce');
    expect([thief.hash === challenge, app.hash === challenge]).toEqual([false, true]);
  });

  test.each([
    ['audience', 'aud'],
    ['scope', 'scope'],
    ['expiry', 'exp'],
  ])('the refusal in the %s story names the claim %s', async (story, claim) => {
    expect((await run({ story })).marks('refused')[0]).toMatchObject({ claim });
  });

  test('a code from the wrong issuer is sent nowhere', async () => {
    const { at, marks } = await run({
      inputs: [
        [0, 'issuer'],
        [2000, 'answer', answering('accept')],
      ],
    });
    expect(at('/callback')[0].params).toHaveProperty('code');
    expect(at('/token')).toEqual([]);
    expect(marks('refused', 'client')).toEqual([{ why: expect.stringContaining('wrong iss') }]);
  });

  test.each([
    ['on', ['thief invalid_grant', 'client token'], false],
    ['off', ['thief token', 'client invalid_grant'], true],
  ])('a stolen code, with the PKCE check %s', async (pkce, outcomes, robbed) => {
    const { all, at } = await run({ story: 'stolen', knobs: { pkce } });
    expect(new Set(at('/token').map(({ params }) => params.code)).size).toBe(1);
    expect(at('/token').map(({ from, json }) => `${from} ${json.error ?? 'token'}`)).toEqual(outcomes);
    expect(all.some(({ from, body }) => from === 'thief' && body.includes('Tidepool'))).toBe(robbed);
  });

  test('a token for another audience is refused, and gets through without the check', async () => {
    const atPayroll = async (audience: string) =>
      (await run({ story: 'audience', knobs: { audience } })).all.filter(({ to }) => to === 'payroll');
    expect(await atPayroll('on')).toMatchObject([
      { status: 401, headers: { 'WWW-Authenticate': expect.stringContaining('for another server') } },
    ]);
    expect((await atPayroll('off')).at(-1).body).toContain('role,pay');
  });

  test.each([
    ['editor', 'files:read files:write', 200],
    ['viewer', 'files:read', 403],
  ])('too little scope gives 403, and one step up as %s', async (role, granted, status) => {
    const { at } = await run({ story: 'scope', knobs: { role } });
    expect(at('/mcp').map((exchange) => exchange.status)).toEqual([403, status]);
    expect(at('/mcp')[0].headers['WWW-Authenticate']).toContain('error="insufficient_scope"');
    expect(at('/authorize').map(({ params }) => params.scope)).toEqual(['files:read files:write']);
    expect(decodeJwt(at('/token')[0].json.access_token)).toMatchObject({ scope: granted, roles: [role] });
  });

  test('an expired token is refreshed without asking, and a replay ends the grant', async () => {
    const { all, at } = await run({ story: 'expiry', inputs: [[9000, 'wait']] });
    expect(all.map(({ from, path, status }) => `${from} ${path} ${status}`)).toEqual([
      'client /mcp 401',
      'client /token 200',
      'client /mcp 200',
      'thief /token 400',
      'client /mcp 401',
      'client /token 400',
      'client /.well-known/oauth-protected-resource/mcp 200',
      'browser /authorize 200',
    ]);
    const [first, replay, second] = at('/token');
    expect(first.json.refresh_token).not.toBe(first.params.refresh_token);
    expect(replay.params.refresh_token).toBe(first.params.refresh_token);
    expect(second.params.refresh_token).toBe(first.json.refresh_token);
  });
});

test('the prediction is answered by the run', async () => {
  const answer = async (pkce: string) => {
    const { check } = await makePoster(oauth, { story: 'stolen', knobs: { pkce } });
    return check.options[check.answer];
  };
  expect([await answer('on'), await answer('off')]).toEqual(['The app', 'The thief, who came first']);
});

test('where there is no Web Crypto, it says so', async () => {
  vi.stubGlobal('crypto', {});
  onTestFinished(() => void vi.unstubAllGlobals());
  await expect(play(oauth)).rejects.toThrow(/HTTPS or localhost/);
});
