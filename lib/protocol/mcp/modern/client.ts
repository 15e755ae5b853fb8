import type {
  Implementation,
  LoggingLevel,
  ServerCapabilities,
  SubscriptionFilter,
} from '@modelcontextprotocol/server';
import { isObject, RpcError, type JsonObject } from '../../jsonrpc/message';
import { RequestFailure } from '../../jsonrpc/requester';
import type { Signal } from '../../signal';
import type {
  CallOptions,
  ClientEra,
  ClientLink,
  NotificationListener,
  ServerDescription,
} from '../client/link';
import { resultHandler } from '../extension';
import { revisionsOf, type Revision } from '../revisions';
import { CANCELLED, type InputRequest } from '../vocabulary';
import { META, metaOf, UNSUPPORTED_VERSION } from './wire';

/** A server that asks for input this often is not going to finish. */
const MAX_ROUNDS = 10;

/** The newest of `ours` that an "unsupported version" error lists as supported. */
export function newestOffered(error: unknown, ours: Revision[]): Revision | undefined {
  if (!(error instanceof RpcError && error.code === UNSUPPORTED_VERSION && isObject(error.data)))
    return undefined;
  const { supported } = error.data;
  return ours.findLast((revision) => Array.isArray(supported) && supported.includes(revision));
}

/** The client's side of the era with no handshake. */
export class ModernEra implements ClientEra {
  readonly #meta: JsonObject;
  /** What a probe learned, kept so that connecting does not ask twice. */
  #probed: ServerDescription | undefined;

  constructor(private readonly link: ClientLink) {
    this.#meta = {
      [META.version]: link.revision,
      [META.capabilities]: link.capabilities,
      [META.clientInfo]: link.options.info,
    };
  }

  /** A probe that times out is not cancelled: a legacy server would not know what that was about. */
  async probe(timeoutMs: number | undefined): Promise<void> {
    this.#probed = await this.describe({ timeoutMs, quiet: true });
  }

  async describe(options: CallOptions = {}): Promise<ServerDescription> {
    const probed = this.#probed;
    this.#probed = undefined;
    if (probed) return probed;
    const result = await this.request('server/discover', {}, options);
    if (!Array.isArray(result.supportedVersions))
      throw new RequestFailure('malformed', 'The result of server/discover lists no versions.');
    return {
      revision: this.link.revision,
      capabilities: result.capabilities as ServerCapabilities,
      info: metaOf(result)[META.serverInfo] as Implementation | undefined,
      ...(typeof result.instructions === 'string' && { instructions: result.instructions }),
    };
  }

  /** https://modelcontextprotocol.io/specification/2026-07-28/basic/patterns/mrtr#client-requirements-basic-workflow */
  async request(method: string, params: JsonObject, options: CallOptions): Promise<JsonObject> {
    let retry: JsonObject | undefined;
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const result = await this.#ask(method, retry ? { ...params, ...retry } : params, options);
      const { resultType = 'complete', inputRequests, requestState } = result;
      if (resultType === 'complete' || resultHandler(this.link.options.extensions, method, result))
        return result;
      if (resultType !== 'input_required')
        throw new RequestFailure('malformed', `${JSON.stringify(resultType)} is not a known resultType.`);
      retry = {
        inputResponses: isObject(inputRequests)
          ? await this.#answerAll(inputRequests as Record<string, InputRequest>, options.signal)
          : undefined,
        requestState,
      };
    }
    throw new RequestFailure('malformed', `${method} still asked for input after ${MAX_ROUNDS} rounds.`);
  }

  async listen(
    notifications: SubscriptionFilter,
    listener: NotificationListener,
    signal: AbortSignal,
  ): Promise<void> {
    const id = this.link.peer.nextId;
    const own: NotificationListener = (method, params) => {
      // The server may end a subscription this way, with no result.
      if (method === CANCELLED) {
        if (params.requestId === id) this.link.peer.settle({ jsonrpc: '2.0', id, result: {} });
      } else if (metaOf(params)[META.subscriptionId] === id) listener(method, params);
    };
    this.link.listeners.add(own);
    try {
      await this.link.ask(
        'subscriptions/listen',
        { notifications, _meta: this.#meta },
        { signal, timeoutMs: Infinity },
      );
    } finally {
      this.link.listeners.delete(own);
    }
  }

  async setLogLevel(level: LoggingLevel): Promise<void> {
    this.#meta[META.logLevel] = level;
  }

  /** Told that the version is unsupported, it tries once more with one that both sides have. */
  async #ask(method: string, params: JsonObject, options: CallOptions): Promise<JsonObject> {
    const { link } = this;
    const ask = (): Promise<JsonObject> =>
      link.ask(
        method,
        { ...params, _meta: params._meta ? { ...metaOf(params), ...this.#meta } : this.#meta },
        options,
      );
    try {
      return await ask();
    } catch (error) {
      const shared = newestOffered(error, revisionsOf('modern', link.options.revisions));
      if (!shared) throw error;
      this.#meta[META.version] = link.revision = shared;
      return ask();
    }
  }

  async #answerAll(requests: Record<string, InputRequest>, signal: Signal | undefined): Promise<JsonObject> {
    const answers = Object.entries(requests).map(
      async ([key, { method, params = {} }]) =>
        [key, await this.link.answer(method, params, signal)] as const,
    );
    return Object.fromEntries(await Promise.all(answers));
  }
}
