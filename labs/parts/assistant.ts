import type { CallToolResult, Tool } from '@modelcontextprotocol/server';
import type { Http } from '@/lib/protocol/http';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import { McpClient } from '@/lib/protocol/mcp/client/client';
import type { CallOptions, ClientOptions } from '@/lib/protocol/mcp/client/link';
import { LATEST } from '@/lib/protocol/mcp/revisions';
import { unlessExpected } from '@/lib/sim/expected';
import type { View } from '@/lib/sim/views';
import { MARK } from '@/lib/trace/format';
import type { Stage } from '../runtime/stage';
import { LINK } from './cast';
import { textIn } from './mcp-evidence';
import { MCP_PATH } from './mcp-server';

export const CHAT: View = { type: 'chat', title: 'A chat with a scripted assistant', clients: ['client'] };

/** A client of the learner's server, at the other end of `http`. */
export function mcpClient({ clock }: Stage, http: Http, options?: Partial<ClientOptions>): McpClient {
  return new McpClient({
    via: { http, url: MCP_PATH },
    clock,
    info: { name: 'wirewalk', version: '1.0.0' },
    revisions: [LATEST],
    listenLate: true,
    ...options,
  });
}

/** A chat app that is connected to the learner's server. A lab's script decides what it calls, in place of a model. */
export class Assistant {
  readonly client: McpClient;
  #tools: Tool[] | undefined;

  constructor(
    private readonly stage: Stage,
    server: Http,
    options?: Partial<ClientOptions>,
  ) {
    const http = stage.network.connect('client', 'server', server, { ...LINK, protocol: 'mcp' });
    this.client = mcpClient(stage, http, options);
  }

  say(from: 'user' | 'assistant' | 'app', text: string): void {
    this.stage.mark('client', MARK.chat, { from, text });
  }

  /** The server's tools. It asks for them only once. */
  async tools(): Promise<Tool[]> {
    return (this.#tools ??= (await this.client.listTools().catch(unlessExpected)) ?? []);
  }

  /** The user asks `question`. The assistant calls `tool` if the server has it, and says how that went. */
  async ask(
    question: string,
    tool: string,
    args: JsonObject = {},
    options?: CallOptions,
  ): Promise<CallToolResult | undefined> {
    this.say('user', question);
    if (!(await this.tools()).some(({ name }) => name === tool)) {
      this.say('assistant', 'Sorry, I don’t have a tool for that.');
      return undefined;
    }
    return this.call(tool, args, options);
  }

  /** Calls `tool`, and says how that went. It says nothing about a call that the user stopped. */
  async call(tool: string, args: JsonObject, options?: CallOptions): Promise<CallToolResult | undefined> {
    const result = await this.client.callTool(tool, args, options).catch(unlessExpected);
    if (options?.signal?.aborted) return undefined;
    const text = result ? textIn(result) : '';
    if (!result || result.isError) this.say('assistant', `Sorry, that didn’t work. ${text}`.trim());
    else this.say('assistant', text || 'The tool told me nothing.');
    return result;
  }
}
