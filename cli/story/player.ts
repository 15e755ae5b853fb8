import { setTimeout as delay } from 'node:timers/promises';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import type { Send, ServerStep, ServerStory } from '@/lib/sim/server-story/schema';
import { readValues, withValues, type Values } from '@/lib/sim/server-story/values';
import type { Message } from '@/lib/trace/history';
import { fits, outcomeOf, type Selector } from '@/lib/trace/select';
import { lastTaskReply } from '@/lib/trace/tasks';
import { failureOf, type Failure } from '../connect/cause';
import { Silence } from '../connect/deadline';
import { Call } from './call';
import type { Caller } from './caller';
import { failureIn, judge, StepError } from './judge';
import type { Recording } from './recording';

const OPENING_METHODS = ['initialize', 'server/discover'];
const QUESTION: Selector = {
  from: 'server',
  anyOf: [{ method: 'elicitation/create' }, { outcome: 'input-required' }],
};
const CANCELLATION: Selector = {
  from: 'client',
  anyOf: [{ method: 'notifications/cancelled' }, { part: 'close' }],
};
const ACKNOWLEDGED: Selector = { method: 'notifications/subscriptions/acknowledged' };

/** Plays a story's steps in order, and notes the message at which each one ends. */
export class Player {
  /** One for each step that has been played. */
  readonly ends: Message[] = [];
  readonly #values: Values = new Map();
  readonly #calls: Call[] = [];
  readonly #questions: { params: JsonObject; resolve(answer: JsonObject): void }[] = [];

  constructor(
    private readonly story: ServerStory,
    private readonly recording: Recording,
  ) {}

  /** The last packet that a step has ended at. */
  get lastId(): number {
    return Math.max(0, ...this.ends.map(({ id }) => id));
  }

  /** Holds an elicitation until a step answers it. */
  readonly ask = (params: JsonObject): Promise<JsonObject> =>
    new Promise((resolve) => {
      this.#questions.push({ params, resolve });
      this.recording.wake();
    });

  /** Returns why the story stopped, if it did. The step that failed is the one after `ends`. */
  async play(caller: Caller): Promise<Failure | undefined> {
    const { steps } = this.story;
    for (const [index, step] of steps.entries()) {
      caller.deadline.restart();
      try {
        const end = await caller.deadline.wait(this.#perform(step, steps.slice(index + 1), caller));
        judge(end, step.expect);
        if (index === steps.length - 1) this.#judgeOpenCalls(end.id);
        readValues(step, end, this.#values);
        this.ends.push(end);
      } catch (error) {
        return this.#explain(error, step);
      }
    }
    return undefined;
  }

  #perform(step: ServerStep, following: ServerStep[], caller: Caller): Promise<Message> {
    const { send, answer, wait, until } = step;
    const [question] = this.#questions;
    if (send && question)
      throw new StepError({
        what: 'The server is still waiting for an answer to its question:',
        quote: String(question.params.message),
        advice: 'Put an "answer" or "cancel" step before this one.',
      });
    if (send) return this.#send(withValues(send, step, this.#values), step, following, caller);
    if (typeof wait === 'object') return this.#wait(wait, step);
    if (!answer) return wait ? this.#finish(this.#openCall('wait for')) : this.#cancel();
    if (!question)
      throw new StepError({ what: 'The server has not asked a question, so there is nothing to answer.' });
    this.#questions.shift()?.resolve(withValues(answer, step, this.#values));
    return this.#finish(this.#openCall('continue'), until, this.lastId);
  }

  async #send(send: Send, step: ServerStep, following: ServerStep[], caller: Caller): Promise<Message> {
    const { recording } = this;
    if (caller.server && this.#calls.length === 0 && OPENING_METHODS.includes(send.method)) {
      // Connecting has sent this already.
      const opening = recording.select({ replyTo: send.method, outcome: 'result' }).at(-1);
      if (opening) return opening;
    }
    const nextSend = following.findIndex((later) => later.send);
    const selectors = [step, ...following.slice(0, nextSend < 0 ? undefined : nextSend)].map(
      ({ until, wait }) => [until, wait],
    );
    const start = (): Call => {
      const call = new Call(send, this.story.protocol === 'http', recording);
      for (const earlier of this.#calls) if (!earlier.done) earlier.later.push(call);
      this.#calls.push(call);
      call.start(caller, JSON.stringify(selectors).includes('notifications/progress'));
      return call;
    };
    const { until, everyMs } = step;
    while (until && everyMs) {
      const reply = await this.#finish(start());
      if (fits(recording.history, reply, until)) return reply;
      judge(reply, step.expect);
      await delay(everyMs, undefined, { signal: caller.deadline.stop.signal });
    }
    // If the next step can only mean to cancel this request, it must not wait for the reply.
    const isCancelled =
      following[0]?.cancel && this.story.protocol !== 'http' && this.#calls.every(({ done }) => done);
    const cancelled = isCancelled ? { method: send.method } : undefined;
    return this.#finish(
      start(),
      until ?? (send.method === 'subscriptions/listen' ? ACKNOWLEDGED : cancelled),
    );
  }

