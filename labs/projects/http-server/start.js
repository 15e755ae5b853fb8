// Serves your fetch function on a port that only this machine can reach.
import { serve } from '@hono/node-server';

const { default: server } = await import('./server.js');

serve(
  {
    fetch: (request) => server.fetch(request),
    hostname: '127.0.0.1',
    port: Number(process.env.PORT ?? 3000),
    overrideGlobalObjects: false,
  },
  ({ port }) => console.log(`Listening on http://127.0.0.1:${port}`),
);
