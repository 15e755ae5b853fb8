import { request as httpRequest } from 'node:http';
import type { Exchange } from '@/demos/example-server/recorded';
import { isEventStream, type HttpHeaders } from '@/lib/protocol/http';

/** These tell of the moment or of the TCP connection, which the simulated network has neither of. */
const LEFT_OUT = /^(date|connection|keep-alive|transfer-encoding|content-length)$/i;

/** Resolves when the exchange is over, however it ended. `onEvent` hears each event of a stream as it comes. */
export function exchangeWith(
  port: number,
  request: Exchange['request'],
  onEvent?: (event: string) => void,
): Promise<Exchange> {
  const { method, url: path, headers, body } = request;
  return new Promise((resolve) => {
    let response: Exchange['response'];
    const fail = ({ code }: NodeJS.ErrnoException): void => resolve({ request, response, failure: code });
    httpRequest({ host: '127.0.0.1', port, method, path, headers, agent: false }, (incoming) => {
      const kept = Object.entries(incoming.headers).filter(([name]) => !LEFT_OUT.test(name));
      const head = { status: incoming.statusCode ?? 0, headers: Object.fromEntries(kept) as HttpHeaders };
      const events: string[] = [];
      let text = '';
      const streams = isEventStream(head.headers);
      incoming.setEncoding('utf8').on('data', (chunk: string) => {
        text += chunk;
        if (!streams) return;
        // TCP may split a stream anywhere, so it is split again by event.
        for (const event of (text.match(/[^]*?\n\n/g) ?? []).slice(events.length)) {
          events.push(event);
          onEvent?.(event);
        }
      });
      if (streams) response = { ...head, body: events };
      incoming.on('error', fail);
      incoming.on('end', () => resolve({ request, response: response ?? { ...head, body: text } }));
    })
      .on('error', fail)
      .end(body);
  });
}

export interface Tap {
  /** For the SDK's transport. It hands a response over only when that is complete. */
  fetch(url: string | URL, init?: RequestInit): Promise<Response>;
  /** The exchanges since the last time, in the order begun. */
  take(): Promise<Exchange[]>;
}

/** Sends a client's requests to `port`, whichever port their URL names, and keeps them. */
export function tapHttp(port: number, onEvent?: (event: string) => void): Tap {
  const exchanges: Promise<Exchange>[] = [];
  return {
    async fetch(url, { method = 'GET', headers, body } = {}) {
      const { host, pathname } = new URL(url);
      const request = {
        method,
        url: pathname,
        headers: { host, ...Object.fromEntries(new Headers(headers)) },
        body: body ? String(body) : undefined,
      };
      const exchange = exchangeWith(port, request, onEvent);
      exchanges.push(exchange);
      const { response, failure } = await exchange;
      if (failure || !response) throw new Error(failure);
      return new Response([response.body].flat().join('') || null, response);
    },
    take: () => Promise.all(exchanges.splice(0)),
  };
}
