import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Clock } from '@/lib/protocol/clock';
import { Problem } from '@/lib/protocol/oauth/sign-in-error';

const CALLBACK_PATH = '/callback';
const WAIT_MINUTES = 5;
const HEADERS = {
  'Content-Type': 'text/plain; charset=utf-8',
  'Cache-Control': 'no-store',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

interface Visit {
  url: URL;
  startPath: string;
  finish(back: URL): void;
}

/** The little server on this computer that the browser comes back to (RFC 8252, section 7.3). */
export class Loopback {
  #origin: string | undefined;
  #visit: Visit | undefined;

  constructor(
    private readonly port: number,
    private readonly clock: Clock,
  ) {}

  /** It starts listening when first asked, and keeps its port, since a registration names that port. */
  async redirectUri(): Promise<string> {
    return (this.#origin ??= await this.#listen()) + CALLBACK_PATH;
  }

  /**
   * Waits for the browser to come back from `url`. `open` is given an address of ours that redirects there,
   * so that no text that a server chose is ever an argument of a program.
   */
  visit(url: URL, open: (start: string) => void): Promise<URL> {
    const startPath = `/start/${randomUUID()}`;
    return new Promise<URL>((resolve, reject) => {
      const late = `The browser did not come back within ${WAIT_MINUTES} minutes. If the page showed an error, check that the client may use the redirect URI ${this.#origin}${CALLBACK_PATH}.`;
      const callOff = this.clock.after(WAIT_MINUTES * 60_000, () => reject(new Problem(late)));
      const finish = (back: URL): void => {
        callOff();
        resolve(back);
      };
      this.#visit = { url, startPath, finish };
      open(this.#origin + startPath);
    }).finally(() => (this.#visit = undefined));
  }

  async #listen(): Promise<string> {
    const server = createServer((request, response) => this.#answer(request, response));
    try {
      await once(server.listen(this.port, '127.0.0.1').unref(), 'listening');
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new Problem(
        `Wirewalk cannot listen on port ${this.port} (${code}). Choose another with --redirect-port.`,
      );
    }
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  /** Any web page can send requests here, so one without our `state` does not end the wait. */
  #answer({ url = '' }: IncomingMessage, response: ServerResponse): void {
    const visit = this.#visit;
    const back = url.startsWith(`${CALLBACK_PATH}?`) ? new URL(this.#origin + url) : undefined;
    if (visit && url === visit.startPath)
      response.writeHead(302, { ...HEADERS, Location: visit.url.href }).end();
    else if (visit && back?.searchParams.get('state') === visit.url.searchParams.get('state')) {
      response
        .writeHead(200, HEADERS)
        .end('Wirewalk has your answer. You can close this tab and go back to the terminal.');
      visit.finish(back);
    } else
      response
        .writeHead(400, HEADERS)
        .end(
          'This is not the answer that Wirewalk is waiting for: its “state” parameter is missing, wrong or out of date.',
        );
  }
}
