import { sleep, type Clock } from '../clock';
import { isEventStream, SSE_TYPE, type Http, type HttpHeaders } from '../http';
import { readEvents } from './reader';

export interface SseEvent {
  type: string;
  data: string;
  /** The last id seen on the stream, which need not be this event's own. */
  lastEventId: string;
}

export interface EventSourceOptions {
  http: Http;
  clock: Clock;
  url: string;
  /** Aborting closes the stream for good, as `EventSource.close()` does. */
  signal: AbortSignal;
  onOpen?: () => void;
  onEvent: (event: SseEvent) => void;
  /** The stream ended or broke. The client tries again after `retryMs`. */
  onLost?: (retryMs: number) => void;
}

const DEFAULT_RETRY_MS = 3000;

/**
 * Does what `EventSource` does, on any `Http`: reads events, and reconnects with `Last-Event-ID`.
 * Resolves when it is closed, or when the server answers with anything but an event stream.
 * https://html.spec.whatwg.org/multipage/server-sent-events.html#sse-processing-model
 */
export async function followEventSource({
  http,
  clock,
  url,
  signal,
  onOpen,
  onEvent,
  onLost,
}: EventSourceOptions): Promise<'closed' | 'refused'> {
  let lastEventId = '';
  let retryMs = DEFAULT_RETRY_MS;
  while (!signal.aborted) {
    const headers: HttpHeaders = { Accept: SSE_TYPE };
    if (lastEventId) headers['Last-Event-ID'] = lastEventId;
    try {
      const response = await http({ method: 'GET', url, headers, signal });
      if (response.status !== 200 || !isEventStream(response.headers)) return 'refused';
      onOpen?.();
      await readEvents(response, {
        onId: (id) => (lastEventId = id),
        onRetry: (ms) => (retryMs = ms),
        onEvent: ({ event = 'message', data }) =>
          signal.aborted || onEvent({ type: event, data, lastEventId }),
      });
    } catch {
      // A network error is treated as an end of stream.
    }
    if (signal.aborted) break;
    onLost?.(retryMs);
    await sleep(clock, retryMs, signal).catch(() => {});
  }
  return 'closed';
}
