import { McpServer } from '@/lib/protocol/mcp/server/server';
import type { ServerSetting } from '../file-server';
import { searchTool } from './search-tool';

/** A made-up issue tracker in memory. It is like GitHub's server in purpose only. */
export function createGitHubServer(setting: ServerSetting): McpServer {
  const issues = [
    'Crash when no harbour is given',
    'Allow for spring tides',
    'Harbour names with spaces fail',
  ];
  const server = new McpServer({
    info: { name: 'made-up-github', version: '1.0.0' },
    offers: ['tools'],
    ...setting,
  });
  server.tools.add(
    searchTool('Search issues.', () => issues.map((title, index) => `Issue ${index + 1}: ${title}`)),
    {
      name: 'create_issue',
      description: 'Open an issue.',
      inputSchema: {
        type: 'object',
        properties: { title: { type: 'string', minLength: 1, maxLength: 200 } },
        required: ['title'],
      },
      run: ({ title }) => ({
        content: [{ type: 'text', text: `Opened issue ${issues.push(String(title))}.` }],
      }),
    },
  );
  return server;
}
