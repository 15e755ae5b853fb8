import type {
  ClientCapabilities,
  Implementation,
  ServerCapabilities,
  SubscriptionFilter,
  LoggingLevel,
} from '@modelcontextprotocol/server';
import type { Clock } from '../../clock';
import type { Http } from '../../http';
import {
  ErrorCode,
  invalidParams,
  isObject,
  RpcError,
  type JsonObject,
  type RpcRequest,
} from '../../jsonrpc/message';
import { Peer } from '../../jsonrpc/peer';
import { RequestFailure, type RequestOptions } from '../../jsonrpc/requester';
import type { Method } from '../../jsonrpc/responder';
import type { Signal } from '../../signal';
import { missingFor } from '../capabilities';
import { declareExtensions, type ClientExtension } from '../extension';
import { FEATURES, type Revision } from '../revisions';
import {
  CANCELLED,
  CAPABILITY_FOR,
  type ClientFeature,
  type InputMethod,
  type Progress,
} from '../vocabulary';
import type { OpenTransport, Transport } from './transport';

export type NotificationListener = (method: string, params: JsonObject) => void;
/** Answers a server's question. To refuse a sampling request, throw an `RpcError`. */
export type InputHandler = (
  params: JsonObject,
  signal: Signal | undefined,
) => JsonObject | Promise<JsonObject>;

export interface ClientOptions {
  /** An HTTP endpoint, whose transport the revision decides, or a channel such as stdio. */
  via: { http: Http; url: string } | OpenTransport;
  clock: Clock;
  info: Implementation;
  /** All five, unless said. With both eras in it, the client finds out which the server speaks. */
  revisions?: readonly Revision[];
  /** Each one given is declared as a capability. */
  handlers?: Partial<Record<ClientFeature, InputHandler>>;
  /** The `elicitation` handler can send the user to a web page, as well as show a form. */
  opensLinks?: boolean;
  extensions?: readonly ClientExtension[];
  /** Hears every notification, log messages among them. */
  onNotification?: NotificationListener;
  /** Hears of text that is not a message, such as a log line on stdout. The client skips it. */
  onUnreadable?: (text: string) => void;
  /** How long a silent server has before it is taken for a legacy one. */
  probeMs?: number;
  /** On HTTP, also try the handshake when discovery gets a 5xx, or no answer within `probeMs`. */
  persistent?: boolean;
  /** With sessions: put off the GET stream until something listens. */
  listenLate?: boolean;
}

export interface CallOptions extends RequestOptions {
  onProgress?: (progress: Progress) => void;
}

export interface ServerDescription {
  revision: Revision;
  capabilities: ServerCapabilities;
  info: Implementation | undefined;
  /** The server's advice for the model. */
  instructions?: string;
}

/** What a client needs of an era: how to meet a server, ask it something, and hear of changes. */
export interface ClientEra {
  describe(): Promise<ServerDescription>;
  request(method: string, params: JsonObject, options: CallOptions): Promise<JsonObject>;
  /** Stays pending while the subscription lasts. Aborting `signal` ends it. */
  listen(filter: SubscriptionFilter, listener: NotificationListener, signal: AbortSignal): Promise<void>;
  setLogLevel(level: LoggingLevel): Promise<void>;
}

/** One connection of a client: its peer and transport, and what both eras do with them. */
export class ClientLink {
  readonly peer: Peer;
  readonly listeners = new Set<NotificationListener>();
  /** Aborts, with the reason, when the connection is over. */
  readonly ended = new AbortController();
  transport: Transport | undefined;
  /** The versions that the server listed when it last answered `server/discover`. */
  supportedVersions: unknown;
  #asking = 0;
  #retiredFor: string | undefined;
  readonly #progress = new Map<unknown, (progress: Progress) => void>();

