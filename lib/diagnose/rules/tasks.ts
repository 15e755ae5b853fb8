import { CreateTaskResultSchema, DetailedTaskSchema } from '@modelcontextprotocol/core/ext/tasks';
import type { ZodType } from 'zod';
import { isObject, type JsonObject } from '../../protocol/jsonrpc/message';
import { extensionSettings } from '../../protocol/mcp/extension';
import { META, metaOf } from '../../protocol/mcp/modern/wire';
import { hasEnded, TASK_METHODS, TASK_STATUSES, TASKS } from '../../protocol/mcp/tasks/wire';
import { CANCELLED } from '../../protocol/mcp/vocabulary';
import { formatMs } from '../../trace/units';
import type { Rpc } from '../conversation';
import { endOf, tasksIn } from '../reading/tasks';
import { callsOf, objectOf } from '../reading/terms';
import type { Rule } from '../rule';
import { must, should } from './binding';
import { featuresOf, resultOf } from './facts';
import { describeMisfit } from './schemas/misfit';
import { RESULTS } from './schemas/official';
import { misfitsOf } from './schemas/zod-misfits';
import { code, named, shown } from './words';

// The tasks extension.

const hasTasks = TASKS.worksIn;
/** Describing a misfit is slow, and a server that is polled repeats its mistake. */
const MAX_BAD_TASKS = 100;
/** One early poll may be a user who pressed Refresh. */
const LEAST_EARLY_POLLS = 3;

function declaresTasks({ json }: Rpc): boolean {
  return extensionSettings(metaOf(json.params)[META.capabilities], TASKS.id) !== undefined;
}

function misfitIn(schema: ZodType, value: unknown, root: string): string | undefined {
  const [misfit] = misfitsOf(schema, value);
  return misfit && describeMisfit(root, misfit);
}

function faultInState(state: JsonObject, root: string): string | undefined {
  if (!TASK_STATUSES.some((status) => status === state.status))
    return `\`${root}.status\` is ${state.status === undefined ? 'missing' : shown(state.status)}, but must be one of ${TASK_STATUSES.map(code).join(', ')}`;
  const fault = misfitIn(DetailedTaskSchema, state, root);
  if (fault || state.status !== 'completed') return fault;
  const toolResult = { resultType: 'complete', ...objectOf(state.result) };
  return misfitIn(RESULTS.modern.get('tools/call') as ZodType, toolResult, `${root}.result`);
}

function faultIn(message: Rpc): string | undefined {
  const { method, json, partner } = message;
  if (method === 'notifications/tasks') return faultInState(objectOf(json.params), 'params');
  const result = resultOf(message);
  if (!result || !partner) return undefined;
  if (result.resultType !== 'task')
    return method === 'tasks/get' ? faultInState(result, 'result') : undefined;
  // A task that the client can't understand breaks `result-type`.
  if (!declaresTasks(partner)) return undefined;
  return method === 'tools/call'
    ? misfitIn(CreateTaskResultSchema, result, 'result')
    : '`resultType` is `task`, which only the result of `tools/call` may be';
}

const shape: Rule = {
  id: 'task-shape',
  summary:
    'A task must have an id, a status, its two times and `ttlMs`, and the `result`, `error` or `inputRequests` that its status calls for.',
  fix: 'Put the task’s fields directly in the result. A `completed` task needs the tool’s `result`, even one with `isError`. A `failed` task needs a JSON-RPC `error`.',
  spec: 'mcpTasks',
  severity: must(hasTasks),
  check({ messages }, report) {
    let bad = 0;
    for (const message of messages) {
      if (message.from !== 'server' || message.partial || !hasTasks(featuresOf(message))) continue;
      const fault = faultIn(message);
      if (!fault) continue;
      report(message, `In ${named(message).replace('The', 'the')}, ${fault}.`, { cause: fault });
      if (++bad === MAX_BAD_TASKS) return;
    }
  },
};

