import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { answerInTurn, MAX_CONNECTIONS, shareConnections } from './connections';
import { reasonToRefuse } from './guard';
import { refuse } from './refuse';

const METHODS = 'GET, HEAD, POST, DELETE';
/** With Node's 5 seconds, a busy server often closes a connection just as its client reuses it. */
const KEEP_ALIVE_MS = 60_000;

export interface Listening {
  origin: string;
  stop(): void;
}

/** From the value of `--port`. */
export function portOf(text: string): number {
  const port = /^\d+$/.test(text) ? Number(text) : NaN;
  if (!(port <= 65_535))
    throw new Error(`The port must be a number from 0 to 65535, not ${JSON.stringify(text)}.`);
  return port;
}

/** Node gives a CONNECT request no response object, only its socket. */
function refuseTunnel(socket: Duplex): void {
  const head = [
    'HTTP/1.1 405 Method Not Allowed',
    `Allow: ${METHODS}`,
    'Content-Length: 0',
    'Connection: close',
  ];
  socket.on('error', () => {}).end(`${head.join('\r\n')}\r\n\r\n`, () => socket.destroy());
}

/** Puts `listener` on a port, behind the check of `Host` and `Origin`. */
export async function listen(
  listener: RequestListener,
  port: number,
  host: string,
  maxConnections = MAX_CONNECTIONS,
): Promise<Listening> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) =>
    answerInTurn(response, () => {
      const reason = reasonToRefuse(request.headers, host);
      response.setHeader('X-Content-Type-Options', 'nosniff');
      if (reason) refuse(response, 403, reason);
      // The endpoints take a Fetch `Request`, which cannot have this method.
      else if (request.method === 'TRACE')
        refuse(response, 405, 'This server does not answer TRACE.', { Allow: METHODS });
      else listener(request, response);
    }),
  );
  server.on('connect', (_request, socket) => refuseTunnel(socket));
  shareConnections(server, maxConnections);

  try {
    // A whole room may connect in the same moment, and Node's own backlog is 511.
    await once(server.listen({ port, host, backlog: MAX_CONNECTIONS }), 'listening');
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
