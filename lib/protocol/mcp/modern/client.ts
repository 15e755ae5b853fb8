import type { Implementation, ServerCapabilities, SubscriptionFilter } from '@modelcontextprotocol/server';
import type { Clock } from '../../clock';
import { isObject, type JsonObject } from '../../jsonrpc/message';
import { Peer } from '../../jsonrpc/peer';
import { RequestFailure, type Send } from '../../jsonrpc/requester';
import type { CallOptions, ClientEra, NotificationListener } from '../client';
import { FEATURES, LATEST, type Revision } from '../revisions';
import type { Progress } from '../server';
import { META, metaOf } from './wire';

/** Given the function that takes incoming text, a transport returns the one that sends. */
export type Transport = (receive: (text: string) => void) => Send;

export interface ModernClientOptions {
  transport: Transport;
  clock: Clock;
  info: Implementation;
  revision?: Revision;
}

/** The client's side of the era with no handshake. */
export class ModernEra implements ClientEra {
  readonly #peer: Peer;
  readonly #meta: JsonObject;
  /** By the progress token or subscription id that a notification bears. */
  readonly #listeners = new Map<unknown, NotificationListener>();

  constructor({ transport, clock, info, revision = LATEST }: ModernClientOptions) {
    this.#meta = { [META.version]: revision, [META.capabilities]: {}, [META.clientInfo]: info };
    this.#peer = new Peer({
      clock,
      dialect: FEATURES[revision].dialect,
      send: transport((text) => void this.#peer.receive(text)),
      route: ({ id, method }) =>
        id !== undefined
          ? undefined
          : (params = {}) => {
              const body = params as JsonObject;
              this.#listeners.get(metaOf(body)[META.subscriptionId] ?? body.progressToken)?.(method, body);
            },
    });
  }

  async discover(): Promise<ServerCapabilities> {
    return (await this.request('server/discover', {})).capabilities as ServerCapabilities;
  }

  request(
    method: string,
    params: JsonObject,
    { onProgress, ...options }: CallOptions = {},
  ): Promise<JsonObject> {
    if (!onProgress) return this.#ask(method, { ...params, _meta: this.#meta }, options);
    const progressToken = `job-${this.#peer.nextId}`;
    const asked = (): Promise<JsonObject> =>
      this.#ask(method, { ...params, _meta: { progressToken, ...this.#meta } }, options);
    return this.#hearing(
      progressToken,
      (_method, report) => onProgress(report as JsonObject & Progress),
      asked,
    );
  }

  async listen(
    notifications: SubscriptionFilter,
    listener: NotificationListener,
    signal: AbortSignal,
  ): Promise<void> {
    try {
      await this.#hearing(this.#peer.nextId, listener, () =>
        this.request('subscriptions/listen', { notifications }, { signal, timeoutMs: Infinity }),
      );
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  async #hearing(
    key: unknown,
    listener: NotificationListener,
    ask: () => Promise<JsonObject>,
  ): Promise<JsonObject> {
    this.#listeners.set(key, listener);
    try {
      return await ask();
    } finally {
      this.#listeners.delete(key);
    }
  }

  async #ask(method: string, params: JsonObject, options: CallOptions): Promise<JsonObject> {
    const result = await this.#peer.request(method, params, options);
    if (isObject(result) && (result.resultType ?? 'complete') === 'complete') return result;
    throw new RequestFailure(
      'malformed',
      `The result of ${method} is not an object with resultType "complete".`,
    );
  }
}
