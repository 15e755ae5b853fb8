import type {
  CallToolResult,
  Implementation,
  Resource,
  ServerCapabilities,
  TextResourceContents,
  Tool,
} from '@modelcontextprotocol/server';
import {
  ErrorCode,
  invalidParams,
  isObject,
  RpcError,
  type Fault,
  type JsonObject,
} from '../jsonrpc/message';
import type { Call } from '../jsonrpc/responder';
import { compileSchema } from '../schema';

export interface Progress {
  progress: number;
  total?: number;
  message?: string;
}

export interface ToolContext {
  readonly signal: AbortSignal;
  /** Reaches the client only if it asked, with a `progressToken`. */
  report(progress: Progress): void;
}

export interface ToolDefinition extends Tool {
  run(args: JsonObject, context: ToolContext): CallToolResult | Promise<CallToolResult>;
}

/** A failure that the model should read and may be able to mend. It is sent as a result, with `isError`. */
export class ToolError extends Error {}

export interface ResourceSource {
  list(): Resource[];
  read(uri: string): TextResourceContents | undefined;
}

export type Change = { kind: 'tools' | 'resources' } | { kind: 'resource'; uri: string };

export type Feature = (params: JsonObject, call: Call) => JsonObject | Promise<JsonObject>;

interface Registered {
  tool: ToolDefinition;
  check: (args: unknown) => Fault | undefined;
}

/** What a server offers, written once for every era. An era's module puts it on the wire. */
export class McpServer {
  readonly capabilities: ServerCapabilities;
  /** The methods that all revisions share. */
  readonly features = new Map<string, Feature>();
  readonly #tools = new Map<string, Registered>();
  readonly #watchers = new Set<(change: Change) => void>();

  constructor(
    readonly info: Implementation,
    resources?: ResourceSource,
  ) {
    this.capabilities = { tools: { listChanged: true } };
    this.features.set('tools/list', (params) =>
      onePage(params, { tools: [...this.#tools.values()].map(({ tool }) => ({ ...tool, run: undefined })) }),
    );
    this.features.set('tools/call', (params, call) => this.#callTool(params, call));
    if (!resources) return;
    this.capabilities.resources = { subscribe: true, listChanged: true };
    this.features.set('resources/list', (params) => onePage(params, { resources: resources.list() }));
    this.features.set('resources/templates/list', (params) => onePage(params, { resourceTemplates: [] }));
    this.features.set('resources/read', ({ uri }) => {
      if (typeof uri !== 'string') throw invalidParams('"uri" must be a string.', ['uri']);
      const contents = resources.read(uri);
      if (!contents)
        throw new RpcError(ErrorCode.invalidParams, 'Resource not found', { uri, path: ['params', 'uri'] });
      return { contents: [contents] };
    });
  }

  addTool(tool: ToolDefinition): void {
    this.#tools.set(tool.name, { tool, check: compileSchema(tool.inputSchema) });
    this.announce({ kind: 'tools' });
  }

  /** Says whether there was such a tool. */
  removeTool(name: string): boolean {
    const removed = this.#tools.delete(name);
    if (removed) this.announce({ kind: 'tools' });
    return removed;
  }

  announce(change: Change): void {
    for (const watcher of this.#watchers) watcher(change);
  }

  watch(watcher: (change: Change) => void, signal: AbortSignal): void {
    this.#watchers.add(watcher);
    signal.addEventListener('abort', () => this.#watchers.delete(watcher));
  }

  /** https://modelcontextprotocol.io/specification/2026-07-28/server/tools#error-handling */
  async #callTool({ name, arguments: args = {}, _meta }: JsonObject, call: Call): Promise<CallToolResult> {
    if (typeof name !== 'string') throw invalidParams('"name" must be a string.', ['name']);
    if (!isObject(args)) throw invalidParams('"arguments" must be an object.', ['arguments']);
    const registered = this.#tools.get(name);
    if (!registered)
      throw new RpcError(ErrorCode.invalidParams, `Unknown tool: ${name}`, { path: ['params', 'name'] });
    const fault = registered.check(args);
    if (fault) return toolFailure(`Invalid arguments. ${fault.reason}`);

    const progressToken = isObject(_meta) ? _meta.progressToken : undefined;
    const wantsProgress = typeof progressToken === 'string' || Number.isInteger(progressToken);
    try {
      return await registered.tool.run(args, {
        get signal() {
          return call.signal;
        },
        report(progress) {
          if (wantsProgress) call.notify('notifications/progress', { progressToken, ...progress });
        },
      });
    } catch (error) {
      if (error instanceof ToolError) return toolFailure(error.message);
      throw error;
    }
  }
}

/** Lists fit on one page, so no cursor can be one of ours. */
function onePage({ cursor }: JsonObject, page: JsonObject): JsonObject {
  if (cursor !== undefined) throw invalidParams('This server did not issue that cursor.', ['cursor']);
  return page;
}

function toolFailure(text: string): CallToolResult {
  return { content: [{ type: 'text', text }], isError: true };
}
