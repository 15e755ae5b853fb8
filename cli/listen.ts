import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { findStranger } from './guard';

/** Each connection holds at most one message and one stream's backlog, so this bounds memory. */
const MAX_CONNECTIONS = 512;

export interface Listening {
  origin: string;
  stop(): void;
}

/** Puts `listener` on a port, behind the check of `Host` and `Origin`. */
export async function listen(listener: RequestListener, port: number, host: string): Promise<Listening> {
  const server = createServer((request, response) => {
    const stranger = findStranger(request.headers, host);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (!stranger) return listener(request, response);
    response.writeHead(403, { 'Content-Type': 'application/json' }).end(JSON.stringify({ error: stranger }));
  });
  server.maxConnections = MAX_CONNECTIONS;

  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(
      code === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop what is using it, or choose another with --port or PORT.`
        : `Cannot listen on ${host}: ${message}`,
      { cause: error },
    );
  }
  return {
    origin: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
