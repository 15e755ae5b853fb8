import { getResponse, type HttpHandler } from './msw';
import type { Clock } from '@/lib/protocol/clock';
import { capitalised, isEventStream, type Http, type HttpResponse } from '@/lib/protocol/http';
import { toAbortSignal, type Signal } from '@/lib/protocol/signal';
import { problem, withRefusals } from './refusals';

/** Never contacted. For the page's own origin MSW would read cookies, which a sandboxed frame forbids. */
const ORIGIN = 'http://demo.invalid';

/** Serves MSW handlers as a host on the simulated network. */
export function inPage(handlers: HttpHandler[], clock: Clock): Http {
  const all = withRefusals(handlers);
  // A `Request` follows its signal only while something holds it.
  const live = new WeakMap<Signal, Request>();
  return async ({ method, url, headers, body, signal }) => {
    const request = new Request(ORIGIN + url, { method, headers, body, signal: toAbortSignal(signal) });
    if (signal) live.set(signal, request);
    return toPlain(
      (await getResponse(all, request)) ?? problem(404, 'The endpoints are under /api/.'),
      clock,
    );
  };
}

/** A `Response` as the simulated network carries it. */
export async function toPlain(response: Response, clock: Clock): Promise<HttpResponse> {
  const head = { status: response.status, headers: capitalised(response.headers) };
  return {
    ...head,
    body:
      response.body && isEventStream(head.headers)
        ? chunks(response.body)
        : await clock.track(response.text()),
  };
}

/** Our streams are made in script, so reading one takes promise steps only and needs no tracking. */
async function* chunks(body: ReadableStream<Uint8Array>): AsyncIterable<string> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  for (let read = await reader.read(); !read.done; read = await reader.read())
    yield decoder.decode(read.value, { stream: true });
}
