import type { McpClient } from '@/lib/protocol/mcp/client/client';
import type { ClientOptions, ServerDescription } from '@/lib/protocol/mcp/client/link';
import { revisionsOf } from '@/lib/protocol/mcp/revisions';
import { stdioTransport } from '@/lib/protocol/mcp/stdio';
import type { Process } from '@/lib/protocol/process';
import { realClock } from '@/mocks/real-world';
import { failureOf, type Failure } from './cause';
import { GRACE_MS, leave, newClient, type ClientSettings } from './client';
import { Deadline } from './deadline';
import type { Network } from './network';
import { tappedSpawn } from './process';
import type { SignInSession } from './sign-in/session';
import { Tap } from './tap';
import type { Target } from './target';

/** Some servers stay up after stdin closes only because a timer is pending. */
const HURRIED_GRACE_MS = 50;

export interface WireOptions {
  timeoutMs: number;
  /** Pass your own to subscribe before the first entry, to set its limits, or to keep one trace over a restart. */
  tap?: Tap;
  network?: Network;
  /** Fails a request that is redirected to another origin. */
  sameOrigin?: boolean;
}

/** A recorded way to a target, for any protocol. Nothing is started or sent until `via` is used. */
export interface Wire {
  via: ClientOptions['via'];
  /** For a command: writes to its stdin, past any client. */
  write?(text: string): void;
  /** For a command that is being closed and has nothing to save: sends SIGTERM well before the usual grace is over. */
  hurry?(): void;
  tap: Tap;
  /** It is running. Wrap each wait in `deadline.wait`, which also rejects on a flood. */
  deadline: Deadline;
  /** Set if the user asked to sign in. `via` already uses it. */
  signIn?: SignInSession;
}

export interface Connection extends Wire {
  client: McpClient;
  /** Exactly one of these two is set. */
  server?: ServerDescription;
  failure?: Failure;
  /** If the server had to be started twice, the index of the first entry of its second run. */
  restartedAt?: number;
  /** Ends the session or the process. Call `tap.finish` first to keep that out of the trace. */
  close(): Promise<void>;
}

export async function openWire(target: Target, options: WireOptions): Promise<Wire> {
  const { timeoutMs, tap = new Tap() } = options;
  const deadline = new Deadline(timeoutMs);
  tap.stop = deadline.stop;
  if ('command' in target) {
    const spawn = tappedSpawn(target.command, tap, deadline.stop);
    let child: Process | undefined;
    const via = stdioTransport((events) => (child = spawn(events)), realClock, GRACE_MS);
    const hurry = (): void => void setTimeout(() => child?.kill('SIGTERM'), HURRIED_GRACE_MS).unref();
    return { tap, deadline, via, write: (text) => child?.write(text), hurry };
  }
  // The HTTP client is large, so it is loaded only for a URL.
  const [{ tappedHttp }, { Network }] = await Promise.all([import('./http'), import('./network')]);
  const { origin, pathname, search } = target.url;
  const { network = new Network(), sameOrigin } = options;
  const signIn =
    target.signIn &&
    (await (await import('./sign-in/session')).sessionFor(target.url, target.signIn, { network, timeoutMs }));
  const http = tappedHttp(network, origin, target.headers, tap, { sameOrigin, signIn });
  return { tap, deadline, signIn, via: { http, url: pathname + search } };
}

async function meet(wire: Wire, settings: ClientSettings): Promise<Connection> {
  const client = newClient(wire.via, wire.deadline, settings);
  const connection = { ...wire, client, close: () => leave(client) };
  try {
    return { ...connection, server: await wire.deadline.wait(client.connect()) };
  } catch (error) {
    return { ...connection, failure: failureOf(error, wire.tap.trace) };
  }
}

/** Connects to an MCP server of either era. It does not reject: a connection that failed has a `failure`. */
export async function connect(target: Target, options: WireOptions & ClientSettings): Promise<Connection> {
  const wire = await openWire(target, options);
  const { tap, deadline } = wire;
  const start = tap.entries.length;
  const first = await meet(wire, options);
  const quit = tap.entries
    .slice(start)
    .some((entry) => entry.type === 'sent' && entry.part === 'signal' && entry.from !== 'client');
  if (first.server || !quit || options.revisions || deadline.stop.signal.aborted) return first;

  // Some legacy servers exit at any first request but the handshake.
  const restartedAt = tap.entries.length;
  deadline.restart();
  const second = await meet(wire, { ...options, revisions: revisionsOf('legacy') });
  if (!second.server) return { ...second, failure: first.failure, restartedAt };
  tap.remark(
    'The server exits when it is first sent server/discover, so it was started again for the handshake. The server should answer with an error and keep running, or newer clients will fail to connect.',
  );
  return { ...second, restartedAt };
}

/** Ends the recording. Of a server that was started twice, it keeps the run that connected, or else the first. */
export function finishTrace({
  tap,
  server,
  restartedAt,
}: Pick<Connection, 'tap' | 'server' | 'restartedAt'>): ReturnType<Tap['finish']> {
  const { trace, remarks } = tap.finish();
  const entries = server ? trace.entries.slice(restartedAt) : trace.entries.slice(0, restartedAt);
  return { trace: { ...trace, entries }, remarks };
}
