import { sleep, type Clock } from '@/lib/protocol/clock';
import { ToolError, type ToolDefinition } from '@/lib/protocol/mcp/server/definitions';
import type { TasksServer } from '@/lib/protocol/mcp/tasks/server';
import { form, needs, says, STRING, tool } from '../parts';

const NAME = form('Who is there?', needs({ name: STRING }));
const CONFIRM = form('Go on?', { type: 'object', properties: { confirm: { type: 'boolean' } } });

/** The tools of the suite's `tasks-*` scenarios, under the names that it prescribes. */
export function taskTools(tasks: TasksServer, clock: Clock): ToolDefinition[] {
  return [
    tool('greet', ({ name }) => says(`Hello, ${String(name)}!`)),
    tool('slow_compute', async ({ seconds = 0 }, context) => {
      const task = tasks.start(context);
      task.report({ progress: 0, message: 'Computing.' });
      await sleep(clock, Number(seconds) * 1000, task.signal);
      return says(`Computed for ${Number(seconds)} s.`);
    }),
    tool('failing_job', async (_args, context) => {
      context.requireExtension(tasks.id);
      await sleep(clock, 1000, tasks.start(context).signal);
      throw new ToolError('The job failed.');
    }),
    tool('protocol_error_job', (_args, context) => {
      tasks.start(context);
      throw new Error('The job crashed.');
    }),
    tool('confirm_delete', async (_args, context) =>
      says(await tasks.start(context).ask({ confirm: CONFIRM })),
    ),
    tool('multi_input', async (_args, context) =>
      says(await tasks.start(context).ask({ name: NAME, confirm: CONFIRM })),
    ),
    tool('test_tool_with_task', async (_args, context) => {
      context.requireExtension(tasks.id);
      const answers = await context.ask({ user_name: NAME });
      tasks.start(context);
      return says(answers);
    }),
  ];
}
