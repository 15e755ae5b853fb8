import { header, type HttpHeaders } from '../../protocol/http';
import { isObject } from '../../protocol/jsonrpc/message';
import type { ResponseHead } from '../../trace/format';

/** Joins repeated headers as HTTP does, and leaves out the pseudo-headers of HTTP/2. */
export function joinHeaders(pairs: unknown[][]): HttpHeaders {
  const headers = new Map<string, string>();
  for (const [name, value] of pairs)
    if (typeof name === 'string' && typeof value === 'string' && !name.startsWith(':'))
      headers.set(name, headers.has(name) ? `${headers.get(name)}, ${value}` : value);
  return Object.fromEntries(headers);
}

/** From a record, or a HAR's list of names and values. */
export function headersFrom(logged: unknown): HttpHeaders {
  if (Array.isArray(logged))
    return joinHeaders(logged.filter(isObject).map(({ name, value }) => [name, value]));
  return isObject(logged) ? joinHeaders(Object.entries(logged)) : {};
}

/** As it was written. `URL` would refuse a host that has been redacted, or is a shell variable. */
export function splitUrl(url: string): { host: string | undefined; path: string } {
  const [, authority = '', path = ''] = /^(?:\w+:\/\/)?([^/?#]*)([^#]*)/.exec(url) as string[];
  return {
    host: authority.slice(authority.lastIndexOf('@') + 1) || undefined,
    path: path.startsWith('/') ? path : `/${path}`,
  };
}

/** Whether the head says that there is no body, so that a log without one has lost nothing. */
export function hasNoBody({ status, headers }: ResponseHead): boolean {
  return status === 204 || status === 304 || header(headers, 'Content-Length') === '0';
}
