// Starts your server on stdio, or with --http on a port.
import { createServer } from 'node:http';
import {
  localhostHostValidation,
  localhostOriginValidation,
  toNodeHandler,
} from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

// On stdio, only MCP messages may go to stdout. This sends your logs to stderr.
globalThis.console = new console.Console(process.stderr);

const { default: exported } = await import('./server.js');
const onerror = (error) => console.error(error.message);

// Your file usually exports a function. If it exports the SDK's HTTP handler, it can't run on stdio.
if (process.argv.includes('--http') || exported.fetch) {
  const handler = exported.fetch ? exported : createMcpHandler(exported, { onerror });
  const serveMcp = toNodeHandler(handler, { onerror });
  // These stop a web page from reaching your server. Each answers 403 itself, and then returns false.
  const hostIsLocal = localhostHostValidation();
  const originIsLocal = localhostOriginValidation();
  const http = createServer((request, response) => {
    if (!hostIsLocal(request, response) || !originIsLocal(request, response)) return;
    if (request.url.split('?')[0] === '/mcp') serveMcp(request, response);
    else response.writeHead(404).end('The server is at /mcp.\n');
  });
  http.listen(process.env.PORT ?? 3000, '127.0.0.1', () =>
    console.error(`Listening on http://127.0.0.1:${http.address().port}/mcp`),
  );
} else {
  serveStdio(exported, { onerror });
  console.error('Ready on stdio. README.md says how to connect an assistant.');
}
