import type { HttpHandler } from './msw';
import type { Clock } from '@/lib/protocol/clock';
import { routeByName } from '@/lib/protocol/jsonrpc/responder';
import { Feed } from './feed';
import { feedHandlers } from './feed-handlers';
import { createFileServer } from './file-server';
import { mcpHandlers, mcpSseHandlers } from './mcp-handlers';
import { Project } from './project';
import { createRpcServer } from './rpc-handlers';
import { rpcMethods } from './rpc-methods';

/** Every endpoint, on one project and one feed. Demos take only the parts that they need. */
export function createApi(clock: Clock, newId: () => string, project = new Project()): HttpHandler[] {
  const feed = new Feed();
  const rpc = createRpcServer(routeByName(rpcMethods(project, clock)), clock, newId);
  const files = createFileServer(project, { clock, newId });
  project.watch((path) => {
    feed.publish(JSON.stringify({ changed: path }));
    rpc.broadcast('file_changed', { path });
  });
  return [...rpc.handlers, ...feedHandlers(feed, clock), ...mcpHandlers(files), ...mcpSseHandlers(files)];
}
