import type { RequestListener } from 'node:http';
import { createApi } from '@/mocks/api';
import { secureId } from '@/mocks/real-world';
import { createApiListener } from './api-listener';
import { BASE_PATH } from '../site/built-site';
import { findConnectionLimit } from './connections';
import { listen, portOf } from './listen';
import { withOAuth } from './oauth';
import { printableLines } from '../terminal/printable';
import type { Args } from '../args/read-args';
import { serverClock } from './server-clock';
import { createSiteListener, siteWithApi } from './site-listener';

/** A bug that one request runs into should not take the server away from the whole room. */
function reportAndCarryOn(error: Error): void {
  const report = `wirewalk: A request ran into a bug in Wirewalk. The server is still running.\n${error.stack}`;
  process.stderr.write(printableLines(report.split('\n')));
}

/** Serves the site and its endpoints, and returns the origin. `wrap` can answer some requests before they do. */
export async function serveSite(
  portFlag: string | undefined,
  host: string,
  wrap = (listener: RequestListener): RequestListener => listener,
): Promise<string> {
  const port = portOf(portFlag ?? (process.env.PORT || '3000'));
  const site = createSiteListener();
  const api = createApiListener(createApi(serverClock, secureId));
  const route = siteWithApi(site, api);
  const { origin } = await listen(wrap(withOAuth(BASE_PATH, route)), port, host, findConnectionLimit());
  process.on('uncaughtException', reportAndCarryOn);
  return origin;
}

/** Starts the server, and returns its address. */
export async function serve({ values }: Args<'serve'>): Promise<string> {
  return `${await serveSite(values.port, values.host || '127.0.0.1')}${BASE_PATH}/`;
}
