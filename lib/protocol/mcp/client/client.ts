import type {
  CallToolResult,
  GetPromptResult,
  LoggingLevel,
  Prompt,
  ReadResourceResult,
  Resource,
  ResourceTemplateType,
  SubscriptionFilter,
  Tool,
} from '@modelcontextprotocol/server';
import type { Clock } from '../../clock';
import { isObject, RpcError, type JsonObject } from '../../jsonrpc/message';
import { RequestFailure } from '../../jsonrpc/requester';
import { Aborter, type Signal } from '../../signal';
import { resultHandler } from '../extension';
import { SessionExpired } from '../legacy/http-client';
import { HEADER_MISMATCH } from '../modern/wire';
import { LATEST } from '../revisions';
import type { InputRequest } from '../vocabulary';
import {
  ClientLink,
  type CallOptions,
  type ClientEra,
  type ClientOptions,
  type NotificationListener,
  type ServerDescription,
} from './link';
import { negotiate } from './negotiate';

const MAX_PAGES = 1000;
/** For the waits that are no request, and so have no timeout of their own. */
const MAX_OPENING_MS = 120_000;

interface Connection {
  link: ClientLink;
  era: Promise<ClientEra>;
  opening: boolean;
}

/** A client of one server, in whichever era they share. It connects when it is first used, and again after an end. */
export class McpClient {
  #current: Connection | undefined;
  /** Those not yet ended. An expired session's lasts while it has requests under way. */
  readonly #links = new Set<ClientLink>();
  #closing = new Aborter();
  #logLevel: LoggingLevel | undefined;

  constructor(readonly options: ClientOptions) {}

  get connecting(): boolean {
    return this.#current?.opening ?? false;
  }

  /** Whether a request would use the present connection, and not open a new one. */
  get connected(): boolean {
    return this.#current?.link.usable ?? false;
  }

  /** Aborts at the next `close`. Work that spans several requests must stop then, or it would connect again. */
  get closing(): Signal {
    return this.#closing;
  }