  /** Waits for the first of: a message that fits `until`, a question from the server, and the call's reply. */
  #finish(call: Call, until?: Selector, afterId = call.afterId): Promise<Message> {
    return this.recording.until(() => {
      const { reply, ended } = call;
      const streaming = !ended && reply?.part === 'response' && reply.streams === true;
      const found = until && this.recording.select(until, afterId)[0];
      if (found) {
        call.done = found === reply && !streaming;
        return found;
      }
      if (this.#questions.length > 0) return this.recording.select(QUESTION).at(-1);
      // The client also throws for a reply that it cannot use, and that is not a failure which a step can expect.
      if (ended?.error && !(reply && failureIn(reply))) throw ended.error;
      if (!reply || (until && streaming)) return undefined;
      call.done = !streaming;
      if (!until) return reply;
      judge(reply);
      throw new StepError({
        what: `The request ended before any message fitted "until": ${JSON.stringify(until)}.`,
      });
    });
  }

  #wait(selector: Selector, { count = 1 }: ServerStep): Promise<Message> {
    const { recording } = this;
    return recording.until(() => {
      const found = recording.select(selector, this.lastId)[count - 1];
      if (found) {
        for (const call of this.#calls) if (!call.done && call.reply === found) call.done = true;
        return found;
      }
      this.#judgeOpenCalls(Infinity);
      const [exit] = recording.select(
        { from: 'server', part: 'signal' },
        this.ends.length > 0 ? this.lastId : recording.lastId,
      );
      if (exit) throw new StepError({ what: `The server’s process ended (${exit.text}).` });
      if (this.story.protocol === 'http' && this.#calls.every(({ ended }) => ended))
        throw new StepError({ what: `No stream is open any more, and ${this.#shortfall(selector, count)}` });
      return undefined;
    });
  }

  #cancel(): Promise<Message> {
    const call = this.#openCall('cancel');
    if (call.ended)
      throw new StepError({
        what: 'The request had finished before it could be cancelled.',
        advice: 'Cancel a request that takes longer, or end the step before this one sooner with "until".',
      });
    const afterId = this.recording.lastId;
    const asked = this.#questions.splice(0).length > 0 ? this.recording.select(QUESTION).at(-1) : undefined;
    const { taskId } = call;
    call.cancel();
    if (taskId)
      return this.recording.until(() => lastTaskReply(this.recording.history, 'tasks/cancel', taskId)?.whole);
    // After `input_required` no request is open, so the client cancels by not retrying.
    if (asked && outcomeOf(asked)) return Promise.resolve(asked);
    return this.recording.until(() => this.recording.select(CANCELLATION, afterId)[0]);
  }

  #openCall(verb: string): Call {
    const call = this.#calls.findLast(({ done }) => !done);
    if (call) return call;
    throw new StepError({
      what: `There is no open request to ${verb}.`,
      advice: 'To leave a request open, give its "send" step an "until".',
    });
  }

  /** A reply that no step stops at is in the figure too, so it must not be a failure. */
  #judgeOpenCalls(upToId: number): void {
    for (const call of this.#calls.filter(({ done }) => !done)) {
      const { reply, ended } = call;
      if (reply && reply.id <= upToId) judge(reply);
      if (!reply && ended?.error) throw ended.error;
    }
  }

  #shortfall(selector: Selector, count: number): string {
    const [since, ever] = [this.lastId, 0].map((afterId) => this.recording.select(selector, afterId).length);
    const came = since ? `only ${since} of ${count} messages` : 'no message';
    const missed =
      !since && ever
        ? ' One came before the previous step ended. To stop at it, give that step an "until".'
        : '';
    return `${came} fitted ${JSON.stringify(selector)}.${missed}`;
  }

  #explain(error: unknown, { wait, until, count = 1 }: ServerStep): Failure {
    if (error instanceof StepError) return error.failure;
    if (!(error instanceof Silence)) return failureOf(error, this.recording.tap.trace);
    const selector = typeof wait === 'object' ? wait : until;
    if (!selector && this.#calls.at(-1)?.taskId)
      return {
        what: `The task did not end within ${error.message}.`,
        advice: 'If it is only slow, raise --timeout.',
      };
    return {
      what: selector
        ? `Within ${error.message}, ${this.#shortfall(selector, count)}`
        : `The server did not answer ${this.#calls.at(-1)?.send.method} within ${error.message}.`,
      advice: 'If the server is only slow, raise --timeout.',
    };
  }
}
