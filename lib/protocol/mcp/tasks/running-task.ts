import { ErrorCode, RpcError, type JsonObject } from '../../jsonrpc/message';
import { Aborter } from '../../signal';
import type { Detached } from '../server/context';
import type { InputRequest, Progress } from '../vocabulary';
import { hasEnded, type Task } from './wire';

interface Question {
  request: InputRequest;
  answer(response: unknown): void;
}

/** The server's record of one task. The tool reports and asks through it, and the client reads `state`. */
export class RunningTask implements Detached {
  readonly signal = new Aborter();
  readonly watchers = new Set<(state: Task) => void>();
  readonly #questions = new Map<string, Question>();
  readonly #usedKeys = new Set<string>();

  constructor(
    public state: Task,
    private readonly timestamp: () => string,
  ) {}

  /** A task has no progress notifications, so the message becomes its `statusMessage`. */
  readonly report = ({ message }: Progress): void => {
    if (message !== undefined) this.#change({ statusMessage: message });
  };

  readonly ask = async (requests: Record<string, InputRequest>): Promise<Record<string, unknown>> => {
    this.signal.throwIfAborted();
    const answers = Object.entries(requests).map(
      ([key, request]) =>
        new Promise<[string, unknown]>((resolve, reject) => {
          this.#questions.set(this.#unusedKey(key), {
            request,
            answer: (response) => resolve([key, response]),
          });
          this.signal.addEventListener('abort', () => reject(this.signal.reason));
        }),
    );
    this.#showQuestions();
    return Object.fromEntries(await Promise.all(answers));
  };

  /** Ignores an answer to anything that isn't being asked now. */
  answer(responses: JsonObject): void {
    const before = this.#questions.size;
    for (const [key, response] of Object.entries(responses)) {
      this.#questions.get(key)?.answer(response);
      this.#questions.delete(key);
    }
    if (this.#questions.size < before) this.#showQuestions();
  }

  /** A result with `isError` also completes the task. Only a JSON-RPC error makes it fail. */
  complete(result: JsonObject): void {
    this.#end({ status: 'completed', result: { resultType: 'complete', ...result } });
  }

  fail(cause: unknown): void {
    const { code, message, data } =
      cause instanceof RpcError ? cause : new RpcError(ErrorCode.internal, 'Internal error');
    this.#end({ status: 'failed', statusMessage: message, error: { code, message, data } });
  }

  cancel(): void {
    this.#end({ status: 'cancelled' });
  }

  /** A key may be used only once in a task's life, even if the tool asks the same thing twice. */
  #unusedKey(wanted: string): string {
    let key = wanted;
    for (let count = 2; this.#usedKeys.has(key); count++) key = `${wanted}-${count}`;
    this.#usedKeys.add(key);
    return key;
  }

  #showQuestions(): void {
    const open = [...this.#questions].map(([key, { request }]) => [key, request]);
    this.#change(
      open.length > 0
        ? { status: 'input_required', inputRequests: Object.fromEntries(open) }
        : { status: 'working', inputRequests: undefined },
    );
  }

  #end(change: Partial<Task>): void {
    this.#change({ statusMessage: undefined, inputRequests: undefined, ...change });
    this.signal.abort();
  }

  #change(change: Partial<Task>): void {
    if (hasEnded(this.state.status)) return;
    this.state = { ...this.state, ...change, lastUpdatedAt: this.timestamp() };
    for (const watcher of this.watchers) watcher(this.state);
  }
}
