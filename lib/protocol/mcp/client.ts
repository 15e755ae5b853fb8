import type {
  CallToolResult,
  ServerCapabilities,
  SubscriptionFilter,
  Tool,
} from '@modelcontextprotocol/server';
import type { JsonObject } from '../jsonrpc/message';
import type { RequestOptions } from '../jsonrpc/requester';
import type { Progress } from './server';

export type NotificationListener = (method: string, params: JsonObject) => void;

export interface CallOptions extends RequestOptions {
  onProgress?: (progress: Progress) => void;
}

/** What a client needs of an era: how to meet a server, ask it something, and hear of changes. */
export interface ClientEra {
  discover(): Promise<ServerCapabilities>;
  request(method: string, params: JsonObject, options?: CallOptions): Promise<JsonObject>;
  /** Stays pending while the subscription lasts. Aborting `signal` ends it. */
  listen(filter: SubscriptionFilter, listener: NotificationListener, signal: AbortSignal): Promise<void>;
}

/** The calls that every era shares. */
export class McpClient {
  constructor(private readonly era: ClientEra) {}

  discover(): Promise<ServerCapabilities> {
    return this.era.discover();
  }

  listen(filter: SubscriptionFilter, listener: NotificationListener, signal: AbortSignal): Promise<void> {
    return this.era.listen(filter, listener, signal);
  }

  async listTools(): Promise<Tool[]> {
    const tools: Tool[] = [];
    let cursor: unknown;
    do {
      const page = await this.era.request('tools/list', { cursor });
      tools.push(...(page.tools as Tool[]));
      cursor = page.nextCursor;
    } while (cursor !== undefined);
    return tools;
  }

  async callTool(name: string, args: JsonObject = {}, options?: CallOptions): Promise<CallToolResult> {
    return (await this.era.request('tools/call', { name, arguments: args }, options)) as CallToolResult;
  }

  readResource(uri: string): Promise<JsonObject> {
    return this.era.request('resources/read', { uri });
  }
}
