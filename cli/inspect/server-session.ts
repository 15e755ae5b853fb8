import { setTimeout as delay } from 'node:timers/promises';
import type { Action } from '@/lib/diagnose/live/messages';
import { chunksOf } from '@/lib/protocol/http';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import { findTooDeep, isTooLarge, TOO_DEEP, TOO_LARGE } from '@/lib/protocol/limits';
import type { McpClient } from '@/lib/protocol/mcp/client/client';
import { shorten } from '@/lib/trace/describe';
import type { Entry } from '@/lib/trace/format';
import { parseRequestText } from '@/lib/trace/http-text';
import { fieldsOf } from '@/lib/trace/meaning/words';
import { offersListed } from '@/lib/trace/offers';
import { connect, type Connection } from '../connect/connect';
import { Tap } from '../connect/tap';
import type { Target } from '../connect/target';
import { Calls, FOLLOW_TASKS } from './calls';
import { LIMITS, nameIn, type Feed } from './feed';
import { fetchLists } from './list-offers';
import { Secrets } from './secrets';

const CAPABILITIES = ['tools', 'prompts', 'resources'];
/** A server that keeps saying that its lists have changed is asked for them this often. */
const RELIST_MS = 500;
const MAX_PROBLEM_CHARS = 1000;
const FULL =
  'The server has sent as much as Wirewalk keeps, so the connection was closed. If you did not expect that much, check the server for an endless loop. Everything up to here is kept until you start again.';

/** One start of the server, or one connection to it. */
interface Run {
  ended: AbortController;
  /** Set once it has connected. */
  connection?: Connection;
  lists: JsonObject;
  /** The capabilities whose lists are out of date. */
  stale: Set<string>;
  listing: boolean;
}

/** The connection to the server that the command line named. It does what the page asks, and tells the feed what happens. */
export class ServerSession {
  readonly #secrets: Secrets;
  readonly #calls: Calls;
  /** The real paths, tool names and URIs, by the form in which the page was shown them. */
  readonly #paths = new Map<string, string>();
  readonly #names = new Map<unknown, unknown>();
  #tap = this.#newTap();
  #run: Run | undefined;
  /** Runs take turns, so that two processes never share a port or a lock. */
  #opening: Promise<Connection | undefined> = Promise.resolve(undefined);

  constructor(
    private readonly target: Target,
    private readonly timeoutMs: number,
    private readonly feed: Feed,
  ) {
    this.#secrets = new Secrets(target);
    this.#calls = new Calls(feed, this.#secrets);
  }

  readonly perform = (action: Action): void => {
    switch (action.type) {
      case 'call':
        return this.#call(action.method, action.params);
      case 'cancel':
        return this.#calls.cancel(action.call);
      case 'answer':
        return this.#calls.answer(action);
      case 'resend':
        return this.#resend(action.text);
      case 'restart':
        return this.start();
    }
  };