const declared: Rule = {
  id: 'task-extension-declared',
  summary: 'Every `tasks/get`, `tasks/update` and `tasks/cancel` request must declare the tasks extension.',
  fix: `Add \`"extensions": {"${TASKS.id}": {}}\` to the client’s capabilities in the \`_meta\` of every request, and not only of the call that starts the task.`,
  spec: 'mcpTasks',
  severity: must(hasTasks),
  check(conversation, report) {
    for (const request of TASK_METHODS.flatMap((method) => callsOf(conversation, method)))
      if (
        !request.partial &&
        isObject(metaOf(request.json.params)[META.capabilities]) &&
        !declaresTasks(request)
      )
        report(request, `${named(request)} does not declare the extension \`${TASKS.id}\`.`);
  },
};

const staysEnded: Rule = {
  id: 'task-stays-ended',
  summary: 'A task that is `completed`, `failed` or `cancelled` must keep that status.',
  fix: 'Ignore changes to a task after it has ended. Work that finishes after a cancellation must not overwrite the status.',
  spec: 'mcpTasks',
  severity: must(hasTasks),
  check(conversation, report) {
    for (const task of tasksIn(conversation)) {
      const end = endOf(task);
      // Two polls that were under way together may be answered in either order.
      const changed = task.reports.find(
        ({ message, state }) =>
          end &&
          (message.partner?.index ?? -1) > end.message.index &&
          !message.partial &&
          state.status !== end.state.status,
      );
      if (changed)
        report(
          changed.message,
          `A task that had ended as ${shown(end?.state.status)} later had the status ${shown(changed.state.status)}.`,
        );
    }
  },
};

const cancelMethod: Rule = {
  id: 'task-cancel-method',
  summary: 'A task must be cancelled with `tasks/cancel`, and not with `notifications/cancelled`.',
  fix: 'Send `tasks/cancel` with the `taskId`. The call that started the task is already over, so cancelling that call stops nothing.',
  spec: 'mcpTasks',
  severity: must(hasTasks),
  check(conversation, report) {
    const byCall = new Map(tasksIn(conversation).map((task) => [task.call?.json.id, task]));
    for (const notice of callsOf(conversation, CANCELLED)) {
      const task = byCall.get(objectOf(notice.json.params).requestId);
      // Until the client has polled, its cancellation may have crossed the task on the wire.
      const firstPoll = task?.call && task.requests[0];
      if (notice.from === 'client' && firstPoll && firstPoll.index < notice.index)
        report(notice, `The client sent \`${CANCELLED}\` for a call that had become a task.`);
    }
  },
};

const pollInterval: Rule = {
  id: 'task-poll-interval',
  summary: 'A client should wait for `pollIntervalMs` between polls of a task.',
  fix: 'After each `tasks/get`, wait for the `pollIntervalMs` in its result. A server may rate-limit a client that polls faster.',
  spec: 'mcpTasks',
  severity: should(hasTasks),
  check(conversation, report) {
    for (const { requests } of conversation.timed ? tasksIn(conversation) : []) {
      const early = requests.flatMap((poll, index) => {
        const before = requests[index - 1];
        const { status, pollIntervalMs: wanted } = resultOf(before?.partner) ?? {};
        if (!before || poll.method !== 'tasks/get' || hasEnded(status) || typeof wanted !== 'number')
          return [];
        const waited = poll.packet.at - before.packet.at;
        return waited < wanted / 2 ? [{ poll, waited, wanted }] : [];
      });
      const [first] = early;
      // Some logs have times in whole seconds, which make every short wait look like none.
      if (first && early.length >= Math.max(LEAST_EARLY_POLLS, requests.length * 0.75))
        report(
          first.poll,
          `The client polled a task again after ${formatMs(first.waited)}, but the server had asked it to wait ${formatMs(first.wanted)}.`,
        );
    }
  },
};

export const TASK_RULES = [shape, declared, staysEnded, cancelMethod, pollInterval];
