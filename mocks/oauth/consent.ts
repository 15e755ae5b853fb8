import { mayRedirectTo, type Clients } from './clients';
import { Expiring } from './expiring';
import type { Grant, Grants } from './grants';
import { consentPage } from './pages';
import { scopesIn } from '@/lib/protocol/oauth/challenge';
import { READ, ROLES, SCOPES } from './scopes';
import { LIMITS, type AuthorizationSetting } from './setting';
import { canonical, OAuthError, required } from './wire';

/**
 * The part that the user's browser visits. Anyone can register a redirect URI, so a faulty request is
 * refused on a page, and the browser is sent on only once the user has seen where to.
 */
export class Consent {
  readonly #waiting: Expiring<{ asked: Omit<Grant, 'role'>; state?: string }>;

  constructor(
    private readonly setting: AuthorizationSetting,
    private readonly clients: Clients,
    private readonly grants: Grants,
  ) {
    this.#waiting = new Expiring(setting.clock, LIMITS.consents);
  }

  async ask(params: Map<string, string>, origin: string, address: string): Promise<Response> {
    const { resources, path, newSecret } = this.setting;
    const client = await this.clients.find(required(params, 'client_id'));
    const redirectUri = required(params, 'redirect_uri');
    if (!mayRedirectTo(client, redirectUri))
      throw new OAuthError('invalid_request', 'redirect_uri is not one that the client registered.');
    if (required(params, 'response_type') !== 'code')
      throw new OAuthError('unsupported_response_type', 'response_type must be code.');
    const challenge = required(params, 'code_challenge');
    if (params.get('code_challenge_method') !== 'S256' || !/^[\w-]{43}$/.test(challenge))
      throw new OAuthError('invalid_request', 'PKCE with S256 is required.');
    const resource = canonical(required(params, 'resource'));
    if (!resources(origin).includes(resource))
      throw new OAuthError('invalid_target', `resource must be ${resources(origin).join(' or ')}.`);
    const scopes = scopesIn(params.get('scope')?.trim() || READ);
    if (!scopes.every((scope) => SCOPES.has(scope)))
      throw new OAuthError('invalid_scope', `The scopes are ${[...SCOPES.keys()].join(' and ')}.`);

    const id = newSecret();
    const asked = {
      issuer: origin + path,
      clientId: client.client_id,
      redirectUri,
      challenge,
      resource,
      scopes,
    };
    this.#waiting.set(id, { asked, state: params.get('state') }, address);
    return consentPage(id, client.client_name, asked);
  }

  answer(form: Map<string, string>, address: string): Response {
    const id = required(form, 'request');
    const waiting = this.#waiting.get(id);
    if (!waiting) throw new OAuthError('invalid_request', 'It has expired, or been answered. Start again.');
    const role = required(form, 'role');
    const most = ROLES.get(role);
    if (!most) throw new OAuthError('invalid_request', 'There is no such role.');
    this.#waiting.delete(id);

    const { asked, state } = waiting;
    const scopes = asked.scopes.filter((scope) => most.includes(scope));
    const back = new URL(asked.redirectUri);
    if (form.get('answer') === 'allow' && scopes.length > 0)
      back.searchParams.set('code', this.grants.newCode({ ...asked, scopes, role }, address));
    else back.searchParams.set('error', 'access_denied');
    if (state) back.searchParams.set('state', state);
    back.searchParams.set('iss', asked.issuer);
    return new Response(null, { status: 303, headers: { Location: back.href } });
  }
}
