import type { HttpHeaders, HttpResponse } from '@/lib/protocol/http';
import { OAuthClient } from '@/lib/protocol/oauth/client';
import { isSecure } from '@/lib/protocol/oauth/metadata';
import type { Browser, KnownClient, OAuthRequest, OAuthResponse, Tokens } from '@/lib/protocol/oauth/setting';
import { Problem, SignInError } from '@/lib/protocol/oauth/sign-in-error';
import { shorten } from '@/lib/trace/describe';
import { realClock } from '@/mocks/real-world';
import { printableLines } from '../../terminal/printable';
import { whyUnreachable } from '../cause';
import { commandClock } from '../command-clock';
import { DISTINCT_CHARS, HiddenValues } from '../hidden-values';
import { readBody, type Network } from '../network';
import { SECRET_VARIABLE, type SignInOptions } from './flags';
import { Loopback } from './loopback';
import { openBrowser } from './open-browser';
import { toSigningKey } from './private-key';

/** By the code of a `SignInError`. */
const ADVICE = new Map([
  ['no_registration', 'Register a client there yourself, and pass its id with --client-id.'],
  ['invalid_client', `Check --client-id, and ${SECRET_VARIABLE} if the client has a secret.`],
  ['invalid_scope', 'To ask for other scopes, pass --scope.'],
]);

/** What the present connection gives a sign-in. */
interface Reach {
  network: Network;
  /** For each request of the sign-in. */
  timeoutMs: number;
}

/** Standard output is for the command's result. */
const tell = (...lines: string[]): void => void process.stderr.write(printableLines(lines));

/**
 * A command's sign-in to one server. It works beneath the recording: tokens are added to a request after it has been
 * recorded, and taken out of a response before, so no report, file or page can hold one.
 */
export class SignInSession {
  readonly #oauth: OAuthClient;
  readonly #tokens = new HiddenValues();
  /** Also codes and client secrets, which only the authorization server is sent. */
  readonly #secrets = new HiddenValues();
  #announced = '';

  constructor(
    endpoint: URL,
    { withBrowser, documentUrl, scopes, port }: SignInOptions,
    known: KnownClient | undefined,
    public reach: Reach,
  ) {
    this.#oauth = new OAuthClient({
      clock: realClock,
      endpoint,
      send: (request) => this.#fetch(request),
      name: 'Wirewalk',
      known,
      documentUrl,
      scopes,
      browser: withBrowser ? this.#browser(new Loopback(port, realClock)) : undefined,
      onSecret: (secret) => this.#secrets.add([secret]),
      onTokens: (tokens, issuer) => this.#hear(tokens, issuer),
      onWait: (work) => void commandClock.pauseFor(work),
    });
  }

  /** Takes the secrets out of a message for the user. */
  hide(text: string): string {
    return this.#secrets.hide(text);
  }

  /** Sends a request with the token, and signs in if the server asks. If that fails, `response` is the server's refusal. */
  async send(
    method: string,
    request: (bearer: HttpHeaders) => Promise<HttpResponse>,
  ): Promise<{ response: HttpResponse; failed?: SignInError }> {
    let last: HttpResponse | undefined;
    const once = async (): Promise<HttpResponse> => (last = await request(this.#oauth.bearer));
    try {
      // Ending a session is not worth a new sign-in.
      return {
        response: this.#withoutTokens(await (method === 'DELETE' ? once() : this.#oauth.attempt(once))),
      };
    } catch (error) {
      if (!(error instanceof SignInError) || !last) throw error;
      const advice = ADVICE.get(error.code ?? '') ?? '';
      // Requests that waited for one sign-in share its error.
      if (!error.message.endsWith(advice)) error.message += ` ${advice}`;
      error.message = this.hide(error.message);
      error.refusal = this.#tokens.hide(error.refusal);
      return { response: this.#withoutTokens(last), failed: error };
    }
  }

  #withoutTokens({ status, headers, body }: HttpResponse): HttpResponse {
    const tokens = this.#tokens;
    async function* chunks(stream: AsyncIterable<string>): AsyncIterable<string> {
      let rest = '';
      for await (const chunk of stream) {
        const { text, held } = tokens.hideInChunk(rest + chunk);
        rest = held;
        if (text) yield text;
      }
      if (rest) yield rest;
    }
    return {
      status,
      headers: tokens.hide(headers),
      body: typeof body === 'string' ? tokens.hide(body) : chunks(body),
    };
  }

  #hear({ access_token: access, refresh_token: refresh = '', scope }: Tokens, issuer: string): void {
    // Replacing a token as short as "1" would break the server's JSON.
    this.#tokens.add([access, refresh].filter(({ length }) => length >= DISTINCT_CHARS));
    const news = this.hide(`Signed in at ${issuer}${scope ? `, with the scope "${scope}"` : ''}.`);
    if (news !== this.#announced) tell(shorten((this.#announced = news), 500));
  }

  #browser(loopback: Loopback): Browser {
    return {
      redirectUri: () => loopback.redirectUri(),
      visit: async (url, namedBy) => {
        const objection = await this.reach.network.objectionTo(url, namedBy);
        if (objection)
          throw new Problem(`Wirewalk did not open ${url.origin}${url.pathname}, because ${objection}.`);
        tell(`Sign in at ${url.host} in your browser. If no page opens, use this URL:`, `  ${url.href}`);
        return loopback.visit(url, openBrowser);
      },
    };
  }

  async #fetch({ url: address, method, headers, body, namedBy }: OAuthRequest): Promise<OAuthResponse> {
    const { network, timeoutMs } = this.reach;
    const signal = AbortSignal.timeout(Math.ceil(timeoutMs));
    try {
      const { url, response } = await network.fetch(address, {
        method,
        body,
        signal,
        namedBy,
        headersFor: () => headers,
        onRedirect(status, to) {
          if (method !== 'GET' || !isSecure(to))
            throw new Error(
              `It redirects (${status}) to ${to.protocol}//${to.host}${to.pathname}, which is not safe to follow in a sign-in.`,
            );
        },
      });
      return {
        url,
        status: response.status,
        headers: Object.fromEntries(response.headers),
        body: await readBody(response),
      };
    } catch (error) {
      const why = signal.aborted
        ? `It did not answer within ${timeoutMs / 1000} s.`
        : (whyUnreachable(error) ?? (error as Error).message);
      throw new Problem(`The request to ${address.origin}${address.pathname} failed. ${why}`);
    }
  }
}

const sessions = new WeakMap<SignInOptions, SignInSession>();

/** A command that connects again keeps its tokens. */
export async function sessionFor(
  endpoint: URL,
  options: SignInOptions,
  reach: Reach,
): Promise<SignInSession> {
  const { clientId: id, secret, key, issuer } = options;
  const known = id ? { id, secret, issuer, key: key && (await toSigningKey(key)) } : undefined;
  const session = sessions.get(options) ?? new SignInSession(endpoint, options, known, reach);
  sessions.set(options, session);
  session.reach = reach;
  return session;
}
