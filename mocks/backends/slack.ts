import { McpServer } from '@/lib/protocol/mcp/server/server';
import type { ServerSetting } from '../file-server';
import { searchTool } from './search-tool';

/** A made-up team chat in memory. It is like Slack's server in purpose only. */
export function createSlackServer(setting: ServerSetting): McpServer {
  const messages = ['#general: Lunch by the harbour today?', '#releases: The next version is nearly ready.'];
  const server = new McpServer({
    info: { name: 'made-up-slack', version: '1.0.0' },
    offers: ['tools'],
    ...setting,
  });
  server.tools.add(
    searchTool('Search chat messages.', () => messages),
    {
      name: 'post_message',
      description: 'Post a message to a channel.',
      inputSchema: {
        type: 'object',
        properties: {
          channel: { type: 'string', enum: ['general', 'releases'] },
          text: { type: 'string', minLength: 1, maxLength: 200 },
        },
        required: ['channel', 'text'],
      },
      run({ channel, text }) {
        messages.push(`#${channel}: ${text}`);
        return { content: [{ type: 'text', text: `Posted to #${channel}.` }] };
      },
    },
  );
  return server;
}
