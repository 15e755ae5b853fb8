import { isEventStream, type Http, type HttpHeaders, type HttpResponse } from '@/lib/protocol/http';
import type { Signal } from '@/lib/protocol/signal';
import { readBody, textChunks, type Network } from './network';
import type { SignInSession } from './sign-in/session';
import type { Tap } from './tap';

interface HttpOptions {
  /** Fails a request that is redirected to another origin. */
  sameOrigin?: boolean;
  /** Its token is for this origin alone, so it implies `sameOrigin`. */
  signIn?: SignInSession;
}

/** Real HTTP to one origin, recorded. `own` are the user's headers, which only that origin is sent. */
export function tappedHttp(
  network: Network,
  origin: string,
  own: HttpHeaders,
  tap: Tap,
  { sameOrigin, signIn }: HttpOptions = {},
): Http {
  async function* chunks(
    body: AsyncIterable<string>,
    exchange: number,
    signal?: Signal,
  ): AsyncIterable<string> {
    try {
      for await (const text of body) {
        tap.send('server', { part: 'chunk', text }, exchange);
        yield text;
      }
      tap.close(exchange, 'server');
    } catch (error) {
      if (signal?.aborted) tap.send('client', { part: 'close', text: '' }, exchange);
      else tap.close(exchange, 'network');
      throw error;
    }
  }

  return async ({ url: path, headers, ...request }) => {
    // The path may come from the server's `endpoint` event, and anything else would run on into the host's name.
    if (!path.startsWith('/'))
      throw new Error(
        'The server’s endpoint event does not contain an HTTP URL. Send the URL for POST requests as the event’s data.',
      );
    const { method, body = '', signal } = request;
    const withOwn = { ...Object.fromEntries(new Headers(headers)), ...own };
    const exchange = tap.newExchange();
    tap.send(
      'client',
      { part: 'request', head: { method, url: path, headers: withOwn }, text: body },
      exchange,
    );
    async function send(bearer: HttpHeaders = {}): Promise<HttpResponse> {
      let trusted = true;
      const { response } = await network.fetch(new URL(origin + path), {
        ...request,
        headersFor: () => (trusted ? { ...withOwn, ...Object.fromEntries(new Headers(bearer)) } : headers),
        onRedirect(status, to) {
          trusted &&= to.origin === origin;
          const address = `${to.protocol}//${to.host}${to.pathname}`;
          const redirects = `The server redirects (${status}) to ${signIn?.hide(address) ?? address}`;
          if ((sameOrigin || signIn) && !trusted)
            throw new Error(
              `${redirects}, which is on another origin. If you trust that address, run the command again with it.`,
            );
          const withheld = !trusted && Object.keys(own).length > 0;
          tap.remark(
            `${redirects}. Some clients don’t follow redirects, so put that URL in your host’s config.` +
              (withheld ? ' It is on another origin, so your headers were not sent there.' : ''),
          );
        },
      });
      const head = { status: response.status, headers: Object.fromEntries(response.headers) };
      return { ...head, body: isEventStream(head.headers) ? textChunks(response) : await readBody(response) };
    }

    const sending =
      signIn?.send(method, send) ?? send().then((response) => ({ response, failed: undefined }));
    const { response, failed } = await sending.catch((error: Error) => {
      if (signal?.aborted) tap.send('client', { part: 'close', text: '' }, exchange);
      const cause = error.cause as NodeJS.ErrnoException | undefined;
      if (error instanceof TypeError && cause)
        tap.logError(`${error.message}: ${cause.message || cause.code}`);
      throw error;
    });
    const { body: answer, ...head } = response;
    if (typeof answer === 'string') {
      tap.send('server', { part: 'response', head, text: answer }, exchange);
      tap.close(exchange, 'server');
    } else tap.send('server', { part: 'response', head, text: '', streams: true }, exchange);
    if (failed) throw failed;
    return { ...head, body: typeof answer === 'string' ? answer : chunks(answer, exchange, signal) };
  };
}
