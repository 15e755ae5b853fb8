import { REASONS } from '@/lib/trace/http-text';
import { capitalised, type Http, type HttpResponse } from '@/lib/protocol/http';
import { Aborter } from '@/lib/protocol/signal';
import { NetworkError } from '@/lib/sim/connection';
import type { Content } from './body';
import { LabRequest } from './request';
import { LabResponse, STATUSES_WITHOUT_BODY } from './response';

/** The hosts that the learner's code can reach, by origin. */
export type Hosts = Map<string, Http>;

/** A relative URL is taken to be on the first host. */
export function findHost(hosts: Hosts, address: string | URL): { http: Http; url: URL } {
  const origins = [...hosts.keys()];
  const url = new URL(address, origins[0]);
  const http = hosts.get(url.origin);
  if (http) return { http, url };
  const choices = origins.length > 0 ? `can reach only ${origins.join(' and ')}` : 'can’t reach any host';
  throw new TypeError(`Labs have no real network, so ${url.origin} is out of reach. This code ${choices}.`);
}

function contentOf(
  { status, body }: HttpResponse,
  hangUp: Aborter,
  explain: (error: unknown) => unknown,
): Content {
  const encoder = new TextEncoder();
  if (STATUSES_WITHOUT_BODY.includes(status)) return null;
  if (typeof body === 'string') return encoder.encode(body);
  const chunks = body[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const next = await chunks.next().catch((error: unknown) => Promise.reject(explain(error)));
      if (next.done) controller.close();
      else controller.enqueue(encoder.encode(next.value));
    },
    cancel: () => hangUp.abort(),
  });
}

/** The standard `fetch`, on the simulated network. It does not follow redirects. */
export function createFetch(hosts: Hosts) {
  return async (input: string | URL | LabRequest, init?: RequestInit): Promise<LabResponse> => {
    // It is made now, so that its stack has the line that called `fetch`.
    const failure = new TypeError('fetch failed, because the connection broke.');
    const explain = (error: unknown): unknown => (error instanceof NetworkError ? failure : error);
    const { http, url } = findHost(hosts, input instanceof LabRequest ? input.url : input);
    const request = new LabRequest(input instanceof LabRequest ? input : url, init);
    const body = await request.text();
    request.signal.throwIfAborted();
    const hangUp = new Aborter();
    request.signal.addEventListener('abort', () => hangUp.abort(request.signal.reason));
    const response = await http({
      method: request.method,
      url: url.pathname + url.search,
      headers: capitalised(request.headers),
      body,
      signal: hangUp,
    }).catch((error: unknown) => Promise.reject(explain(error)));
    const { status, headers } = response;
    const head = { status, headers, statusText: REASONS[status] };
    return Object.assign(new LabResponse(contentOf(response, hangUp, explain), head), { url: url.href });
  };
}
