import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { commandLine } from '@/lib/diagnose/import/recording-format';
import type { Args } from '../args/read-args';
import { withSignIn } from '../connect/sign-in/flags';
import { exitOnSignals } from '../connect/signals';
import { targetOf, timeoutMsOf } from '../connect/target';
import { listen, portOf } from '../serve/listen';
import { BASE_PATH } from '../site/built-site';
import { createSiteListener, siteWithApi } from '../serve/site-listener';
import { createInspectApi, type Perform } from './api';
import { Feed } from './feed';
import { Follower } from './follow';
import { ServerSession } from './server-session';

/** The client gives up on opening a connection by itself after a minute. */
const MAX_TIMEOUT_S = 60;

interface Watched {
  feed: Feed;
  perform: Perform;
  start(): void;
}

function watchServer({ values, positionals }: Args<'inspect'>, command: string[]): Watched {
  const target = withSignIn(targetOf(positionals, command, values.header ?? [], 'wirewalk inspect'), values);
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

function watchFile(path: string, { values, positionals }: Args<'inspect'>, command: string[]): Watched {
  const forServer = Object.keys(values).some((flag) => flag !== 'follow' && flag !== 'port');
  if (!path || positionals.length + command.length > 0 || forServer)
    throw new Error('--follow takes the name of one file, and no server or flag for a server.');
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
    throw new Error(`Cannot follow ${path}: it is not a file. Give the name that you gave to record --out.`);
  const feed = new Feed({ via: 'file', target: path, status: 'starting', firstEntry: 0 });
  return {
    feed,
    perform() {
      throw new Error('This is a recording, so nothing can be sent.');
    },
    start: () => void new Follower(path, feed).follow(),
  };
}

/** Serves the page that shows a server live, and returns what to tell the user. It runs until a signal ends it. */
export async function inspect(args: Args<'inspect'>, command: string[]): Promise<string> {
  const { follow, port = '0' } = args.values;
  const { feed, perform, start } =
    follow === undefined ? watchServer(args, command) : watchFile(follow, args, command);
  const token = randomBytes(24).toString('base64url');
  const route = siteWithApi(createSiteListener(), createInspectApi(token, feed, perform));
  const { origin } = await listen(route, portOf(port), '127.0.0.1');
  exitOnSignals();
  start();
  return `Open ${origin}${BASE_PATH}/inspect/?token=${token}\nThe token in that URL gives access to the traffic and the server, so keep it private. Press Ctrl+C to stop.\n`;
}
