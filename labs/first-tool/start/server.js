import { McpServer } from '@modelcontextprotocol/server';
import { tickets } from './tickets.js';

export default function createServer() {
  const server = new McpServer({
    name: 'tickets',
    version: '1.0.0',
  });

  // Register your tool here.

  return server;
}
