import { randomBytes } from 'node:crypto';
import { commandLine } from '@/lib/diagnose/import/recording-format';
import type { Args } from '../args/read-args';
import { exitOnSignals } from '../connect/signals';
import { targetOf, timeoutMsOf } from '../connect/target';
import { listen, portOf } from '../serve/listen';
import { BASE_PATH } from '../site/built-site';
import { createSiteListener, siteWithApi } from '../serve/site-listener';
import { createInspectApi, type Perform } from './api';
import { Feed } from './feed';
import { ServerSession } from './server-session';

/** The client gives up on opening a connection by itself after a minute. */
const MAX_TIMEOUT_S = 60;

interface Watched {
  feed: Feed;
  perform: Perform;
  start(): void;
}

function watchServer({ values, positionals }: Args<'inspect'>, command: string[]): Watched {
  const target = targetOf(positionals, command, values.header ?? [], 'wirewalk inspect');
  const feed = new Feed({
    ...('url' in target
      ? { via: 'http', target: target.url.origin + target.url.pathname }
      : { via: 'stdio', target: commandLine(target.command) }),
    status: 'starting',
    firstEntry: 0,
  });
  const session = new ServerSession(target, timeoutMsOf(values.timeout, MAX_TIMEOUT_S), feed);
  return { feed, perform: session.perform, start: () => session.start() };
}

/** Serves the page that shows a server live, and returns what to tell the user. It runs until a signal ends it. */
export async function inspect(args: Args<'inspect'>, command: string[]): Promise<string> {
  const { feed, perform, start } = watchServer(args, command);
  const token = randomBytes(24).toString('base64url');
  const route = siteWithApi(createSiteListener(), createInspectApi(token, feed, perform));
  const { origin } = await listen(route, portOf(args.values.port ?? '0'), '127.0.0.1');
  exitOnSignals();
  start();
  return `Open ${origin}${BASE_PATH}/inspect/?token=${token}\nThe token in that URL gives access to your server, so keep it private. Press Ctrl+C to stop.\n`;
}
