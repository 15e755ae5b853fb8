import { calculatePKCECodeChallenge } from 'oauth4webapi';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import { Expiring } from './expiring';
import { scopesIn } from '@/lib/protocol/oauth/challenge';
import { LIMITS, type AuthorizationSetting } from './setting';
import { signToken } from './tokens';
import { canonical, OAuthError, required } from './wire';

/** What a user has allowed one client to do at one server. */
export interface Grant {
  issuer: string;
  clientId: string;
  redirectUri: string;
  challenge: string;
  resource: string;
  scopes: string[];
  role: string;
}

const invalidGrant = (why: string): OAuthError => new OAuthError('invalid_grant', why);

/** Turns consent into a code, a code into tokens, and a refresh token into the next. */
export class Grants {
  /** A code that has been used keeps the id of the grant that it began. */
  readonly #codes: Expiring<{ grant: Grant; usedFor?: string }>;
  /** A refresh token is `id.secret`, and only the newest secret counts. */
  readonly #live: Expiring<{ grant: Grant; secret: string }>;

  constructor(private readonly setting: AuthorizationSetting) {
    this.#codes = new Expiring(setting.clock, LIMITS.codes);
    this.#live = new Expiring(setting.clock, LIMITS.grants);
  }

  newCode(grant: Grant, address: string): string {
    const code = this.setting.newSecret();
    this.#codes.set(code, { grant }, address);
    return code;
  }

  async exchange(params: Map<string, string>, address: string): Promise<JsonObject> {
    const type = required(params, 'grant_type');
    if (type === 'authorization_code') return this.#redeem(params, address);
    if (type === 'refresh_token') return this.#refresh(params);
    throw new OAuthError('unsupported_grant_type', 'Use authorization_code or refresh_token.');
  }

  async #redeem(params: Map<string, string>, address: string): Promise<JsonObject> {
    const { clock, newSecret, skipPkce } = this.setting;
    const verifier = required(params, 'code_verifier');
    if (!/^[\w.~-]{43,128}$/.test(verifier))
      throw new OAuthError('invalid_request', 'code_verifier must be 43 to 128 letters, digits or -._~');
    const hash = await clock.track(calculatePKCECodeChallenge(verifier));
    this.setting.onVerifier?.(hash);
    const code = this.#codes.get(required(params, 'code'));
    if (!code) throw invalidGrant('The code is unknown or has expired.');
    const { grant } = code;
    checkRequest(grant, params);
    // A wrong verifier does not use the code up, or a thief could lock its owner out.
    if (hash !== grant.challenge && !skipPkce) throw invalidGrant('The verifier does not match.');
    if (code.usedFor) {
      this.#live.delete(code.usedFor);
      throw invalidGrant('The code has been used.');
    }
    code.usedFor = newSecret();
    const secret = newSecret();
    this.#live.set(code.usedFor, { grant, secret }, address);
    return this.#issue(grant, `${code.usedFor}.${secret}`);
  }

  #refresh(params: Map<string, string>): Promise<JsonObject> {
    const token = required(params, 'refresh_token');
    const [id = ''] = token.split('.');
    const live = this.#live.get(id);
    if (!live) throw invalidGrant('This sign-in is no longer valid.');
    checkRequest(live.grant, params);
    if (token !== `${id}.${live.secret}`) {
      // Two parties hold this grant, and there is no telling which is the thief.
      this.#live.delete(id);
      throw invalidGrant('This token was already used.');
    }
    const scopes = params.has('scope') ? scopesIn(params.get('scope')) : live.grant.scopes;
    if (!scopes.every((scope) => live.grant.scopes.includes(scope)))
      throw new OAuthError('invalid_scope', 'A refresh cannot add a scope.');
    live.secret = this.setting.newSecret();
    return this.#issue({ ...live.grant, scopes }, `${id}.${live.secret}`);
  }

  async #issue({ issuer, clientId, resource, scopes, role }: Grant, refresh: string): Promise<JsonObject> {
    const { now, newSecret, accessSeconds } = this.setting;
    const scope = scopes.join(' ');
    const iat = now();
    return {
      access_token: await signToken(this.setting, {
        iss: issuer,
        aud: resource,
        sub: `sample-${role}`,
        roles: [role],
        client_id: clientId,
        scope,
        iat,
        exp: iat + accessSeconds,
        jti: newSecret(),
      }),
      token_type: 'Bearer',
      expires_in: accessSeconds,
      scope,
      refresh_token: refresh,
    };
  }
}

/** A token request may leave out the redirect URI and the resource, but may not change them. */
function checkRequest({ clientId, redirectUri, resource }: Grant, params: Map<string, string>): void {
  if (required(params, 'client_id') !== clientId) throw invalidGrant('It was issued to another client.');
  if ((params.get('redirect_uri') ?? redirectUri) !== redirectUri)
    throw invalidGrant('It was issued for another redirect_uri.');
  if (canonical(params.get('resource') ?? resource) !== resource)
    throw new OAuthError('invalid_target', 'It was issued for another resource.');
}
