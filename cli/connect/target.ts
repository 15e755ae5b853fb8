import { isVocabulary } from '@/lib/diagnose/redact/values';
import type { HttpHeaders } from '@/lib/protocol/http';
import type { SignInOptions } from './sign-in/flags';

const DEFAULT_TIMEOUT_S = 30;
/** These say nothing secret, and their values turn up in other headers. */
export const PLAIN_HEADERS = ['origin', 'accept', 'content-type'];

export interface Remote {
  url: URL;
  /** The user's own, with their names in lower case. */
  headers: HttpHeaders;
  signIn?: SignInOptions;
}

export type Target = Remote | { command: string[] };

/** From `Name: value`. An error never repeats one, since it may hold a token. */
function parseHeaders(lines: string[]): HttpHeaders {
  return Object.fromEntries(
    lines.map((line) => {
      const [, name, value] = /^([\w!#$%&'*+.^`|~-]+):([\t -~]*)$/.exec(line.trim()) ?? [];
      if (!name || value === undefined)
        throw new Error(
          'Write each header as one argument, in ASCII: --header "Authorization: Bearer <token>".',
        );
      return [name.toLowerCase(), value.trim()];
    }),
  );
}

/** An error never repeats an argument, since one may hold a token. */
export function targetOf(
  [address, ...extra]: string[],
  command: string[],
  headers: string[],
  usage = 'wirewalk probe',
): Target {
  if (extra.length > 0 || !address === !command[0])
    throw new Error(`Name one server: ${usage} <url>, or ${usage} -- <server command>`);
  if (!address && headers.length > 0)
    throw new Error(
      '--header works only with a URL. To give credentials to a command, set environment variables.',
    );
  if (!address) return { command };
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address))
    throw new Error(
      'The URL must start with http:// or https://. To start a command instead, put -- before it.',
    );
  const url = new URL(address);
  if (url.username || url.password) throw new Error('Give credentials with --header, not in the URL.');
  return { url, headers: parseHeaders(headers) };
}

/** From the value of `--timeout`. */
export function timeoutMsOf(flag: string | undefined, maxSeconds: number): number {
  const seconds = Number(flag ?? DEFAULT_TIMEOUT_S);
  if (!(seconds > 0 && seconds <= maxSeconds))
    throw new Error(`--timeout must be a number of seconds, above 0 and at most ${maxSeconds}.`);
  return seconds * 1000;
}

/** A server may repeat a header or a query's value in an error, whatever its name. */
export function givenValues({ url, headers }: Remote): string[] {
  const inHeaders = Object.entries(headers).flatMap(([name, value]) =>
    PLAIN_HEADERS.includes(name) ? [] : value.replace(/^(bearer|basic) +/i, ''),
  );
  // The server may repeat a value as it was sent, or decoded.
  const asSent = url.search
    .slice(1)
    .split('&')
    .map((pair) => pair.slice(pair.indexOf('=') + 1));
  const inQuery = [...asSent, ...url.searchParams.values()].filter((value) => !isVocabulary(value));
  return [...inHeaders, ...inQuery].filter(({ length }) => length >= 4);
}
