import { capitalised, type Http, type HttpRequest } from '@/lib/protocol/http';
import { toAbortSignal, type Signal } from '@/lib/protocol/signal';
import { Body, bytesOf } from './body';
import { LabRequest } from './request';
import { LabResponse } from './response';

/** Where the learner's server believes that it runs. */
const ORIGIN = 'http://localhost:3000';

export type Handler = (request: LabRequest, plain: HttpRequest) => Promise<LabResponse>;

async function* chunksOf(
  stream: Parameters<typeof bytesOf>[0],
  signal: Signal | undefined,
  onError: (error: unknown) => void,
): AsyncIterable<string> {
  const decoder = new TextDecoder();
  try {
    for await (const bytes of bytesOf(stream, (cancel) => signal?.addEventListener('abort', cancel)))
      yield decoder.decode(bytes, { stream: true });
  } catch (error) {
    onError(error);
    throw error;
  }
}

/** Puts a `fetch` handler on the simulated network. If it throws, the client gets a 500, as it would from Node. */
export function serve(handler: Handler, onError: (error: unknown) => void): Http {
  return async (plain) => {
    const { method, url, headers, body, signal } = plain;
    try {
      const init = { method, headers, body: body ? new TextEncoder().encode(body) : null };
      const response = await handler(
        new LabRequest(ORIGIN + url, { ...init, signal: toAbortSignal(signal) }),
        plain,
      );
      const content = Body.take(response);
      const streams = content instanceof ReadableStream;
      if (streams && signal?.aborted) void content.cancel().catch(() => {});
      return {
        status: response.status,
        headers: capitalised(response.headers),
        body: streams ? chunksOf(content, signal, onError) : new TextDecoder().decode(content ?? undefined),
      };
    } catch (error) {
      onError(error);
      return { status: 500, headers: { 'Content-Type': 'text/plain' }, body: 'Internal Server Error' };
    }
  };
}
