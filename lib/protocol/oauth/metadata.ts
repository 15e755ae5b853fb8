import { isObject, type JsonObject } from '../jsonrpc/message';
import { parseJson } from '../jsonrpc/parse';

// Where a client looks for the two documents that it needs to sign in, and how it reads them.
// https://modelcontextprotocol.io/specification/2026-07-28/basic/authorization/authorization-server-discovery

export const RESOURCE_PATH = '/.well-known/oauth-protected-resource';
const OAUTH_PATH = '/.well-known/oauth-authorization-server';
const OPENID_PATH = '/.well-known/openid-configuration';
const LOCAL_HOST = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/;

export function objectIn(body: string): JsonObject | undefined {
  try {
    const json = parseJson(body);
    return isObject(json) ? json : undefined;
  } catch {
    return undefined;
  }
}

export function urlIn(value: unknown): URL | undefined {
  return typeof value === 'string' && URL.canParse(value) ? new URL(value) : undefined;
}

export function stringsIn(list: unknown): string[] {
  return Array.isArray(list) ? list.filter((item) => typeof item === 'string') : [];
}

/** A member of a document, for a message. */
export function shown(value: unknown): string {
  return value === undefined ? 'missing' : JSON.stringify(value);
}

/** OAuth needs HTTPS, except on the user's own computer. */
export function isSecure(url: URL | undefined): url is URL {
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && LOCAL_HOST.test(url.hostname));
}

const pathOf = ({ pathname }: URL): string => pathname.replace(/\/$/, '');

function atPaths(base: URL, paths: string[]): URL[] {
  return [...new Set(paths)].map((pathname) =>
    Object.assign(new URL(base), { pathname, search: '', hash: '' }),
  );
}

export function resourceAddresses(endpoint: URL): URL[] {
  return atPaths(endpoint, [RESOURCE_PATH + pathOf(endpoint), RESOURCE_PATH]);
}

export function issuerAddresses(issuer: URL): URL[] {
  const path = pathOf(issuer);
  return atPaths(issuer, [OAUTH_PATH + path, OPENID_PATH + path, path + OPENID_PATH]);
}

/** As in the official client, the `resource` may be the endpoint or any folder above it. */
export function isResourceOf(resource: unknown, endpoint: URL): resource is string {
  const url = urlIn(resource);
  return url?.origin === endpoint.origin && `${pathOf(endpoint)}/`.startsWith(`${pathOf(url)}/`);
}

/** In 2025-03-26 the MCP server's own origin was the issuer. Nothing says whether that ends in a slash. */
export function olderIssuer(published: unknown, { origin }: URL): string {
  return published === `${origin}/` ? published : origin;
}
