import type { Action, Call, Question } from '@/lib/diagnose/live/messages';
import { RpcError, type JsonObject } from '@/lib/protocol/jsonrpc/message';
import type { McpClient } from '@/lib/protocol/mcp/client/client';
import { HttpFailure } from '@/lib/protocol/mcp/client/transport';
import { tasksClient } from '@/lib/protocol/mcp/tasks/client';
import type { Progress } from '@/lib/protocol/mcp/vocabulary';
import type { Signal } from '@/lib/protocol/signal';
import { shorten } from '@/lib/trace/describe';
import { fieldsOf } from '@/lib/trace/meaning/words';
import { whyUnreachable } from '../connect/cause';
import type { Feed } from './feed';
import type { Secrets } from './secrets';

const MAX_QUESTIONS = 20;
const MAX_TEXT_CHARS = 5000;

/** Shows a task's status where its call would show progress. */
export const FOLLOW_TASKS = tasksClient(({ status, statusMessage }, { onProgress }) => {
  const state = status === 'input_required' ? 'The task is waiting for your answer.' : 'Running as a task.';
  onProgress?.({
    progress: 0,
    message: typeof statusMessage === 'string' ? `${state} ${statusMessage}` : state,
  });
});

type Outcome = Pick<Call, 'state' | 'text' | 'result'>;

function outcomeOf(error: unknown): Outcome {
  if (error instanceof RpcError) {
    const data = error.data === undefined ? '' : `\n${JSON.stringify(error.data, null, 2)}`;
    return { state: 'refused', text: `Error ${error.code}: ${error.message}${data}` };
  }
  const text = whyUnreachable(error) ?? (error as Error).message;
  return { state: error instanceof HttpFailure && error.status >= 400 ? 'refused' : 'lost', text };
}

/** The user's requests, and the questions that the server asks while it works on them. */
export class Calls {
  #lastId = 0;
  readonly #running = new Map<number, (outcome: Outcome) => void>();
  readonly #questions = new Map<number, { question: Question; settle(answer: JsonObject): void }>();

  constructor(
    private readonly feed: Feed,
    private readonly secrets: Secrets,
  ) {}

  /** It waits for as long as the user does. */
  async send(connecting: Promise<McpClient>, method: string, params: JsonObject): Promise<void> {
    const { feed, secrets } = this;
    const id = ++this.#lastId;
    const cancelling = new AbortController();
    const began = performance.now();
    let call: Call = {
      id,
      method,
      params: secrets.hide(params),
      state: 'running',
      text: '',
      startedAt: Date.now(),
      firstEntry: feed.entryCount,
    };
    const change = (next: Partial<Call>): void => {
      if (!this.#running.has(id)) return;
      const text = shorten(secrets.hide(next.text ?? call.text), MAX_TEXT_CHARS);
      feed.showCall((call = { ...call, ...next, text, result: secrets.hide(next.result) }));
    };
    const end = (outcome: Outcome): void => {
      change({ ...outcome, tookMs: performance.now() - began, endEntry: feed.entryCount });
      this.#running.delete(id);
    };
    const onProgress = ({ progress, total, message }: Progress): void =>
      change({
        text: typeof message === 'string' ? message : '',
        progress: { done: Number(progress) || 0, total: Number(total) || 0 },
      });
    this.#running.set(id, (outcome) => {
      end(outcome);
      cancelling.abort();
    });
    change({});

    try {
      const client = await connecting;
      change({ firstEntry: feed.entryCount });
      const result = await client.request(method, params, {
        signal: cancelling.signal,
        timeoutMs: Infinity,
        onProgress,
      });
      end({ state: result.isError === true ? 'failed' : 'done', text: '', result });
    } catch (error) {
      end(outcomeOf(error));
    }
  }

  cancel(id: number): void {
    this.#running.get(id)?.({ state: 'cancelled', text: '' });
  }

  /** Stops waiting for every reply, and drops every question. */
  abandon(reason: string): void {
    for (const end of this.#running.values()) end({ state: 'lost', text: reason });
    for (const { settle } of this.#questions.values()) settle({ action: 'cancel' });
  }

  readonly ask = (params: JsonObject, signal: Signal | undefined): Promise<JsonObject> =>
    new Promise((resolve) => {
      if (this.#questions.size >= MAX_QUESTIONS) return resolve({ action: 'cancel' });
      const id = ++this.#lastId;
      const message = typeof params.message === 'string' ? params.message : '';
      const question = {
        id,
        message: shorten(this.secrets.hide(message), MAX_TEXT_CHARS),
        schema: this.secrets.hide(fieldsOf(params.requestedSchema)),
      };
      const settle = (answer: JsonObject): void => {
        if (this.#questions.delete(id)) this.#showQuestions();
        resolve(answer);
      };
      signal?.addEventListener('abort', () => settle({ action: 'cancel' }));
      this.#questions.set(id, { question, settle });
      this.#showQuestions();
    });

  answer({ question, action, content }: Action & { type: 'answer' }): void {
    const waiting = this.#questions.get(question);
    if (!waiting) throw new Error('The server is no longer waiting for that answer.');
    waiting.settle(action === 'accept' ? { action, content } : { action });
  }

  #showQuestions(): void {
    this.feed.share(
      'questions',
      [...this.#questions.values()].map(({ question }) => question),
    );
  }
}
