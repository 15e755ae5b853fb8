import { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { disk, resolve } from './disk.js';

const ROOT = '/srv/shared';

export default function createServer() {
  const server = new McpServer({
    name: 'files',
    version: '1.0.0',
  });

  server.registerTool(
    'read_file',
    {
      description: 'Read a file in the shared folder.',
      inputSchema: z.object({ path: z.string() }),
    },
    async ({ path }) => {
      const file = resolve(ROOT, path);
      if (!file.startsWith(`${ROOT}/`))
        throw new Error('That is outside the folder.');
      const text = await disk.readFile(file);
      return { content: [{ type: 'text', text }] };
    },
  );

  return server;
}
