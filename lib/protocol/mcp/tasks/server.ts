import { ErrorCode, invalidParams, isObject, RpcError, type JsonObject } from '../../jsonrpc/message';
import { Quota } from '../../quota';
import { extensionSettings, type ServerExtension, type Subscriber } from '../extension';
import { missingCapability } from '../modern/wire';
import type { Context } from '../server/context';
import type { Feature, McpServer } from '../server/server';
import { RunningTask } from './running-task';
import { TASKS, type Task } from './wire';

export interface TasksOptions {
  /** The date at which the server's clock read 0, in milliseconds since 1970. */
  epochMs: number;
  /** How long a task is kept after it starts. One that is still running then is stopped. */
  ttlMs: number;
  pollIntervalMs: number;
  onChange?(task: Task): void;
}

const MAX_TASKS = 10_000;

/** Lets the tools of one server run as tasks. Tasks are kept in memory, and whoever has a task's id can use it. */
export class TasksServer implements ServerExtension {
  readonly id = TASKS.id;
  readonly worksIn = TASKS.worksIn;
  readonly nameFields = TASKS.nameFields;
  readonly #tasks = new Map<string, RunningTask>();
  readonly #quota = new Quota(MAX_TASKS);
  /** For each `tools/call` that has no answer yet, the function that answers it with a new task. */
  readonly #starters = new WeakMap<Context, () => RunningTask>();

  constructor(private readonly options: TasksOptions) {}

  /**
   * A tool calls this to answer its request now, with a task. It goes on with the context that is returned,
   * and whatever it returns or throws ends the task. For a client without the extension, the call stays a
   * plain one. To refuse such a client, call `context.requireExtension` first.
   */
  start(context: Context): Context {
    const start = this.#starters.get(context);
    this.#starters.delete(context);
    return start ? context.detach(start()) : context;
  }

  install(server: McpServer): void {
    const { features } = server;
    const callTool = features.get('tools/call');
    if (!callTool) throw new TypeError('Only a server that offers tools can have tasks.');
    features.set('tools/call', (params, context) =>
      this.worksIn(context.features) && context.extension(this.id)
        ? this.#call(server, () => callTool(params, context), context)
        : callTool(params, context),
    );
    features.set(
      'tasks/get',
      this.#method((task) => task.state),
    );
    features.set(
      'tasks/cancel',
      this.#method((task) => void task.cancel()),
    );
    features.set(
      'tasks/update',
      this.#method((task, { inputResponses }) => {
        if (!isObject(inputResponses))
          throw invalidParams('"inputResponses" must be an object.', ['inputResponses']);
        return void task.answer(inputResponses);
      }),
    );
  }

  subscribe({ taskIds }: JsonObject, { capabilities, notify, signal }: Subscriber): JsonObject {
    if (taskIds === undefined) return {};
    if (!extensionSettings(capabilities, this.id)) throw missingCapability({ extensions: { [this.id]: {} } });
    if (!Array.isArray(taskIds))
      throw invalidParams('"taskIds" must be an array.', ['notifications', 'taskIds']);
    const tasks = [...new Set(taskIds)].flatMap((taskId) => this.#tasks.get(taskId) ?? []);
    const watcher = (state: Task): void => notify('notifications/tasks', state);
    for (const { watchers } of tasks) watchers.add(watcher);
    signal.addEventListener('abort', () => tasks.forEach(({ watchers }) => watchers.delete(watcher)));
    return { taskIds: tasks.map(({ state }) => state.taskId) };
  }

  /** Answers with the tool's result, or with a task as soon as the tool starts one. */
  #call(server: McpServer, run: () => ReturnType<Feature>, context: Context): Promise<JsonObject> {
    return new Promise((resolve, reject) => {
      let task: RunningTask | undefined;
      this.#starters.set(context, () => {
        task = this.#create(server, context);
        resolve({ resultType: 'task', ...task.state });
        return task;
      });
      Promise.resolve(run()).then(
        (result) => (task ? task.complete(result) : resolve(result)),
        (error: unknown) => (task ? task.fail(error) : reject(error)),
      );
    });
  }

  #create({ options: { clock, newId } }: McpServer, { address, signal }: Context): RunningTask {
    signal.throwIfAborted();
    const claim = this.#quota.claim(address);
    if (!claim.resize(1))
      throw new RpcError(
        ErrorCode.internal,
        'Your address has too many tasks. Try again when some have expired.',
      );
    const { epochMs, ttlMs, pollIntervalMs, onChange } = this.options;
    // eslint-disable-next-line no-restricted-globals -- The time is the clock's, and this only formats it.
    const timestamp = (): string => new Date(epochMs + clock.now()).toISOString();
    const [taskId, createdAt] = [newId(), timestamp()];
    const task = new RunningTask(
      { taskId, status: 'working', createdAt, lastUpdatedAt: createdAt, ttlMs, pollIntervalMs },
      timestamp,
    );
    this.#tasks.set(taskId, task);
    if (onChange) task.watchers.add(onChange);
    onChange?.(task.state);
    const expire = (): void => {
      task.fail(new RpcError(ErrorCode.internal, `The task did not finish within ${ttlMs} ms.`));
      this.#tasks.delete(taskId);
      claim.release();
    };
    clock.after(ttlMs, expire, { background: true });
    return task;
  }

  /** A method about one task. If `act` returns nothing, the result is an empty acknowledgement. */
  #method(act: (task: RunningTask, params: JsonObject) => Task | undefined): Feature {
    return (params, context) => {
      if (!this.worksIn(context.features)) throw new RpcError(ErrorCode.methodNotFound, 'Method not found');
      context.requireExtension(this.id);
      const task = this.#tasks.get(params.taskId as string);
      if (!task)
        throw new RpcError(ErrorCode.invalidParams, 'Task not found', {
          reason: 'No task has this id. It may have expired.',
          path: ['params', 'taskId'],
        });
      return act(task, params) ?? {};
    };
  }
}
