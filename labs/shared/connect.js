import {
  Client,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';

// 'auto' picks the newest version of MCP that the
// server speaks.
export const client = new Client(
  { name: 'my-app', version: '1.0.0' },
  { versionNegotiation: { mode: 'auto' } },
);

const url = new URL('https://api.example/mcp');
await client.connect(new StreamableHTTPClientTransport(url));
