import { sleep } from '@/lib/protocol/clock';
import { ErrorCode, RpcError } from '@/lib/protocol/jsonrpc/message';
import type { Context } from '@/lib/protocol/mcp/server/context';
import { ToolError, type ToolDefinition } from '@/lib/protocol/mcp/server/definitions';
import type { McpServer } from '@/lib/protocol/mcp/server/server';
import { TasksServer } from '@/lib/protocol/mcp/tasks/server';
import type { World } from '@/lib/sim/demo';
import { textResult, toolServer } from '@/mocks/tools';
import { quietSetting } from '../parts/servers/mcp';

export type Settings = {
  server: 'optional' | 'required' | 'none';
  ending: 'pass' | 'fail' | 'crash';
  pollIntervalMs: number;
};

export const TESTS = 6;
const STEP_MS = 1000;
/** The test that goes wrong, if the reader chooses that one should. */
const BAD_TEST = 3;
const TTL_MS = 3_600_000;
/** Every run starts at 09:00 UTC on 28 July 2026. */
const EPOCH_MS = 1_785_229_200_000;

/** A server with two slow tools. It marks each step of the work that it does for `client`. */
export function createCiServer(world: World<Settings>, client: string): McpServer {
  const { server: support, ending, pollIntervalMs } = world.knobs;
  const tasks = new TasksServer({ epochMs: EPOCH_MS, ttlMs: TTL_MS, pollIntervalMs });
  let jobs = 0;

  type Step = (message: string) => Promise<void>;

  function slowTool(
    name: string,
    description: string,
    work: (step: Step, context: Context) => Promise<string>,
  ): ToolDefinition {
    return {
      name,
      description,
      inputSchema: { type: 'object' },
      async run(_args, request) {
        if (support === 'required') request.requireExtension(tasks.id);
        const context = tasks.start(request);
        const job = ++jobs;
        let steps = 0;
        async function step(message: string): Promise<void> {
          context.report({ progress: ++steps, message });
          world.mark('server', 'step', { client, job, step: steps, ms: STEP_MS });
          await sleep(world.clock, STEP_MS, context.signal);
        }
        try {
          const text = await work(step, context);
          world.mark('server', 'finished', { client, job });
          return textResult(text);
        } catch (error) {
          world.mark('server', context.signal.aborted ? 'stopped' : 'failed', { client, job });
          throw error;
        }
      },
    };
  }

  return toolServer(
    'ci',
    { ...quietSetting(world, 'server'), extensions: support === 'none' ? [] : [tasks] },
    slowTool('test_project', 'Runs the project’s tests.', async (step) => {
      for (let test = 1; test <= TESTS; test++) {
        await step(`Test ${test} of ${TESTS}`);
        if (test !== BAD_TEST) continue;
        if (ending === 'fail') throw new ToolError(`Test ${test} did not pass.`);
        if (ending === 'crash') throw new RpcError(ErrorCode.internal, 'The test runner crashed.');
      }
      return `All ${TESTS} tests passed.`;
    }),
    slowTool('deploy', 'Builds the site, and publishes it if the user agrees.', async (step, context) => {
      await step('Building');
      context.report({ progress: 1.5, message: 'Waiting for approval' });
      const { publish } = await context.ask({
        publish: {
          method: 'elicitation/create',
          params: {
            message: 'The build is ready. Publish it?',
            requestedSchema: { type: 'object', properties: {} },
          },
        },
      });
      if (publish.action !== 'accept') return 'The site was built, but not published.';
      await step('Publishing');
      return 'The site is published.';
    }),
  );
}
