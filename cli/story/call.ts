import type { Send } from '@/lib/sim/server-story/schema';
import type { Message } from '@/lib/trace/history';
import { pairedOf } from '@/lib/trace/pairs';
import { lastTaskReply, taskStartedBy } from '@/lib/trace/tasks';
import type { Caller } from './caller';
import type { Recording } from './recording';

/** One `send` of a story. It may take several requests, as when the server asks for input or starts a task. */
export class Call {
  /** The last packet before it. */
  readonly afterId: number;
  /** Set once the client has finished with it. */
  ended: { error?: unknown } | undefined;
  /** A step has stopped at its reply, or cancelled it. */
  done = false;
  /** Those that began later, whose replies are not this call's. */
  readonly later: Call[] = [];
  readonly #stop = new AbortController();

  constructor(
    readonly send: Send,
    private readonly plainHttp: boolean,
    private readonly recording: Recording,
  ) {
    this.afterId = recording.lastId;
  }

  start(caller: Caller, wantsProgress: boolean): void {
    void caller
      .send(this.send, { signal: this.#stop.signal, wantsProgress })
      .then(
        () => (this.ended = {}),
        (error: unknown) => (this.ended = { error }),
      )
      .then(() => this.recording.wake());
  }

  cancel(): void {
    this.done = true;
    this.#stop.abort();
  }

  get request(): Message | undefined {
    const { method } = this.send;
    return this.recording.select(
      { from: 'client', ...(this.plainHttp ? { http: method } : { method }) },
      this.afterId,
    )[0];
  }

  /** The head of its HTTP response. */
  get response(): Message | undefined {
    return this.recording.history.exchanges.get(this.request?.exchange ?? 0)?.replies[0];
  }

  /** The message that answers it for good, once that has come. */
  get reply(): Message | undefined {
    if (this.plainHttp) return this.response;
    if (!this.ended) return undefined;
    const { taskId } = this;
    if (taskId) return lastTaskReply(this.recording.history, 'tasks/get', taskId)?.whole;
    const reply = this.#ownReply;
    const { response } = this;
    const refusal = response?.part === 'response' && response.head.status >= 400 ? response : undefined;
    return reply ?? refusal ?? (this.send.notification && !this.ended.error ? this.request : undefined);
  }

  get taskId(): string | undefined {
    return this.plainHttp ? undefined : taskStartedBy(this.#ownReply);
  }

  /** The latest reply to a request with its own method. */
  get #ownReply(): Message | undefined {
    const { history } = this.recording;
    const others = this.later.map(({ request }) => request);
    return this.recording
      .select({ from: 'server', replyTo: this.send.method }, this.afterId)
      .findLast((message) => {
        const { request } = pairedOf(history, message);
        return request && request.id > this.afterId && !others.includes(request);
      });
  }
}
