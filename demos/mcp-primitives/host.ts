import type { CallToolResult, Tool } from '@modelcontextprotocol/server';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import type { McpClient } from '@/lib/protocol/mcp/client/client';
import { FEATURES } from '@/lib/protocol/mcp/revisions';
import type { World } from '@/lib/sim/demo';
import { MARK } from '@/lib/trace/format';
import { FILE_TEMPLATE } from '@/mocks/file-server';
import type { ToolChoice, Turn } from '@/servers/primitives/model';
import { askHostModel, MAX_ROUNDS, textOfBlock } from '../parts/clients/host-model';
import { revisionOf } from '../parts/servers/mcp';
import type { Knobs } from './knobs';
import type { UserAndModel } from './user-and-model';
import { statusOf, type Primitive } from './support';

const PROMPT = 'review_file';
/** The primitives that each tool uses, for the diagram's notes. */
const USES = new Map<string, Primitive[]>([
  ['summarise_file', ['sampling']],
  ['bump_version', ['elicitation']],
  ['list_todos', ['roots', 'logging']],
]);

/** The application: it stands between the user, the model and one server. */
export class Host {
  #tools: Tool[] | undefined;

  constructor(
    private readonly world: World<Knobs>,
    private readonly client: McpClient,
    private readonly userAndModel: UserAndModel,
  ) {}

  showPrompts(): Promise<unknown> {
    return this.#forUser('Open the command menu', 'The list of commands', async () => {
      const commands = (await this.client.listPrompts()).map(({ name }) => `/${name}`);
      this.#say('app', `Commands: ${commands.join(', ')}`);
      return commands;
    });
  }

  suggest(typed: string): Promise<unknown> {
    return this.#forUser(`You type “${typed}”`, 'Paths to choose from', async () => {
      const paths = await this.client.complete({ prompt: PROMPT }, 'path', typed);
      this.#say('app', `Suggestions: ${paths.join(', ') || 'none'}`);
      return paths;
    });
  }

  usePrompt(path: string): Promise<unknown> {
    this.#say('user', `/${PROMPT} ${path}`);
    return this.#forUser(`You pick /${PROMPT}`, 'The model’s review', async () => {
      const { messages } = await this.client.getPrompt(PROMPT, { path });
      return this.#converse(
        messages.map(({ role, content }) =>
          this.#remember('From the prompt', { role, text: textOfBlock(content) }),
        ),
      );
    });
  }

  chat(text: string): Promise<unknown> {
    this.#say('user', text);
    return this.#forUser(`“${text}”`, 'The model’s answer', async () => {
      this.#tools ??= await this.client.listTools();
      return this.#converse([this.#remember('User', { role: 'user', text })], this.#tools);
    });
  }

  /** This host's own rule: the file that is open in the editor goes into the model's context. */
  async attach(path: string): Promise<void> {
    this.world.mark('host', 'opened', { path });
    this.#say('app', `You opened ${path} in the editor`);
    // Half a surrogate pair cannot be put in a URI.
    const escaped = path
      .replace(/\p{Cs}/gu, '')
      .split('/')
      .map(encodeURIComponent)
      .join('/');
    const { contents } = await this.client.readResource(FILE_TEMPLATE.replace('{+path}', escaped));
    for (const content of contents)
      this.#remember(content.uri, { role: 'user', text: 'text' in content ? content.text : '(binary)' });
  }

  /** It has no time limit, since a tool may be waiting for the user. */
  callTool(name: string, args: JsonObject = {}): Promise<CallToolResult> {
    const features = FEATURES[revisionOf(this.world)];
    for (const primitive of USES.get(name) ?? []) {
      const status = statusOf(primitive, features);
      if (status) this.world.mark('host', status, { primitive });
    }
    return this.client.callTool(name, args, { timeoutMs: Infinity });
  }

  /** A JSON-RPC error ends the conversation here: the user is told, and the model is not. */
  async #converse(turns: Turn[], tools?: Tool[]): Promise<string> {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const reply = await askHostModel(this.world, turns, tools);
      if ('text' in reply) {
        this.#say('assistant', reply.text);
        return this.#remember('Model', { role: 'assistant', text: reply.text }).text;
      }
      const outcome = this.#remember(`From ${reply.tool.name}`, await this.#run(reply.tool));
      turns.push({ role: 'assistant', text: JSON.stringify(reply.tool) }, outcome);
    }
    return 'The model did not finish.';
  }

  async #run({ name, arguments: args }: ToolChoice): Promise<Turn> {
    const values = Object.entries(args).map(([key, value]) => ` with the ${key} “${value}”`);
    const allowed =
      this.world.knobs.consent === 'never' ||
      (await this.userAndModel.approves(
        name,
        'The model wants to call a tool',
        `Run \`${name}\`${values.join(' and')}?`,
      ));
    if (!allowed) {
      this.#say('app', `You denied ${name}`);
      return { role: 'tool', text: 'The user denied the call.', isError: true };
    }
    const { content, isError } = await this.callTool(name, args);
    return { role: 'tool', text: content.map(textOfBlock).join('\n'), isError };
  }

  #forUser(act: string, outcome: string, work: () => Promise<unknown>): Promise<unknown> {
    return this.world.network.call('user', 'host', act, {}, work, () => outcome);
  }

  #say(from: 'user' | 'assistant' | 'app', text: string): void {
    this.world.mark('host', MARK.chat, { from, text });
  }

  #remember(heading: string, turn: Turn): Turn {
    this.world.mark('model', 'context', { heading, text: turn.text, fault: turn.isError ?? false });
    return turn;
  }
}
