import type { ClientCapabilities, LoggingLevel } from '@modelcontextprotocol/server';
import { invalidParams, invalidRequest, type JsonObject, type RpcRequest } from '../../jsonrpc/message';
import type { Method, Notify } from '../../jsonrpc/responder';
import type { Claim } from '../../quota';
import { compileSchema } from '../../schema';
import type { Signal } from '../../signal';
import { FEATURES, revisionsOf, type Revision } from '../revisions';
import { Context, type Caller } from '../server/context';
import { ToolError } from '../server/definitions';
import { requireUri } from '../server/resources';
import type { Change, McpServer } from '../server/server';
import { LOG_LEVELS, type InputRequest } from '../vocabulary';

/** Sends the client a request of the server's own. */
type AskClient = (request: InputRequest, signal: Signal) => Promise<unknown>;

const MAX_SUBSCRIPTIONS = 1000;
/** A session keeps its client's capabilities. Real ones take a few hundred characters. */
const MAX_CAPABILITIES_CHARS = 10_000;

const checkInitialize = compileSchema({
  type: 'object',
  required: ['protocolVersion', 'capabilities', 'clientInfo'],
  properties: {
    protocolVersion: { type: 'string' },
    capabilities: { type: 'object' },
    clientInfo: { type: 'object', required: ['name', 'version'] },
  },
});

/**
 * What a server remembers of one client from the handshake on.
 * https://modelcontextprotocol.io/specification/2025-11-25/basic/lifecycle
 */
export class LegacySession {
  /** Set by `initialize`. */
  revision: Revision | undefined;
  #capabilities: ClientCapabilities = {};
  #logLevel: LoggingLevel = 'info';
  #watching: AbortController | undefined;
  readonly #subscribed = new Set<string>();
  #subscribedChars = 0;

  /** `claim` pays for the URIs of the subscriptions. */
  constructor(
    private readonly server: McpServer,
    private readonly notify: Notify,
    private readonly claim: Claim,
  ) {}

  route({ id, method }: RpcRequest, askClient: AskClient): Method | undefined {
    if (id === undefined) return method === 'notifications/initialized' ? () => this.#begin() : undefined;
    if (method === 'ping') return () => ({});
    if (method === 'initialize') return (params) => this.#initialize(params);
    const { revision } = this;
    // The specification tells clients to wait, and leaves the answer to those that do not to the server.
    if (!revision)
      throw invalidRequest({
        reason: 'Send "initialize" first. Only "ping" may come before it.',
        path: ['method'],
      });
    const feature = this.server.features.get(method);
    if (!feature) return this.#ownMethod(method);
    return (params = {}, call) =>
      feature(
        params as JsonObject,
        new Context(
          call,
          this.#caller(revision, (request) => askClient(request, call.signal)),
        ),
      );
  }

  close(): void {
    this.#watching?.abort();
    this.claim.release();
  }

  #initialize(params: unknown): JsonObject {
    if (this.revision)
      throw invalidRequest({ reason: 'This session has had its handshake.', path: ['method'] });
    const fault = checkInitialize(params ?? null);
    if (fault) throw invalidParams(fault.reason, fault.path);
    const { protocolVersion, capabilities } = params as {
      protocolVersion: string;
      capabilities: ClientCapabilities;
    };
    if (JSON.stringify(capabilities).length > MAX_CAPABILITIES_CHARS)
      throw invalidParams(`"capabilities" is over the limit of ${MAX_CAPABILITIES_CHARS} characters.`, [
        'capabilities',
      ]);
    // A server that lacks the client's version offers its own newest, and the client decides.
    const known = revisionsOf('legacy', this.server.revisions);
    const revision = (this.revision =
      known.find((candidate) => candidate === protocolVersion) ?? (known.at(-1) as Revision));
    this.#capabilities = capabilities;
    return {
      protocolVersion: revision,
      capabilities: this.server.capabilities(FEATURES[revision]),
      serverInfo: this.server.options.info,
      instructions: this.server.options.instructions,
    };
  }

  /** List changes are sent unasked, but not before the client has said that it is ready. */
  #begin(): void {
    if (!this.revision || this.#watching) return;
    this.#watching = new AbortController();
    this.server.watch((change) => this.#pass(change), this.#watching.signal);
  }

  #pass(change: Change): void {
    if (change.kind !== 'resource') {
      if (this.server.offers(change.kind)) this.notify(`notifications/${change.kind}/list_changed`);
    } else if (this.#subscribed.has(change.uri))
      this.notify('notifications/resources/updated', { uri: change.uri });
  }

  /** The methods that only this era has. */
  #ownMethod(method: string): Method | undefined {
    const setting =
      (change: (params: JsonObject) => unknown): Method =>
      (params = {}) => {
        change(params as JsonObject);
        return {};
      };
    if (method === 'logging/setLevel' && this.server.offers('logging')) {
      return setting(({ level }) => {
        if (!LOG_LEVELS.includes(level as LoggingLevel))
          throw invalidParams(`"level" must be one of ${LOG_LEVELS.join(', ')}.`, ['level']);
        this.#logLevel = level as LoggingLevel;
      });
    }
    if (!this.server.offers('resources')) return undefined;
    if (method === 'resources/subscribe') return setting((params) => this.#subscribe(requireUri(params)));
    if (method === 'resources/unsubscribe') return setting((params) => this.#unsubscribe(requireUri(params)));
    return undefined;
  }

  #subscribe(uri: string): void {
    if (this.#subscribed.has(uri)) return;
    if (this.#subscribed.size >= MAX_SUBSCRIPTIONS)
      throw invalidParams(`A session has at most ${MAX_SUBSCRIPTIONS} subscriptions.`, ['uri']);
    if (!this.claim.resize(this.#subscribedChars + uri.length))
      throw invalidParams('The sessions from your address use too much memory. End some, then try again.', [
        'uri',
      ]);
    this.#subscribedChars += uri.length;
    this.#subscribed.add(uri);
  }

  #unsubscribe(uri: string): void {
    if (this.#subscribed.delete(uri)) this.claim.resize((this.#subscribedChars -= uri.length));
  }

  #caller(revision: Revision, askClient: (request: InputRequest) => Promise<unknown>): Caller {
    const { server } = this;
    const ask = ({ method, params }: InputRequest): Promise<unknown> =>
      askClient({
        method,
        params: params?.mode === 'url' ? { elicitationId: server.options.newId(), ...params } : params,
      }).catch((error: Error) => {
        throw new ToolError(`The client did not answer ${method}: ${error.message}`);
      });
    return {
      revision,
      capabilities: this.#capabilities,
      logLevel: server.offers('logging') ? this.#logLevel : undefined,
      ask: async (requests) =>
        Object.fromEntries(
          await Promise.all(
            Object.entries(requests).map(async ([key, request]) => [key, await ask(request)] as const),
          ),
        ),
      lacking: (required) =>
        new ToolError(`This needs ${Object.keys(required).join(' and ')}, which the client did not declare.`),
    };
  }
}
