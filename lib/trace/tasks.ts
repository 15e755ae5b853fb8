import { describe } from './describe';
import type { History, Message } from './history';
import { fieldsOf } from './meaning/words';
import { messageIndex, type RpcItem } from './pairs';

/** The id of the task that this reply starts, if it starts one. */
export function taskStartedBy(reply: Message | undefined): string | undefined {
  const { resultType, taskId } = fieldsOf(reply && fieldsOf(describe(reply).json).result);
  return resultType === 'task' && typeof taskId === 'string' ? taskId : undefined;
}

/** The latest reply to a request about a task. */
export function lastTaskReply(history: History, method: string, taskId: string): RpcItem | undefined {
  return messageIndex(history).items.findLast(
    ({ json, partner }) => partner && json.method === method && fieldsOf(json.params).taskId === taskId,
  )?.partner;
}