  constructor(
    readonly options: ClientOptions,
    public revision: Revision,
  ) {
    this.peer = new Peer({
      clock: options.clock,
      dialect: () => FEATURES[this.revision].dialect,
      cancelMethod: CANCELLED,
      onCancel: (params) => this.listeners.forEach((listener) => listener(CANCELLED, params)),
      // Only a response comes without `message`.
      send: (text, about) => (about.message || this.#takesRequests) && this.transport?.send(text, about),
      route: (request) => this.#route(request),
      onUnreadable: (text) => options.onUnreadable?.(text),
    });
  }

  async use(open: OpenTransport): Promise<void> {
    // An answer that cannot be sent is the server's loss: it will time out.
    const receive = (text: string): void => void this.peer.receive(text).catch(() => {});
    this.transport = await open({
      receive,
      closed: (reason) => this.end(reason),
      expired: (reason) => this.retire(reason),
      ended: this.ended.signal,
    });
    if (!this.ended.signal.aborted) return;
    await this.transport.close();
    throw this.ended.signal.reason;
  }

  end(reason: string): void {
    this.peer.close(reason);
    this.ended.abort(new RequestFailure('closed', reason));
  }

  /** Whether new work may start here. */
  get usable(): boolean {
    return this.#retiredFor === undefined && !this.ended.signal.aborted;
  }

  /** Ends once each request under way has its own outcome, since only a refused one may be sent again. */
  retire(reason: string): void {
    this.#retiredFor = reason;
    if (this.#asking > 0 || this.ended.signal.aborted) return;
    void this.transport?.close();
    this.end(reason);
  }

  get capabilities(): ClientCapabilities {
    const features = Object.keys(this.options.handlers ?? {}).filter((feature) =>
      this.#handlerFor(feature as ClientFeature),
    );
    const links = this.options.opensLinks && FEATURES[this.revision].elicitation === 'form and url';
    return {
      ...Object.fromEntries(
        features.map((feature) => [feature, links && feature === 'elicitation' ? { form: {}, url: {} } : {}]),
      ),
      ...declareExtensions(this.options.extensions, FEATURES[this.revision]),
    };
  }

  /** Puts a server's question to the application, whichever way it came. */
  async answer(method: string, params: JsonObject, signal: Signal | undefined): Promise<JsonObject> {
    const handler = Object.hasOwn(CAPABILITY_FOR, method)
      ? this.#handlerFor(CAPABILITY_FOR[method as InputMethod])
      : undefined;
    if (!handler) throw new RpcError(ErrorCode.methodNotFound, 'Method not found');
    if (missingFor({ method: method as InputMethod, params }, this.capabilities, FEATURES[this.revision]))
      throw invalidParams('This needs a capability that the client did not declare.');
    const answer = await handler(params, signal);
    return answer.action === 'accept' ? withDefaults(answer, params.requestedSchema) : answer;
  }

  async ask(method: string, params: JsonObject | undefined, options: CallOptions = {}): Promise<JsonObject> {
    const { onProgress } = options;
    const progressToken = onProgress && `job-${this.peer.nextId}`;
    if (onProgress) this.#progress.set(progressToken, onProgress);
    this.#asking++;
    try {
      const result = await this.peer.request(
        method,
        onProgress ? { ...params, _meta: { progressToken, ...(params?._meta as object) } } : params,
        options,
      );
      if (!isObject(result))
        throw new RequestFailure('malformed', `The result of ${method} is not an object.`);
      if (method === 'server/discover') this.supportedVersions = result.supportedVersions;
      return result;
    } finally {
      this.#progress.delete(progressToken);
      this.#asking--;
      if (this.#retiredFor !== undefined) this.retire(this.#retiredFor);
    }
  }

  /** A modern server may send none, and a modern client may send no response. */
  get #takesRequests(): boolean {
    return FEATURES[this.revision].era === 'legacy';
  }

  #handlerFor(feature: ClientFeature): InputHandler | undefined {
    return feature === 'elicitation' && FEATURES[this.revision].elicitation === 'none'
      ? undefined
      : this.options.handlers?.[feature];
  }

  #route({ id, method }: RpcRequest): Method | undefined {
    if (id !== undefined && !this.#takesRequests) return undefined;
    if (id !== undefined)
      return (params = {}, call) =>
        method === 'ping' ? {} : this.answer(method, params as JsonObject, call.signal);
    return (params = {}) => {
      const body = params as JsonObject;
      if (method === 'notifications/progress')
        this.#progress.get(body.progressToken)?.(body as JsonObject & Progress);
      this.options.onNotification?.(method, body);
      for (const listener of this.listeners) listener(method, body);
    };
  }
}

/** A field that the user left alone has the form's default. */
function withDefaults(answer: JsonObject, schema: unknown): JsonObject {
  if (!isObject(schema) || !isObject(schema.properties)) return answer;
  const defaults = Object.entries(schema.properties).flatMap(([name, field]) =>
    isObject(field) && 'default' in field ? [[name, field.default]] : [],
  );
  return { ...answer, content: { ...Object.fromEntries(defaults), ...(answer.content as object) } };
}
