import { unescape } from 'node:querystring';
import { meaningOf } from '@/lib/diagnose/redact/names';
import type { HttpHeaders } from '@/lib/protocol/http';

/** The rules compare these with the messages. `Mcp-Param-*` only repeats what is in the body. */
const PROTOCOL_HEADER = /^(mcp-|access-control-)/i;
const URL_HEADER = /^(location|referer)$/i;
const SCHEME = /^(Bearer|Basic|DPoP|Digest|Token) +/i;

/** Replaces credentials in the recording's copy of a request or response. Equal values get the same stand-in. */
export class Credentials {
  readonly #numbers = new Map<string, number>();

  constructor(private readonly keep: boolean) {}

  hideInHeaders(headers: HttpHeaders): HttpHeaders {
    return Object.fromEntries(
      Object.entries(headers).map(([name, value]) => {
        if (URL_HEADER.test(name)) return [name, this.hideInUrl(value)];
        return [name, !PROTOCOL_HEADER.test(name) && meaningOf(name) ? this.#hide(value) : value];
      }),
    );
  }

  /** An HTTP+SSE session's id stays, because it ties each POST to its stream. */
  hideInUrl(url: string): string {
    return url.replace(/(?<=[?&])([^=&#]+)=([^&#]+)/g, (whole, name: string, value: string) => {
      const kind = meaningOf(unescape(name))?.kind;
      return kind && kind !== 'session id' && !this.keep
        ? `${name}=${this.#standIn(unescape(value))}`
        : whole;
    });
  }

  #hide(value: string): string {
    const scheme = SCHEME.exec(value)?.[0] ?? '';
    const secret = value.slice(scheme.length);
    // A token that is missing, or is a variable that was never filled in, is the very bug that the user is looking for.
    const isNoSecret = /^(|Bearer|undefined|null|None|\$\{[\w:]+\})$/.test(secret);
    return this.keep || isNoSecret ? value : scheme + this.#standIn(secret);
  }

  #standIn(secret: string): string {
    if (!this.#numbers.has(secret)) this.#numbers.set(secret, this.#numbers.size + 1);
    return `hidden-${this.#numbers.get(secret)}`;
  }
}
