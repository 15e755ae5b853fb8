import type { AuthorizationServer } from 'oauth4webapi';
import { JSON_TYPE } from '../http';
import type { JsonObject } from '../jsonrpc/message';
import {
  isResourceOf,
  isSecure,
  issuerAddresses,
  objectIn,
  olderIssuer,
  resourceAddresses,
  shown,
  stringsIn,
  urlIn,
} from './metadata';
import type { OAuthSetting } from './setting';
import { during } from './during';
import { Problem } from './sign-in-error';

/** What the MCP server says about signing in. */
export interface Resource {
  /** The `resource` parameter, exactly as the server published it. */
  id: string;
  scopes: string[];
  issuer: Issuer;
}

/** An authorization server. */
export interface Issuer {
  metadata: AuthorizationServer;
  /** Where the metadata came from. */
  url: URL;
}

type Search = { url: URL; json: JsonObject } | { json?: undefined; tried: string };

export function secureUrl(value: unknown, name: string): URL {
  const url = urlIn(value);
  if (isSecure(url)) return url;
  throw new Problem(
    `${name} is ${shown(value)}, but it must be an https URL. Plain http is only for localhost.`,
  );
}

async function firstDocument({ send }: OAuthSetting, addresses: URL[], namedBy: URL): Promise<Search> {
  const tried: string[] = [];
  for (const address of addresses) {
    const request = { method: 'GET', url: address, headers: { Accept: JSON_TYPE }, namedBy };
    const { url = address, status, body } = await send(request);
    const json = status === 200 ? objectIn(body) : undefined;
    if (json) return { url, json };
    tried.push(`${address.href} answered ${status}${status === 200 ? ', but not with a JSON object' : ''}.`);
  }
  return { tried: tried.join(' ') };
}

function checkedIssuer(url: URL, json: JsonObject, expected: string): Issuer {
  if (json.issuer === expected) return { url, metadata: json as AuthorizationServer };
  throw new Problem(
    `At ${url.href}, \`issuer\` is ${shown(json.issuer)}, but the MCP server names it as ${shown(expected)}. They must be identical.`,
  );
}

function findIssuer(setting: OAuthSetting, name: string, namedBy: URL): Promise<Issuer> {
  return during('issuer', async () => {
    const addresses = issuerAddresses(secureUrl(name, 'The authorization server'));
    const found = await firstDocument(setting, addresses, namedBy);
    if (!found.json) throw new Problem(found.tried);
    return checkedIssuer(found.url, found.json, name);
  });
}

/** A server of 2025-03-26 has no protected resource metadata, and is its own authorization server. */
async function olderResource(setting: OAuthSetting, tried: string): Promise<Resource> {
  const { endpoint } = setting;
  const found = await firstDocument(setting, issuerAddresses(new URL(endpoint.origin)), endpoint);
  if (!found.json) throw new Problem(`The server does not say where to sign in. ${tried}`);
  const issuer = await during('issuer', async () =>
    checkedIssuer(found.url, found.json, olderIssuer(found.json.issuer, endpoint)),
  );
  return { id: endpoint.origin + endpoint.pathname.replace(/^\/$/, ''), scopes: [], issuer };
}

/**
 * Finds out where to sign in. `named` is the challenge's `resource_metadata`.
 * The metadata of `current` is not fetched again, if the MCP server still names that issuer.
 */
export function discover(
  setting: OAuthSetting,
  named: string | undefined,
  current?: Issuer,
): Promise<Resource> {
  const { endpoint, known } = setting;
  return during('resource', async () => {
    const plainUrl = endpoint.origin + endpoint.pathname;
    secureUrl(plainUrl, 'The MCP server’s URL');
    const addresses = named ? [secureUrl(named, '`resource_metadata`')] : resourceAddresses(endpoint);
    const found = await firstDocument(setting, addresses, endpoint);
    if (!found.json && named) throw new Problem(found.tried);
    if (!found.json) return olderResource(setting, found.tried);

    const { url, json } = found;
    if (!isResourceOf(json.resource, endpoint))
      throw new Problem(
        `At ${url.href}, \`resource\` is ${shown(json.resource)}, but the server was reached at ${plainUrl}. The token would be for another server.`,
      );
    const names = stringsIn(json.authorization_servers);
    const name = names.find((listed) => listed === known?.issuer) ?? names[0];
    if (!name) throw new Problem(`${url.href} lists no \`authorization_servers\`.`);
    const issuer = name === current?.metadata.issuer ? current : await findIssuer(setting, name, url);
    return { id: json.resource, scopes: stringsIn(json.scopes_supported), issuer };
  });
}
