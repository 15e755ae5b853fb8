import './storage-guard';
import { setupWorker } from 'msw/browser';
import { createApi } from './api';
import { realClock, secureId } from './real-world';
import { withRefusals } from './refusals';

/** Serves the endpoints to this page's own `fetch` and `EventSource`. The worker controls only pages under `scope`. */
export async function startWorker(scope: string): Promise<void> {
  await setupWorker(...withRefusals(createApi(realClock, secureId))).start({
    serviceWorker: { url: `${scope}mockServiceWorker.js`, options: { scope } },
    onUnhandledRequest: 'bypass',
    quiet: true,
  });
}
