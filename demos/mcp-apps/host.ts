import { AppBridge } from '@modelcontextprotocol/ext-apps/app-bridge';
import type { CallToolResult, Tool } from '@modelcontextprotocol/server';
import { ErrorCode, RpcError } from '@/lib/protocol/jsonrpc/message';
import { APPS, appUriOf, isVisibleTo } from '@/lib/protocol/mcp/apps';
import type { McpClient } from '@/lib/protocol/mcp/client/client';
import { extensionSettings } from '@/lib/protocol/mcp/extension';
import type { World } from '@/lib/sim/demo';
import { MARK } from '@/lib/trace/format';
import { textsOf } from '@/mocks/tools';
import { CLIENT_INFO } from '../parts/servers/mcp';
import { createFrame, type Frame } from './frame';

/** A chat host that shows one app at a time, through the library's `AppBridge`. */
export class Host {
  #tools: Tool[] | undefined;
  #bothHaveApps = false;
  #open: { frame: Frame; bridge: AppBridge } | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly world: World,
    private readonly client: McpClient,
  ) {}

  /** Answers a question with one tool. A question waits until the one before it has its answer. */
  ask(question: string, toolName: string): Promise<void> {
    const answer = this.#turn.then(() => this.#answer(question, toolName));
    this.#turn = answer.catch(() => {});
    return answer;
  }

  async click(id: string): Promise<void> {
    await this.#open?.frame.click(id);
  }

  async #answer(question: string, toolName: string): Promise<void> {
    const { world, client } = this;
    await this.#closeApp();
    world.mark('host', MARK.chat, { from: 'user', text: question });
    if (!this.#tools) {
      const { capabilities } = await client.connect();
      this.#bothHaveApps = Boolean(
        client.options.extensions?.includes(APPS) && extensionSettings(capabilities, APPS.id),
      );
      this.#tools = await client.listTools();
    }
    const result = await client.callTool(toolName);
    const tool = this.#tool(toolName);
    const uri = this.#bothHaveApps && tool && appUriOf(tool);
    const [page] = uri ? (await client.readResource(uri)).contents : [];
    if (page && 'text' in page) await this.#openApp(page.text, result);
    else world.mark('host', MARK.chat, { from: 'assistant', text: textsOf(result).join('\n') });
  }

  #tool(name: string): Tool | undefined {
    return this.#tools?.find((tool) => tool.name === name);
  }

  async #openApp(html: string, result: CallToolResult): Promise<void> {
    const { world, client } = this;
    const frame = createFrame(world, html);
    const bridge = new AppBridge(null, CLIENT_INFO, { serverTools: {}, updateModelContext: { text: {} } });
    bridge.oncalltool = async ({ name, arguments: args }) => {
      const tool = this.#tool(name);
      if (!tool || !isVisibleTo('app', tool))
        throw new RpcError(ErrorCode.invalidParams, `Apps may not call ${name}`);
      return forApp(await client.callTool(name, args));
    };
    bridge.onupdatemodelcontext = async ({ content = [] }) => {
      world.mark('host', 'context', { text: textsOf({ content }).join('\n') });
      return {};
    };
    const initialized = new Promise((resolve) => (bridge.oninitialized = resolve));
    await bridge.connect(frame.transport);
    this.#open = { frame, bridge };
    world.mark('host', MARK.app, { html });
    await Promise.all([frame.load(), initialized]);
    await bridge.sendToolInput({ arguments: {} });
    await bridge.sendToolResult(forApp(result));
  }

  async #closeApp(): Promise<void> {
    if (!this.#open) return;
    await this.#open.bridge.teardownResource({});
    this.#open = undefined;
    this.world.mark('host', MARK.app);
  }
}

/** The rest of a result is about the host's own connection to the server. */
function forApp({ content, structuredContent, isError }: CallToolResult): CallToolResult {
  return { content, structuredContent, isError };
}
