// The local server. A client starts it, and it ends when its stdin does.
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { createServer } from './server.mjs';

serveStdio(createServer, { onerror: (error) => console.error(error.message) });

// Not console.log: stdout is for MCP messages alone.
console.error('Ready on stdio');