  start(): void {
    this.#end('The server was restarted.');
    const run: Run = {
      ended: new AbortController(),
      lists: {},
      stale: new Set(CAPABILITIES),
      listing: false,
    };
    this.#run = run;
    this.feed.changeSession({ status: 'starting', problem: undefined });
    this.#opening = this.#opening.then(async (previous) => {
      await previous?.close();
      return run.ended.signal.aborted ? undefined : this.#open(run);
    });
  }

  #newTap(): Tap {
    const tap = new Tap(undefined, LIMITS);
    tap.subscribe((entry) => this.#record(entry));
    return tap;
  }

  #record(entry: Entry): void {
    this.feed.add(this.#secrets.hideInEntry(entry));
    if (entry.type !== 'sent') return;
    if (entry.part === 'request') this.#paths.set(this.#secrets.hide(entry.head.url), entry.head.url);
    const run = this.#run;
    if (entry.part === 'signal' && entry.from !== 'client' && run?.connection)
      // The tap has yet to add the entry that says that this one arrived.
      queueMicrotask(() =>
        this.#stop(
          run,
          `The server’s process ended (${entry.text}). Its stderr may say why. Press Restart to start it again.`,
        ),
      );
  }

  async #open(run: Run): Promise<Connection> {
    const { feed } = this;
    if (this.#tap.full) {
      this.#tap = this.#newTap();
      feed.empty();
    }
    feed.changeSession({ firstEntry: feed.entryCount });
    const connection = await connect(this.target, {
      timeoutMs: this.timeoutMs,
      tap: this.#tap,
      name: 'wirewalk-inspect',
      sameOrigin: true,
      handlers: { elicitation: this.#calls.ask },
      extensions: [FOLLOW_TASKS],
      onNotification: (method) => this.#hear(run, method),
      onTooLarge: () => this.#calls.abandon(`${TOO_LARGE} The client can’t read it, but it is on the wire.`),
    });
    const { client, server, failure, deadline } = connection;
    deadline.lift();
    if (run.ended.signal.aborted) return connection;
    if (!server) {
      const { what, quote, advice } = failure ?? {};
      this.#stop(run, [what, quote && `“${quote}”`, advice].filter(Boolean).join(' '));
      return connection;
    }

    run.connection = connection;
    deadline.wait(new Promise(() => {})).catch((error: Error) => this.#stop(run, error.message));
    feed.changeSession({
      ...nameIn(this.#secrets.hide(server.info)),
      revision: server.revision,
      firstEntry: connection.restartedAt ?? feed.session.firstEntry,
    });
    await this.#list(run);
    if (run.ended.signal.aborted) return connection;
    feed.changeSession({ status: 'connected' });
    const changing = CAPABILITIES.filter((key) => fieldsOf(fieldsOf(server.capabilities)[key]).listChanged);
    if (changing.length > 0) {
      const filter = Object.fromEntries(changing.map((key) => [`${key}ListChanged`, true]));
      // `onNotification` hears the changes. If the server refuses to send them, the trace shows that.
      client.listen(filter, () => {}, run.ended.signal).catch(() => {});
    }
    return connection;
  }

  #hear(run: Run, method: string): void {
    const capability = /^notifications\/(\w+)\/list_changed$/.exec(method)?.[1];
    if (!capability || run.stale.has(capability)) return;
    run.stale.add(capability);
    void delay(RELIST_MS).then(() => this.#list(run));
  }

  async #list(run: Run): Promise<void> {
    const { connection, ended, stale } = run;
    if (!connection || run.listing || stale.size === 0) return;
    [run.listing, run.stale] = [true, new Set()];
    const options = { signal: ended.signal, timeoutMs: this.timeoutMs };
    const { lists, problems } = await fetchLists(
      connection.client,
      connection.server?.capabilities,
      stale,
      options,
    );
    run.listing = false;
    if (ended.signal.aborted) return;
    const offers = offersListed(Object.assign(run.lists, lists));
    for (const { name, uri } of offers)
      for (const real of [name, uri]) this.#names.set(this.#secrets.hide(real), real);
    this.feed.share(
      'offers',
      offers.map((offer) => this.#secrets.hideInOffer(offer)),
    );
    const problem = this.#fit(problems.join(' ')) || undefined;
    if (problem !== this.feed.session.problem) this.feed.changeSession({ problem });
    void delay(RELIST_MS).then(() => this.#list(run));
  }

  #fit(problem: string): string {
    return shorten(this.#secrets.hide(problem), MAX_PROBLEM_CHARS);
  }

  #end(reason: string): void {
    this.#calls.abandon(reason);
    this.#run?.ended.abort();
    // A connection that is still opening waits on this.
    this.#tap.stop?.abort(new Error(reason));
  }

  #stop(run: Run, reason: string): void {
    if (run.ended.signal.aborted) return;
    const problem = this.#tap.full ? FULL : this.#fit(reason);
    this.#end(problem);
    this.feed.changeSession({ status: 'stopped', problem });
    this.#opening = this.#opening.then(async (connection) => void (await connection?.close()));
  }

  #running(): Run {
    if (this.#run && !this.#run.ended.signal.aborted) return this.#run;
    throw new Error(
      'url' in this.target
        ? 'The server is not connected, so nothing was sent. Press Reconnect first.'
        : 'The server is not running, so nothing was sent. Press Restart first.',
    );
  }

  /** A call that is made while the server starts is sent once it has. */
  #call(method: string, shown: JsonObject): void {
    const run = this.#running();
    const text = JSON.stringify(shown);
    if (isTooLarge(text)) throw new Error(`${TOO_LARGE} It was not sent.`);
    if (findTooDeep(text) !== undefined) throw new Error(`${TOO_DEEP} It was not sent.`);
    const params = { ...shown };
    for (const key of ['name', 'uri'])
      if (key in params) params[key] = this.#names.get(params[key]) ?? params[key];
    const connecting = this.#opening.then((): McpClient => {
      run.ended.signal.throwIfAborted();
      return (run.connection as Connection).client;
    });
    void this.#calls.send(connecting, method, params);
  }

  /** Sends text as the user wrote it, past the client. The answer shows only in the trace. */
  #resend(text: string): void {
    const { connection, ended } = this.#running();
    if (!connection) throw new Error('The server is still starting, so nothing was sent.');
    const { via, write } = connection;
    if (typeof via === 'function') return write?.(text);
    const request = parseRequestText(text);
    const url = this.#paths.get(request.url);
    if (url === undefined)
      throw new Error(
        `Requests can go only to the URL that wirewalk inspect was started with. Change the path back to ${[...this.#paths.keys()].at(-1)}.`,
      );
    via
      .http({ ...request, url, signal: ended.signal })
      .then(async (response) => {
        // The tap records a stream only as it is read.
        for await (const chunk of chunksOf(response)) void chunk;
      })
      .catch(() => {});
  }
}
