// Claude Desktop doesn't start servers from your project's folder, so its config needs whole paths.
import { fileURLToPath } from 'node:url';

const server = { command: process.execPath, args: [fileURLToPath(new URL('start.js', import.meta.url))] };
console.log(JSON.stringify({ mcpServers: { 'my-server': server } }, null, 2));
