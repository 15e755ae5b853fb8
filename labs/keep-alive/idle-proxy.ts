import { chunksOf, type Http } from '@/lib/protocol/http';
import { Aborter } from '@/lib/protocol/signal';
import type { Stage } from '../runtime/stage';

export const TIMED_OUT = 'timed-out';

/** A proxy that closes a response once `upstream` has sent nothing for `seconds`. */
export function idleProxy(stage: Stage, upstream: Http, seconds: number): Http {
  return async (request) => {
    const signal = new Aborter();
    let stopTimer = (): void => {};
    const restartTimer = (): void => {
      stopTimer();
      stopTimer = stage.clock.after(seconds * 1000, () => {
        stage.mark('proxy', TIMED_OUT, { seconds });
        signal.abort();
      });
    };
    signal.addEventListener('abort', () => stopTimer());
    request.signal?.addEventListener('abort', () => signal.abort());
    restartTimer();
    const response = await upstream({ ...request, signal });
    async function* body(): AsyncIterable<string> {
      try {
        restartTimer();
        for await (const chunk of chunksOf(response)) {
          restartTimer();
          yield chunk;
        }
      } finally {
        stopTimer();
      }
    }
    return { ...response, body: body() };
  };
}