  /** The result of the handshake, or of `server/discover`. */
  async connect(): Promise<ServerDescription> {
    return (await this.#connection().era).describe();
  }

  /** No revision has a message for this: it closes the transport, in whatever way that has. */
  async close(): Promise<void> {
    const links = new Set(this.#links);
    if (this.#current) links.add(this.#current.link);
    this.#current = undefined;
    const reason = 'The client closed the connection.';
    for (const link of links) link.end(reason);
    this.#closing.abort(new RequestFailure('closed', reason));
    this.#closing = new Aborter();
    await Promise.all([...links].map(({ transport }) => transport?.close()));
  }

  /** `timeoutMs` bounds the wait for a connection, and then the wait for the response. */
  request(method: string, params: JsonObject = {}, options: CallOptions = {}): Promise<JsonObject> {
    const { extensions } = this.options;
    const answered = this.#inSession((era) => era.request(method, params, options), options);
    if (!extensions) return answered;
    return answered.then(
      (result) => resultHandler(extensions, method, result)?.finish(result, this, options) ?? result,
    );
  }

  /** Passes a server's question to `handlers`. This is for extensions that carry questions in their own way. */
  answer({ method, params = {} }: InputRequest, signal?: Signal): Promise<JsonObject> {
    return this.#inSession(() => this.#connection().link.answer(method, params, signal), { signal });
  }

  /** Stays pending while the subscription lasts, and rejects if it is lost. Aborting `signal` ends it. */
  async listen(
    filter: SubscriptionFilter,
    listener: NotificationListener,
    signal: AbortSignal,
  ): Promise<void> {
    try {
      await this.#inSession((era) => era.listen(filter, listener, signal), { signal });
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** It holds for later connections too. */
  async setLogLevel(level: LoggingLevel): Promise<void> {
    await this.#inSession((era) => era.setLogLevel(level));
    this.#logLevel = level;
  }

  /** A malformed tool is left out, so that it does not cost the others. */
  async listTools(options?: CallOptions): Promise<Tool[]> {
    return this.admitTools(await this.#listAll('tools/list', 'tools', options));
  }

  /** Shows listed tools to the transport, which may need their schemas for its headers. Returns those that can be called. */
  admitTools(listed: unknown[]): Tool[] {
    const tools = listed.filter(isTool);
    return this.#current?.link.transport?.admitTools?.(tools) ?? tools;
  }

  listPrompts(options?: CallOptions): Promise<Prompt[]> {
    return this.#listAll('prompts/list', 'prompts', options);
  }

  listResources(options?: CallOptions): Promise<Resource[]> {
    return this.#listAll('resources/list', 'resources', options);
  }

  listTemplates(options?: CallOptions): Promise<ResourceTemplateType[]> {
    return this.#listAll('resources/templates/list', 'resourceTemplates', options);
  }

  callTool(name: string, args: JsonObject = {}, options?: CallOptions): Promise<CallToolResult> {
    const call = (): Promise<CallToolResult> =>
      this.request('tools/call', { name, arguments: args }, options) as Promise<CallToolResult>;
    return call().catch((error: unknown) => {
      if (!(error instanceof RpcError && error.code === HEADER_MISMATCH)) throw error;
      // The tool's schema may ask for headers that this client has not heard of.
      return this.listTools({ signal: options?.signal, timeoutMs: options?.timeoutMs }).then(call);
    });
  }

  getPrompt(name: string, args?: Record<string, string>, options?: CallOptions): Promise<GetPromptResult> {
    return this.request('prompts/get', { name, arguments: args }, options) as Promise<GetPromptResult>;
  }

  readResource(uri: string, options?: CallOptions): Promise<ReadResourceResult> {
    return this.request('resources/read', { uri }, options) as Promise<ReadResourceResult>;
  }

  /** Suggestions for an argument of a prompt, or of a resource template. */
  async complete(
    of: { prompt: string } | { template: string },
    name: string,
    value: string,
  ): Promise<string[]> {
    const ref =
      'prompt' in of ? { type: 'ref/prompt', name: of.prompt } : { type: 'ref/resource', uri: of.template };
    return (
      (await this.request('completion/complete', { ref, argument: { name, value } })).completion as {
        values: string[];
      }
    ).values;
  }

  async #listAll<T>(method: string, key: string, options?: CallOptions): Promise<T[]> {
    const pages: T[][] = [];
    let cursor: unknown;
    do {
      const page = await this.request(method, cursor === undefined ? {} : { cursor }, options);
      if (!Array.isArray(page[key]) || pages.length >= MAX_PAGES)
        throw new RequestFailure('malformed', `${method} gave no "${key}" array, or pages without end.`);
      pages.push(page[key] as T[]);
      cursor = page.nextCursor ?? undefined;
    } while (cursor !== undefined);
    return pages.flat();
  }

  async #inSession<T>(work: (era: ClientEra) => Promise<T>, options: CallOptions = {}): Promise<T> {
    const attempt = async ({ era, opening }: Connection): Promise<T> =>
      work(await (opening ? within(era, this.options.clock, options) : era));
    const connection = this.#connection();
    try {
      return await attempt(connection);
    } catch (error) {
      if (!(error instanceof SessionExpired)) throw error;
      // The server never looked at the request, so it is safe to send again in a new session.
      connection.link.retire(error.message);
      return attempt(this.#connection());
    }
  }

  #connection(): Connection {
    if (this.#current?.link.usable) return this.#current;
    const link = new ClientLink(this.options, LATEST);
    const { signal } = link.ended;
    this.#links.add(link);
    signal.addEventListener('abort', () => this.#links.delete(link));
    const limits = { signal, timeoutMs: MAX_OPENING_MS, background: true };
    const era = within(this.#open(link), this.options.clock, limits, () => signal.reason)
      .catch((error: unknown) => {
        if (!signal.aborted) void link.transport?.close();
        link.end('The connection could not be opened.');
        throw error;
      })
      .finally(() => (connection.opening = false));
    const connection: Connection = { link, era, opening: true };
    return (this.#current = connection);
  }

  async #open(link: ClientLink): Promise<ClientEra> {
    const era = await negotiate(link);
    if (this.#logLevel)
      await era.setLogLevel(this.#logLevel).catch((error: unknown) => {
        // A server that no longer logs is still of use.
        if (!(error instanceof RpcError)) throw error;
      });
    return era;
  }
}

function isTool(tool: unknown): tool is Tool {
  return isObject(tool) && typeof tool.name === 'string' && isObject(tool.inputSchema);
}

/** Stops waiting for a connection to open. The opening goes on, as others may be waiting too. */
function within(
  opening: Promise<ClientEra>,
  clock: Clock,
  { signal, timeoutMs = Infinity, background }: CallOptions,
  whyAborted = (): unknown => new RequestFailure('cancelled', 'The request was cancelled.'),
): Promise<ClientEra> {
  let abort: () => void;
  let callOff: (() => void) | undefined;
  return new Promise<ClientEra>((resolve, reject) => {
    abort = () => reject(whyAborted());
    const expire = (): void => reject(new RequestFailure('timeout', `No connection within ${timeoutMs} ms.`));
    opening.then(resolve, reject);
    if (signal?.aborted) return abort();
    signal?.addEventListener('abort', abort);
    if (timeoutMs !== Infinity) callOff = clock.after(timeoutMs, expire, { background });
  }).finally(() => {
    callOff?.();
    signal?.removeEventListener('abort', abort);
  });
}
