import * as oauth from 'oauth4webapi';
import { toBase64 } from '../base64';
import { scopesIn } from './challenge';
import type { Issuer } from './discovery';
import { stringsIn } from './metadata';
import { postOptions } from './post';
import type { KnownClient, OAuthSetting } from './setting';
import { Problem } from './sign-in-error';

// https://modelcontextprotocol.io/specification/2026-07-28/basic/authorization/client-registration

/** Who the client is at one authorization server, and how it proves that at the token endpoint. */
export interface Identity {
  client: oauth.Client;
  authenticate: oauth.ClientAuth;
  /** The only scopes that it may ask for, if its registration says so. */
  scopes?: string[];
}

const SECRET_METHODS = ['client_secret_basic', 'client_secret_post'];

/** The library's own also escapes `-`, `_` and `.`, which fails at the many servers that do not decode them. */
function basicAuth({ onSecret }: OAuthSetting, id: string, secret: string): oauth.ClientAuth {
  const credentials = toBase64(`${encodeURIComponent(id)}:${encodeURIComponent(secret)}`);
  onSecret?.(credentials);
  return (_server, _client, _body, headers) => headers.set('Authorization', `Basic ${credentials}`);
}

/** `methods` are those that the server takes from this client. A server that lists none takes Basic. */
function identityOf(setting: OAuthSetting, { id, secret, key }: KnownClient, methods: string[]): Identity {
  const client = { client_id: id };
  if (secret) setting.onSecret?.(secret);
  if (key) return { client, authenticate: oauth.PrivateKeyJwt(key) };
  if (secret && (methods.length === 0 || methods.includes('client_secret_basic')))
    return { client, authenticate: basicAuth(setting, id, secret) };
  if (secret && methods.includes('client_secret_post'))
    return { client, authenticate: oauth.ClientSecretPost(secret) };
  if (!secret || methods.includes('none')) return { client, authenticate: oauth.None() };
  throw new Problem(`The token endpoint does not take a client secret. It takes ${methods.join(', ')}.`);
}

/** In the order that the specification prefers: a known client, a metadata document, and then dynamic registration. */
export async function identify(setting: OAuthSetting, issuer: Issuer, scopes: string[]): Promise<Identity> {
  const { clock, name, known, documentUrl, browser } = setting;
  const { metadata } = issuer;
  const methods = stringsIn(metadata.token_endpoint_auth_methods_supported);
  if (known) return identityOf(setting, known, methods);
  if (documentUrl && metadata.client_id_metadata_document_supported === true)
    return identityOf(setting, { id: documentUrl }, methods);
  if (!browser || !metadata.registration_endpoint)
    throw new Problem(`${metadata.issuer} does not let this client register itself.`, 'no_registration');

  const response = await oauth.dynamicClientRegistrationRequest(
    metadata,
    {
      client_name: name,
      redirect_uris: [await browser.redirectUri()],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: ['none', ...SECRET_METHODS].find((way) => methods.includes(way)) ?? 'none',
      application_type: 'native',
      scope: scopes.join(' ') || undefined,
    },
    postOptions(setting, issuer, 'registration_endpoint'),
  );
  const registered = await clock.track(oauth.processDynamicClientRegistrationResponse(response));
  const { client_id: id, client_secret: secret, token_endpoint_auth_method: method, scope } = registered;
  return {
    ...identityOf(
      setting,
      { id, secret: secret as string | undefined },
      typeof method === 'string' ? [method] : methods,
    ),
    scopes: typeof scope === 'string' ? scopesIn(scope) : undefined,
  };
}
