import { sleep } from '../../clock';
import { isObject, RpcError, type JsonObject } from '../../jsonrpc/message';
import { RequestFailure } from '../../jsonrpc/requester';
import { Aborter } from '../../signal';
import type { McpClient } from '../client/client';
import type { CallOptions } from '../client/link';
import { HttpFailure } from '../client/transport';
import type { ClientExtension } from '../extension';
import { hasEnded, isTask, TASKS, type Task } from './wire';

const DEFAULT_POLL_MS = 1000;
/** A server that suggests 0 would otherwise be polled in a tight loop. */
const MIN_POLL_MS = 50;
/** How many requests in a row may be lost before the client gives up on a task. */
export const MAX_LOST = 10;
const CANCEL_TIMEOUT_MS = 5000;

/** Hears of a task as it is created, and after each poll. `options` are those of the call that started it. */
export type TaskListener = (task: Task, options: CallOptions) => void;

/**
 * With this extension, `callTool` follows a task to its result, so callers needn't know that there was one.
 * `timeoutMs` then limits each request and not the whole task, and aborting `signal` sends `tasks/cancel`.
 */
export function tasksClient(onStatus?: TaskListener): ClientExtension {
  return {
    ...TASKS,
    result: {
      type: 'task',
      methods: ['tools/call'],
      finish: (result, client, options) => follow(readTask(result), client, options, onStatus),
    },
  };
}

async function follow(
  created: Task,
  client: McpClient,
  options: CallOptions,
  onStatus?: TaskListener,
): Promise<JsonObject> {
  const { taskId } = created;
  const { signal, timeoutMs } = options;
  const { closing } = client;
  const stop = new Aborter();
  const cancel = (): void => stop.abort(new RequestFailure('cancelled', 'The task was cancelled.'));
  const close = (): void => stop.abort(closing.reason);
  signal?.addEventListener('abort', cancel);
  closing.addEventListener('abort', close);
  if (signal?.aborted) cancel();

  let task = created;
  const wait = (): Promise<void> => {
    const { pollIntervalMs } = task;
    const ms = typeof pollIntervalMs === 'number' ? Math.max(pollIntervalMs, MIN_POLL_MS) : DEFAULT_POLL_MS;
    return sleep(client.options.clock, ms, stop);
  };
  /** Reading a task and answering it are both safe to repeat, so a request that gets lost is sent again. */
  const send = async (method: string, params?: JsonObject): Promise<JsonObject> => {
    for (let lost = 1; ; lost++) {
      try {
        return await client.request(method, { taskId, ...params }, { signal: stop, timeoutMs });
      } catch (error) {
        if (lost === MAX_LOST || !wasLost(error)) throw error;
        await wait();
      }
    }
  };

  try {
    onStatus?.(task, options);
    const answered = new Set<string>();
    // The first answer never holds the result or the questions, so any other status is worth a poll at once.
    if (task.status === 'working') await wait();
    for (;;) {
      task = readTask(await send('tasks/get'));
      onStatus?.(task, options);
      if (hasEnded(task.status)) return outcomeOf(task);
      for (const [key, request] of Object.entries(task.inputRequests ?? {})) {
        // A server may still list a question for a while after it was answered.
        if (answered.has(key)) continue;
        answered.add(key);
        await send('tasks/update', { inputResponses: { [key]: await client.answer(request, stop) } });
      }
      await wait();
    }
  } catch (error) {
    // Nobody will collect the result now. If the server can't be told, it drops the task when its time is up.
    if (!hasEnded(task.status) && client.connected && (stop.aborted || task.status === 'input_required'))
      await client.request('tasks/cancel', { taskId }, { timeoutMs: CANCEL_TIMEOUT_MS }).catch(() => {});
    throw stop.aborted ? stop.reason : error;
  } finally {
    signal?.removeEventListener('abort', cancel);
    closing.removeEventListener('abort', close);
  }
}

function readTask(result: JsonObject): Task {
  if (isTask(result)) return result;
  throw new RequestFailure(
    'malformed',
    'The server sent a task with no "taskId", or with an unknown "status".',
  );
}

function wasLost(error: unknown): boolean {
  if (error instanceof HttpFailure) return error.status >= 500 || error.status === 429;
  if (error instanceof RequestFailure) return error.kind === 'timeout' || error.kind === 'closed';
  return !(error instanceof RpcError);
}

/** What the call would have returned or thrown if it had not been a task. */
function outcomeOf({ status, result, error }: Task): JsonObject {
  if (status === 'cancelled') throw new RequestFailure('cancelled', 'The task was cancelled on the server.');
  if (status === 'completed' && isObject(result)) return result;
  if (status === 'failed' && isObject(error)) throw new RpcError(error.code, error.message, error.data);
  throw new RequestFailure(
    'malformed',
    `The task is ${status}, but has no "${status === 'failed' ? 'error' : 'result'}".`,
  );
}
