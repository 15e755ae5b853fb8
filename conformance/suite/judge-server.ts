import { MCP_PATH } from '@/mocks/mcp-handlers';
import { onPort } from '../on-port';
import { createFixtureServer } from './fixture-server';
import { judge } from './judge';

const { origin } = await onPort(createFixtureServer());
await judge('server', (run, revision) => run('--url', origin + MCP_PATH, '--requirements', revision));
// Sessions that the suite left open would keep the process alive until they expired.
process.exit();
