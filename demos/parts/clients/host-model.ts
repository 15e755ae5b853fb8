import type { ContentBlock, Tool } from '@modelcontextprotocol/server';
import type { McpClient } from '@/lib/protocol/mcp/client/client';
import type { World } from '@/lib/sim/demo';
import { count, shorten } from '@/lib/trace/describe';
import { MARK } from '@/lib/trace/format';
import { scriptedModel, type Reply, type Turn } from '@/servers/primitives/model';

// How the actor `host` talks to the actor `model`, in the demos about primitives.

export const MAX_ROUNDS = 4;

/** A block of a result or a prompt, as the model is given it. */
export function textOfBlock(block: ContentBlock): string {
  if (block.type === 'resource' && 'text' in block.resource) return block.resource.text;
  if (block.type === 'resource_link') return `Here’s ${block.name}: ${block.uri}`;
  return block.type === 'text' ? block.text : `(${block.type})`;
}

/** What the host hands to the model, in the words of its arrow. */
function inputName(turns: Turn[], tools?: Tool[]): string {
  const last = turns.at(-1);
  if (last?.role === 'tool') return last.isError ? 'What went wrong' : 'The tool’s result';
  if (turns[0]?.role === 'system') return 'Your request, and the instructions';
  return tools ? `Your request, and ${count(tools.length, 'tool')}` : 'The server’s messages';
}

export function askHostModel(world: World, turns: Turn[], tools?: Tool[]): Promise<Reply> {
  return world.network.call(
    'host',
    'model',
    inputName(turns, tools),
    {
      messages: turns,
      tools: tools?.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })),
    },
    () => scriptedModel(turns, tools),
    (reply) =>
      'tool' in reply
        ? `“Please run ${reply.tool.name}”`
        : `“${shorten(reply.text.split('\n')[0] ?? '', 28)}”`,
  );
}

/** Answers one chat message, running each tool that the model picks without asking. It returns every block that the tools sent. */
export async function answerInChat(
  world: World,
  client: McpClient,
  text: string,
  instructions?: string,
): Promise<ContentBlock[]> {
  const tools = await client.listTools();
  const turns: Turn[] = [{ role: 'user', text }];
  if (instructions) turns.unshift({ role: 'system', text: instructions });
  const blocks: ContentBlock[] = [];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const reply = await askHostModel(world, turns, tools);
    if ('text' in reply) {
      world.mark('host', MARK.chat, { from: 'assistant', text: reply.text });
      break;
    }
    // A tool may be waiting for the user, so the call has no time limit.
    const { content, isError } = await client.callTool(reply.tool.name, reply.tool.arguments, {
      timeoutMs: Infinity,
    });
    blocks.push(...content);
    turns.push(
      { role: 'assistant', text: JSON.stringify(reply.tool) },
      { role: 'tool', text: content.map(textOfBlock).join('\n'), isError },
    );
  }
  return blocks;
}
