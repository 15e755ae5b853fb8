import { sleep, type Clock } from '../protocol/clock';
import { header, type Http } from '../protocol/http';
import { byteLength } from '../protocol/limits';

/**
 * A reverse proxy that passes a stream on only when `bufferBytes` have gathered or the stream ends.
 * Like nginx, it stands down for a response that says `X-Accel-Buffering: no`.
 */
export function bufferingProxy(upstream: Http, bufferBytes: number, onHold?: (bytes: number) => void): Http {
  async function* gather(chunks: AsyncIterable<string>): AsyncIterable<string> {
    let held = '';
    for await (const chunk of chunks) {
      held += chunk;
      if (byteLength(held) < bufferBytes) onHold?.(byteLength(held));
      else {
        yield held;
        held = '';
      }
    }
    if (held) yield held;
  }
  return async (request) => {
    const response = await upstream(request);
    if (typeof response.body === 'string' || header(response.headers, 'X-Accel-Buffering') === 'no')
      return response;
    return { ...response, body: gather(response.body) };
  };
}

/** A server with one worker, which spends `workMs` on each request while the rest wait in line. */
export function slowServer(host: Http, clock: Clock, workMs: number): Http {
  if (workMs === 0) return host;
  let freeAt = 0;
  return async (request) => {
    freeAt = Math.max(freeAt, clock.now()) + workMs;
    await sleep(clock, freeAt - clock.now(), request.signal);
    return host(request);
  };
}
