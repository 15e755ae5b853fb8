import { PATIENCE_MS } from '@/lib/exercise/playground';
import { textOf, type Http, type HttpRequest } from '@/lib/protocol/http';
import type { Stage } from '../runtime/stage';
import type { Caller } from './caller';
import { FaultyLink } from './faulty-link';

export const HTTP_NOTES = { 'hanging-up': { text: `hangs up after ${PATIENCE_MS.http / 1000} s` } };

/** Sends plain HTTP requests, and reads each response for a limited time. */
export function httpCaller(stage: Stage, server: Http): Caller {
  const link = new FaultyLink(stage, server);
  return {
    fits: ({ request }) => 'url' in request,
    make: ({ request, faults = [] }) =>
      link.call(faults, async (signal) => {
        const callOff = stage.clock.after(PATIENCE_MS.http, () => {
          stage.mark('client', 'hanging-up');
          signal.abort();
        });
        await link
          .http({ ...(request as HttpRequest), signal })
          .then(textOf)
          .finally(callOff);
      }),
  };
}
