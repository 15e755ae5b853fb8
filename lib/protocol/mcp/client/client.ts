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
import { RpcError, type JsonObject } from '../../jsonrpc/message';
import { RequestFailure } from '../../jsonrpc/requester';
import { SessionExpired } from '../legacy/http-client';
import { HEADER_MISMATCH } from '../modern/wire';
import { LATEST } from '../revisions';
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

/** A client of one server, in whichever era they share. It connects when it is first used, and again after an end. */
export class McpClient {
  #current: { link: ClientLink; era: Promise<ClientEra> } | undefined;

  constructor(private readonly options: ClientOptions) {}

  /** The result of the handshake, or of `server/discover`. */
  async connect(): Promise<ServerDescription> {
    return (await this.#connection().era).describe();
  }

  /** No revision has a message for this: it closes the transport, in whatever way that has. */
  async close(): Promise<void> {
    const link = this.#current?.link;
    this.#current = undefined;
    link?.end('The client closed the connection.');
    await link?.transport?.close();
  }

  request(method: string, params: JsonObject = {}, options: CallOptions = {}): Promise<JsonObject> {
    return this.#inSession((era) => era.request(method, params, options));
  }

  /** Stays pending while the subscription lasts, and rejects if it is lost. Aborting `signal` ends it. */
  async listen(
    filter: SubscriptionFilter,
    listener: NotificationListener,
    signal: AbortSignal,
  ): Promise<void> {
    try {
      await this.#inSession((era) => era.listen(filter, listener, signal));
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  setLogLevel(level: LoggingLevel): Promise<void> {
    return this.#inSession((era) => era.setLogLevel(level));
  }

  async listTools(options?: CallOptions): Promise<Tool[]> {
    const tools = await this.#listAll<Tool>('tools/list', 'tools', options);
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
    return call().catch(async (error: unknown) => {
      if (!(error instanceof RpcError && error.code === HEADER_MISMATCH)) throw error;
      // The tool's schema may ask for headers that this client has not heard of.
      await this.listTools({ signal: options?.signal, timeoutMs: options?.timeoutMs });
      return call();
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

  async #inSession<T>(work: (era: ClientEra) => Promise<T>): Promise<T> {
    const { link, era } = this.#connection();
    try {
      return await work(await era);
    } catch (error) {
      if (!(error instanceof SessionExpired)) throw error;
      // The server never looked at the request, so it is safe to send again in a new session.
      if (!link.ended.signal.aborted) void link.transport?.close();
      link.end(error.message);
      return work(await this.#connection().era);
    }
  }

  #connection(): { link: ClientLink; era: Promise<ClientEra> } {
    if (this.#current && !this.#current.link.ended.signal.aborted) return this.#current;
    const link = new ClientLink(this.options, LATEST);
    const era = negotiate(link).catch((error: unknown) => {
      if (!link.ended.signal.aborted) void link.transport?.close();
      link.end('The connection could not be opened.');
      throw error;
    });
    return (this.#current = { link, era });
  }
}
