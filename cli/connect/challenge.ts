import { header } from '@/lib/protocol/http';
import type { ResponseHead } from '@/lib/trace/format';

const PARAMETER = /(?:^|[\s,])([\w-]+) *= *(?:"((?:[^"\\]|\\.)*)"|([^\s,]*))/g;

/** The parameters of a response's `WWW-Authenticate` header, by their names in lower case. */
export function challengeOf({ headers }: ResponseHead): Record<string, string | undefined> {
  const parameters = (header(headers, 'WWW-Authenticate') ?? '').matchAll(PARAMETER);
  return Object.fromEntries(
    Array.from(parameters, ([, name = '', quoted, bare]) => [
      name.toLowerCase(),
      quoted?.replace(/\\(.)/g, '$1') ?? bare,
    ]),
  );
}
