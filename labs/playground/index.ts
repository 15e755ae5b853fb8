import { PLAYGROUND_MARK, type Call, type PlaygroundInput } from '@/lib/exercise/playground';
import { LATEST, type Revision } from '@/lib/protocol/mcp/revisions';
import { CLIENT, YOUR_SERVER } from '../parts/cast';
import { httpServer } from '../parts/http-server';
import { mcpServer } from '../parts/mcp-server';
import { defineLab } from '../runtime/define-lab';
import { CodeError } from '../runtime/problem';
import type { Stage } from '../runtime/stage';
import type { Caller } from './caller';
import { FAULT_NOTES } from './faulty-link';
import { HTTP_NOTES, httpCaller } from './http-caller';
import { MCP_NOTES, mcpCaller } from './mcp-caller';

const FILE = 'server.js';
/** Each run makes every call again, and must still end within the limits that all labs have. */
const MAX_CALLS = 50;
const LAST_START_MS = 7 * 60_000;

/** An HTTP server lists nothing, so until the user sends a request it gets this one. */
const FIRST_REQUEST: Call = { request: { method: 'GET', url: '/', headers: {} } };

/** Tells from the file's default export which kind of server it is. */
async function connect(stage: Stage, revision: Revision): Promise<Caller> {
  const exported = (await stage.load(FILE)).default;
  const isFactory = typeof exported === 'function';
  if (!isFactory && !('fetch' in Object(exported)))
    throw new CodeError(
      `${FILE} must export a server. For MCP, export a function that returns an \`McpServer\`: \`export default function createServer() { … }\`. For HTTP, write \`export default { fetch(request) { … } }\`.`,
      { file: FILE },
    );
  // What the SDK's `createMcpHandler` returns has a `bus` beside its `fetch`.
  const isMcp = isFactory || 'bus' in Object(exported);
  stage.mark('server', PLAYGROUND_MARK.serving, { program: isMcp ? 'mcp-server' : 'http-server' });
  const server = await (isFactory ? mcpServer : httpServer)(stage, FILE);
  return isMcp ? mcpCaller(stage, server, revision) : httpCaller(stage, server);
}

export default defineLab<PlaygroundInput>({
  program: 'mcp-server',
  files: [FILE],
  actors: [CLIENT, YOUR_SERVER],
  you: 'server',
  views: [{ type: 'sequence' }],
  notes: { ...FAULT_NOTES, ...HTTP_NOTES, ...MCP_NOTES },
  cases: [{ name: 'No calls yet', input: { revision: LATEST, calls: [] } }],

  async play(stage, { revision, calls }) {
    const caller = await connect(stage, revision);
    const fitting = [...calls.entries()].filter(([, call]) => caller.fits(call));
    if (fitting.length === 0 && caller.fits(FIRST_REQUEST)) await caller.make(FIRST_REQUEST, true);
    for (const [count, [index, call]] of fitting.entries()) {
      if (count >= MAX_CALLS || stage.clock.now() > LAST_START_MS)
        throw new CodeError(
          `A run can hold up to ${MAX_CALLS} calls, and ${LAST_START_MS / 60_000} minutes of them. Press “Clear calls” to start again.`,
        );
      stage.mark('client', PLAYGROUND_MARK.call, { index });
      await caller.make(call, count === fitting.length - 1);
    }
    stage.mark('client', PLAYGROUND_MARK.finished);
  },

  goals: [],
});
