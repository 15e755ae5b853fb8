import { PATIENCE_MS, PLAYGROUND_MARK } from '@/lib/exercise/playground';
import type { Http } from '@/lib/protocol/http';
import { RequestFailure } from '@/lib/protocol/jsonrpc/requester';
import type { McpClient } from '@/lib/protocol/mcp/client/client';
import type { InputHandler } from '@/lib/protocol/mcp/client/link';
import type { Revision } from '@/lib/protocol/mcp/revisions';
import { unlessExpected } from '@/lib/sim/expected';
import type { McpRequest } from '@/lib/trace/offers';
import { mcpClient } from '../parts/assistant';
import type { Stage } from '../runtime/stage';
import type { Caller } from './caller';
import { FaultyLink } from './faulty-link';

export const MCP_NOTES = {
  [PLAYGROUND_MARK.question]: { text: 'waits for your answer' },
  'giving-up': { text: `gives up after ${PATIENCE_MS.mcp / 1000} s`, fault: true },
};

/** Asks for each list that the server says it has, and gives the names of its tools and prompts. */
async function listAll(client: McpClient): Promise<unknown[]> {
  const { tools, resources, prompts } = (await client.connect()).capabilities;
  const named = [...(tools ? await client.listTools() : []), ...(prompts ? await client.listPrompts() : [])];
  if (resources) {
    await client.listResources().catch(unlessExpected);
    await client.listTemplates().catch(unlessExpected);
  }
  return named.map(({ name }) => name);
}

/** Connects to an MCP server, and lists what it offers. */
export async function mcpCaller(stage: Stage, server: Http, revision: Revision): Promise<Caller> {
  const link = new FaultyLink(stage, server, 'mcp');
  let answer: InputHandler = () => ({ action: 'cancel' });
  const client = mcpClient(stage, link.http, {
    revisions: [revision],
    handlers: { elicitation: (params, signal) => answer(params, signal) },
  });
  const names = await listAll(client).catch((error: Error) => {
    unlessExpected(error);
    stage.mark('client', PLAYGROUND_MARK.unlisted, { text: error.message });
  });
  return {
    fits: ({ request }) =>
      'params' in request &&
      Boolean(names && (request.method === 'resources/read' || names.includes(request.params.name))),
    make({ request, faults = [], answers = [] }, isLast) {
      const { method, params } = request as McpRequest;
      const unused = [...answers];
      return link.call(
        faults,
        (signal) =>
          new Promise((resolve, reject) => {
            answer = ({ message, requestedSchema }) => {
              const index = unused.findIndex(({ question }) => question === message);
              const [given] = index < 0 ? [] : unused.splice(index, 1);
              if (given || !isLast) return { action: given?.action ?? 'cancel', content: given?.content };
              const schema = JSON.stringify(requestedSchema ?? {});
              stage.mark('client', PLAYGROUND_MARK.question, { message: String(message), schema });
              resolve(false);
              return new Promise(() => {});
            };
            // Without a listener, the client would not ask for progress.
            const options = { signal, timeoutMs: PATIENCE_MS.mcp, onProgress() {} };
            client.request(method, params, options).then(resolve, (error: unknown) => {
              if (error instanceof RequestFailure && error.kind === 'timeout')
                stage.mark('client', 'giving-up');
              reject(error);
            });
          }),
      );
    },
  };
}
