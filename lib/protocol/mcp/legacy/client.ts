import type {
  Implementation,
  LoggingLevel,
  ServerCapabilities,
  SubscriptionFilter,
} from '@modelcontextprotocol/server';
import type { JsonObject } from '../../jsonrpc/message';
import { RequestFailure } from '../../jsonrpc/requester';
import type {
  CallOptions,
  ClientEra,
  ClientLink,
  NotificationListener,
  ServerDescription,
} from '../client/link';
import { revisionsOf } from '../revisions';

/** The client's side of the era that opens with a handshake. */
export class LegacyEra implements ClientEra {
  /** How many listeners want each resource, since the server knows only whether the session does. */
  readonly #watched = new Map<string, number>();

  private constructor(
    private readonly link: ClientLink,
    private readonly description: ServerDescription,
  ) {}

  /** https://modelcontextprotocol.io/specification/2025-11-25/basic/lifecycle#initialization */
  static async open(link: ClientLink): Promise<LegacyEra> {
    const { info, revisions, listenLate } = link.options;
    const params = { protocolVersion: link.revision, capabilities: link.capabilities, clientInfo: info };
    const { protocolVersion, capabilities, serverInfo, instructions } = await link.ask('initialize', params, {
      quiet: true,
    });
    const revision = revisionsOf('legacy', revisions).find((known) => known === protocolVersion);
    if (!revision)
      throw new RequestFailure(
        'closed',
        `The server offers ${String(protocolVersion)}, which this client does not speak.`,
      );
    link.revision = revision;
    link.transport?.agreed?.(revision);
    await link.peer.notify('notifications/initialized');
    if (!listenLate) await link.transport?.listen?.();
    return new LegacyEra(link, {
      revision,
      capabilities: capabilities as ServerCapabilities,
      info: serverInfo as Implementation,
      ...(typeof instructions === 'string' && { instructions }),
    });
  }

  async describe(): Promise<ServerDescription> {
    return this.description;
  }

  request(method: string, params: JsonObject, options: CallOptions): Promise<JsonObject> {
    return this.link.ask(method, Object.keys(params).length > 0 ? params : undefined, options);
  }

  /** List changes come unasked, so the filter is applied here. Each resource needs a request of its own. */
  async listen(
    filter: SubscriptionFilter,
    listener: NotificationListener,
    signal: AbortSignal,
  ): Promise<void> {
    const { link } = this;
    const uris = filter.resourceSubscriptions ?? [];
    const own: NotificationListener = (method, params) => {
      const list = /^notifications\/(tools|prompts|resources)\/list_changed$/.exec(method)?.[1] as
        'tools' | undefined;
      if (
        list
          ? filter[`${list}ListChanged`]
          : method === 'notifications/resources/updated' && uris.includes(params.uri as string)
      )
        listener(method, params);
    };
    link.listeners.add(own);
    try {
      await link.transport?.listen?.();
      await this.#count(uris, 1);
      await firstAbort(signal, link.ended.signal);
      link.ended.signal.throwIfAborted();
    } finally {
      link.listeners.delete(own);
      await this.#count(
        uris.filter((uri) => this.#watched.has(uri)),
        -1,
      ).catch(() => {});
    }
  }

  async setLogLevel(level: LoggingLevel): Promise<void> {
    await this.link.ask('logging/setLevel', { level });
  }

  #count(uris: string[], change: 1 | -1): Promise<unknown> {
    return Promise.all(
      uris.map((uri) => {
        const listeners = (this.#watched.get(uri) ?? 0) + change;
        if (listeners > 0) this.#watched.set(uri, listeners);
        else this.#watched.delete(uri);
        return (
          listeners === Math.max(0, change) &&
          this.link.ask(change > 0 ? 'resources/subscribe' : 'resources/unsubscribe', { uri })
        );
      }),
    );
  }
}

function firstAbort(...signals: AbortSignal[]): Promise<void> {
  const done = new AbortController();
  return new Promise<void>((resolve) => {
    for (const signal of signals) {
      if (signal.aborted) resolve();
      signal.addEventListener('abort', () => resolve(), { signal: done.signal });
    }
  }).finally(() => done.abort());
}
