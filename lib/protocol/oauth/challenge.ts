import { header, type HttpResponse } from '../http';

export type Head = Pick<HttpResponse, 'status' | 'headers'>;

const PARAMETER = /(?:^|[\s,])([\w-]+) *= *(?:"((?:[^"\\]|\\.)*)"|([^\s,]*))/g;

/** The parameters of a response's `WWW-Authenticate` header, by their names in lower case. */
export function challengeOf({ headers }: Head): Record<string, string | undefined> {
  const parameters = (header(headers, 'WWW-Authenticate') ?? '').matchAll(PARAMETER);
  return Object.fromEntries(
    Array.from(parameters, ([, name = '', quoted, bare]) => [
      name.toLowerCase(),
      quoted?.replace(/\\(.)/g, '$1') ?? bare,
    ]),
  );
}

/** Whether a new token could change this answer. */
export function asksForToken(head: Head): boolean {
  return head.status === 401 || (head.status === 403 && challengeOf(head).error === 'insufficient_scope');
}

/** OAuth writes a list of scopes with spaces between them. */
export function scopesIn(text: string | null | undefined): string[] {
  return [...new Set(text?.split(' ').filter(Boolean))];
}
