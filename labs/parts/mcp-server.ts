import type * as Sdk from '@modelcontextprotocol/server';
import type { Http } from '@/lib/protocol/http';
import { CodeError } from '../runtime/problem';
import type { Stage } from '../runtime/stage';
import type { LabResponse } from '../runtime/web/response';
import { serve } from '../runtime/web/serve';

export const MCP_PATH = '/mcp';

/** Loads a file whose default export returns an `McpServer`, and serves it with the official SDK's HTTP handler. */
export async function mcpServer(stage: Stage, file: string): Promise<Http> {
  const create = (await stage.load(file)).default;
  const sdk = stage.libraries['@modelcontextprotocol/server'] as typeof Sdk | undefined;
  if (typeof create !== 'function' || !sdk)
    throw new CodeError(
      `This file must export a function that returns an \`McpServer\`, like this: \`export default function createServer() { … }\`.`,
      { file },
    );
  const handler = sdk.createMcpHandler(async (context) => {
    try {
      const server: unknown = await create(context);
      if (server instanceof sdk.McpServer || server instanceof sdk.Server) return server;
      throw new CodeError('Your function must return its `McpServer`. Does it end with `return server`?', {
        file,
      });
    } catch (error) {
      stage.fail(error);
      throw error;
    }
  });
  // While a lab runs, the global `Request` and `Response` that the SDK uses are the lab's own.
  return serve(
    async (request) => (await handler.fetch(request as unknown as Request)) as unknown as LabResponse,
    stage.fail,
  );
}
