import { isObject, type JsonObject } from '../../protocol/jsonrpc/message';
import { hasEnded } from '../../protocol/mcp/tasks/wire';
import type { Conversation, Rpc } from '../conversation';
import { objectOf } from './terms';

/** A message that gave a task's status. */
export interface TaskReport {
  message: Rpc;
  state: JsonObject;
}

/** All that a conversation shows of one task, whether of the extension or of 2025-11-25. */
export interface LoggedTask {
  /** The request that became the task, if the log has it. */
  call: Rpc | undefined;
  reports: TaskReport[];
  /** The requests that name the task, such as its polls. */
  requests: Rpc[];
}

const NOTIFICATIONS = ['notifications/tasks', 'notifications/tasks/status'];
const known = new WeakMap<Conversation, LoggedTask[]>();

/** The task that a result starts, if it starts one. */
function startedBy({ json }: Rpc): JsonObject | undefined {
  const result = objectOf(json.result);
  return result.resultType === 'task' ? result : isObject(result.task) ? result.task : undefined;
}

export function tasksIn(conversation: Conversation): LoggedTask[] {
  const found = known.get(conversation);
  if (found) return found;
  const byId = new Map<unknown, LoggedTask>();
  function taskWith(id: unknown): LoggedTask {
    if (!byId.has(id)) byId.set(id, { call: undefined, reports: [], requests: [] });
    return byId.get(id) as LoggedTask;
  }
  for (const message of conversation.messages) {
    const { kind, method = '', json, partner, repeated } = message;
    if (repeated) continue;
    if (kind === 'response') {
      const started = method.startsWith('tasks/') ? undefined : startedBy(message);
      const state = started ?? (method === 'tasks/get' && isObject(json.result) ? json.result : undefined);
      const id = started ? started.taskId : state && objectOf(partner?.json.params).taskId;
      if (!state || typeof id !== 'string') continue;
      taskWith(id).reports.push({ message, state });
      if (started) taskWith(id).call = partner;
    } else if (method.startsWith('tasks/') || NOTIFICATIONS.includes(method)) {
      const params = objectOf(json.params);
      if (typeof params.taskId !== 'string') continue;
      if (kind === 'request') taskWith(params.taskId).requests.push(message);
      else taskWith(params.taskId).reports.push({ message, state: params });
    }
  }
  known.set(conversation, [...byId.values()]);
  return tasksIn(conversation);
}

/** The first report of how the task ended. The result that starts a task can give a final status, but not the outcome. */
export function endOf({ reports }: LoggedTask): TaskReport | undefined {
  return reports.find(
    ({ message, state }) =>
      hasEnded(state.status) && (message.kind !== 'response' || message.method === 'tasks/get'),
  );
}

export function wasAnswered({ requests }: LoggedTask, method: string): boolean {
  return requests.some((request) => request.method === method && request.partner !== undefined);
}

/** A client that has cancelled a task need not wait for its end. In 2025-11-25, `tasks/result` brings the end. */
export function isUnfinished(task: LoggedTask): boolean {
  return (
    task.reports.length > 0 &&
    !endOf(task) &&
    !wasAnswered(task, 'tasks/cancel') &&
    !wasAnswered(task, 'tasks/result')
  );
}
