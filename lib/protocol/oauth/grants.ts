import * as oauth from 'oauth4webapi';
import { secureUrl, type Issuer, type Resource } from './discovery';
import type { Identity } from './identity';
import { shown, stringsIn } from './metadata';
import { postOptions } from './post';
import type { Browser, OAuthSetting, Tokens } from './setting';
import { during } from './during';
import { Problem } from './sign-in-error';

// The three ways to get a token.

export interface Parties {
  setting: OAuthSetting;
  resource: Resource;
  identity: Identity;
}

/** Checks what the browser flow needs, so that no client is registered for a sign-in that cannot work. */
export function authorizationEndpoint({ metadata }: Issuer): URL {
  if (!stringsIn(metadata.code_challenge_methods_supported).includes('S256'))
    throw new Problem(
      '`code_challenge_methods_supported` does not list "S256", and a client must not sign in without PKCE.',
    );
  secureUrl(metadata.token_endpoint, '`token_endpoint`');
  return secureUrl(metadata.authorization_endpoint, '`authorization_endpoint`');
}

function tokenOptions({ setting, resource }: Parties): oauth.TokenEndpointRequestOptions {
  return {
    ...postOptions(setting, resource.issuer, 'token_endpoint'),
    additionalParameters: { resource: resource.id },
  };
}

async function readTokens({ setting, resource, identity }: Parties, response: Response): Promise<Tokens> {
  const tokens = await setting.clock.track(
    oauth.processGenericTokenEndpointResponse(resource.issuer.metadata, identity.client, response),
  );
  for (const secret of [tokens.access_token, tokens.refresh_token]) if (secret) setting.onSecret?.(secret);
  if (tokens.token_type !== 'bearer')
    throw new Problem(`The token’s type is ${tokens.token_type}, and not Bearer.`);
  if (!/^[!-~]+$/.test(tokens.access_token))
    throw new Problem('The access token has characters that cannot be sent in a header.');
  return tokens;
}

/** It comes before any other reading of the answer, since even an error may be from another server (RFC 9207). */
function checkIss({ metadata }: Issuer, { searchParams }: URL): void {
  const iss = searchParams.get('iss') ?? undefined;
  if (iss === undefined ? metadata.authorization_response_iss_parameter_supported : iss !== metadata.issuer)
    throw new Problem(
      `In the browser’s answer, \`iss\` is ${shown(iss)}, but it must be ${shown(metadata.issuer)}. The answer may be from another server, so it was not used.`,
      'wrong_issuer',
    );
}

/** The authorization code grant, with PKCE. */
export async function askUser(parties: Parties, browser: Browser, scopes: string[]): Promise<Tokens> {
  const { setting, resource, identity } = parties;
  const {
    clock,
    newState = oauth.generateRandomState,
    newVerifier = oauth.generateRandomCodeVerifier,
  } = setting;
  const { issuer } = resource;
  const { client, authenticate } = identity;
  const verifier = newVerifier();

  const { answer, redirectUri } = await during('authorization', async () => {
    const redirectUri = await browser.redirectUri();
    const challenge = await clock.track(oauth.calculatePKCECodeChallenge(verifier));
    setting.onPkce?.(verifier, challenge);
    const state = newState();
    const url = authorizationEndpoint(issuer);
    const query = {
      response_type: 'code',
      client_id: client.client_id,
      code_challenge: challenge,
      code_challenge_method: 'S256',
      resource: resource.id,
      scope: scopes.join(' '),
      // OpenID Connect ignores `offline_access` without this.
      prompt: scopes.includes('offline_access') ? 'consent' : '',
      state,
      redirect_uri: redirectUri,
    };
    for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
    const back = await browser.visit(url, issuer.url);
    if (!back) throw new Problem('The browser did not come back with an answer.', 'no_answer');
    checkIss(issuer, back);
    return { answer: oauth.validateAuthResponse(issuer.metadata, client, back, state), redirectUri };
  });

  for (const secret of [answer.get('code'), verifier]) if (secret) setting.onSecret?.(secret);
  const response = await oauth.authorizationCodeGrantRequest(
    issuer.metadata,
    client,
    authenticate,
    answer,
    redirectUri,
    verifier,
    tokenOptions(parties),
  );
  return readTokens(parties, response);
}

/** The client credentials grant, which involves no user. */
export async function askAsClient(parties: Parties, scopes: string[]): Promise<Tokens> {
  const { client, authenticate } = parties.identity;
  const response = await oauth.clientCredentialsGrantRequest(
    parties.resource.issuer.metadata,
    client,
    authenticate,
    scopes.length > 0 ? { scope: scopes.join(' ') } : {},
    tokenOptions(parties),
  );
  return readTokens(parties, response);
}

export async function refresh(parties: Parties, token: string): Promise<Tokens> {
  const { client, authenticate } = parties.identity;
  const { metadata } = parties.resource.issuer;
  const response = await oauth.refreshTokenGrantRequest(
    metadata,
    client,
    authenticate,
    token,
    tokenOptions(parties),
  );
  // A server that does not rotate refresh tokens sends no new one.
  return { refresh_token: token, ...(await readTokens(parties, response)) };
}
