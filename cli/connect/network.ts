import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { TextDecoderStream } from 'node:stream/web';
import { Agent, fetch, type Response } from 'undici';
import type { HttpHeaders, HttpRequest } from '@/lib/protocol/http';
import { toAbortSignal } from '@/lib/protocol/signal';
import { objectionToHost, objectionToUrl } from './addresses';

const MAX_REDIRECTS = 5;
const MAX_BODY_CHARS = 8_000_000;
/** After the other redirects, a client that follows turns its request into a GET. */
const KEEPS_METHOD = [307, 308];
const REDIRECTS = [301, 302, 303, ...KEEPS_METHOD];

export interface Fetch extends Omit<HttpRequest, 'url' | 'headers'> {
  /** The server that gave this address. Left out when the user gave it. */
  namedBy?: URL;
  /** Asked again after each redirect. */
  headersFor(): HttpHeaders;
  onRedirect?(status: number, to: URL): void;
}

/** The client's only way out. It looks each name up once, and connects to the addresses that it has checked. */
export class Network {
  readonly #known = new Map<string, Promise<LookupAddress[]>>();
  readonly #dispatcher = new Agent({
    connect: {
      lookup: (name, { all }, done) =>
        this.#addressesOf(name).then(
          (found) => (all ? done(null, found) : done(null, found[0]?.address ?? '', found[0]?.family)),
          (error: Error) => done(error, []),
        ),
    },
  });

  constructor(
    private readonly resolve = (name: string): Promise<LookupAddress[]> => lookup(name, { all: true }),
    private readonly send: typeof fetch = fetch,
  ) {}

  /** Follows the redirects that keep the request as it is. Gives the last response, and the URL that sent it. */
  async fetch(first: URL, request: Fetch): Promise<{ url: URL; response: Response }> {
    const { method, body, signal, headersFor, onRedirect } = request;
    let [url, namedBy] = [first, request.namedBy];
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const objection = namedBy && (await this.objectionTo(url, namedBy));
      if (objection) throw new Error(`Wirewalk did not fetch ${url.href}, because ${objection}.`);
      const response = await this.send(url, {
        method,
        body,
        signal: toAbortSignal(signal),
        headers: headersFor(),
        redirect: 'manual',
        dispatcher: this.#dispatcher,
      });
      const location = response.headers.get('Location');
      const follows = (method === 'GET' ? REDIRECTS : KEEPS_METHOD).includes(response.status);
      if (!location || !follows || !URL.canParse(location, url.href)) return { url, response };
      await response.body?.cancel();
      [url, namedBy] = [new URL(location, url), url];
      onRedirect?.(response.status, url);
    }
    throw new Error(`The server redirected more than ${MAX_REDIRECTS} times.`);
  }

  /** Why the server at `namedBy` may not send us to `url`. */
  async objectionTo(url: URL, namedBy: URL): Promise<string | undefined> {
    const objection = objectionToUrl(url);
    if (objection || url.hostname === namedBy.hostname) return objection;
    const addressesOf = async ({ hostname }: URL): Promise<string[]> =>
      (await this.#addressesOf(hostname.replace(/^\[|\]$/g, ''))).map(({ address }) => address);
    return objectionToHost(await addressesOf(namedBy), await addressesOf(url));
  }

  #addressesOf(name: string): Promise<LookupAddress[]> {
    const found = this.#known.get(name) ?? this.resolve(name);
    this.#known.set(name, found);
    return found;
  }
}

export async function* textChunks({ body }: Response): AsyncIterable<string> {
  if (body) yield* body.pipeThrough<string>(new TextDecoderStream());
}

export async function readBody(response: Response): Promise<string> {
  let text = '';
  for await (const chunk of textChunks(response))
    if ((text += chunk).length > MAX_BODY_CHARS)
      throw new Error('The server’s answer is over the limit of 8 MB.');
  return text;
}
