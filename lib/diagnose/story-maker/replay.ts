// Works out the steps that make `wirewalk story` send a trace's requests again.
import { header } from '../../protocol/http';
import { isObject } from '../../protocol/jsonrpc/message';
import { hasEnded } from '../../protocol/mcp/tasks/wire';
import type { Answer, Send, ServerStep, ServerStory } from '../../sim/server-story/schema';
import { describe, eventsIn, tryParse } from '../../trace/describe';
import { actorOf, type History, type Message } from '../../trace/history';
import { fieldsOf } from '../../trace/meaning/words';
import { messageIndex, pairedOf } from '../../trace/pairs';
import { outcomeOf, type Selector } from '../../trace/select';
import { taskStartedBy } from '../../trace/tasks';
import type { CaptionedStep } from '../../trace/trace-file';
import { paramsOf } from './excerpt';

/** The command's own client sends these by itself. */
const AUTOMATIC = ['initialize', 'server/discover', 'notifications/initialized'];
/** Any other header may be a secret, or belongs to one connection. */
const REPLAYED_HEADERS = ['Accept', 'Content-Type', 'Last-Event-ID', 'If-None-Match', 'Prefer'];

const STARTS_TASK: Selector = { replyTo: 'tools/call' };

type Protocol = NonNullable<ServerStory['protocol']>;

export interface Replay {
  steps: ServerStep[];
  /** The captions at whose messages a replay cannot stop. */
  unplaced: CaptionedStep[];
}

const unlessEmpty = <T extends object>(value: T): T | undefined =>
  Object.keys(value).length > 0 ? value : undefined;

function httpSend({ head, text }: Message & { part: 'request' }): Send {
  const [, path = '/', query] = /^(?:[a-z]+:\/\/[^/?]*)?([^?#]+)?\??([^#]*)/i.exec(head.url) ?? [];
  const headers = REPLAYED_HEADERS.flatMap((name) => {
    const value = header(head.headers, name);
    return value === undefined || value === '*/*' ? [] : [[name, value] as const];
  });
  return {
    method: head.method,
    path,
    query: unlessEmpty(Object.fromEntries(new URLSearchParams(query))),
    headers: unlessEmpty(Object.fromEntries(headers)),
    body: text === '' ? undefined : (tryParse(text) ?? text),
  };
}

function answerOf(result: unknown): Answer {
  const { action, content } = fieldsOf(result);
  return {
    action: action === 'decline' || action === 'cancel' ? action : 'accept',
    content: isObject(content) ? content : undefined,
  };
}

/** The step in which the client sends this message, if a story can say so. */
function actionFor(history: History, message: Message, protocol: Protocol): ServerStep | undefined {
  if (protocol === 'http')
    return message.part === 'request'
      ? { send: httpSend(message) }
      : message.part === 'close'
        ? { cancel: true }
        : undefined;
  const { method, request } = pairedOf(history, message);
  const { id, params, result } = fieldsOf(describe(message).json);
  if (protocol === 'jsonrpc')
    return method
      ? { send: { method, params: params as Send['params'], notification: id === undefined || undefined } }
      : undefined;
  if (method === 'notifications/cancelled' || message.part === 'close') return { cancel: true };
  if (request && pairedOf(history, request).method === 'elicitation/create')
    return { answer: answerOf(result) };
  if (!method || id === undefined || AUTOMATIC.includes(method)) return undefined;
  const own = { ...paramsOf(message) };
  if (isObject(own.inputResponses)) return { answer: answerOf(Object.values(own.inputResponses)[0]) };
  delete own._meta;
  return { send: { method, params: unlessEmpty(own) } };
}

/** Picks out a message that the server sends without being asked for it. */
function selectorFor(history: History, message: Message, protocol: Protocol): Selector | undefined {
  if (protocol === 'http') {
    if (message.part !== 'chunk') return undefined;
    const event = eventsIn(message.text)?.[0]?.event;
    return event ? { event } : { part: 'chunk' };
  }
  const { method } = pairedOf(history, message);
  const { progress } = paramsOf(message);
  return method ? { method, json: progress === undefined ? undefined : { params: { progress } } } : undefined;
}

function failureOf(message: Message, protocol: Protocol): ServerStep['expect'] {
  const outcome = protocol === 'http' ? undefined : outcomeOf(message);
  if (outcome === 'error' || outcome === 'tool-error') return outcome;
  return message.part === 'response' && message.head.status >= 400 ? message.head.status : undefined;
}

/** Makes a step end as soon as its own message has been sent. */
function leaveOpen(step: ServerStep, protocol: Protocol): ServerStep {
  const { method } = step.send ?? {};
  step.until = !method ? { from: 'client' } : protocol === 'http' ? { http: method } : { method };
  return step;
}

/** Is given a trace's messages in order. */
class Replayer {
  readonly steps: ServerStep[] = [];
  /** By message id. */
  readonly unplaced: Map<number | undefined, CaptionedStep>;
  /** The requests that have a step and no reply yet, oldest first. */
  readonly #waiting: number[] = [];
  /** The last step, while it has not ended. */
  #open: ServerStep | undefined;
  /** By task id, the request that started it. The command's client polls a task by itself. */
  readonly #tasks = new Map<unknown, Message>();
  /** The steps whose calls became tasks. */
  readonly #taskSteps = new Set<ServerStep | undefined>();

  constructor(
    private readonly history: History,
    captions: CaptionedStep[],
    private readonly protocol: Protocol,
  ) {
    this.unplaced = new Map(captions.map((step) => [step.message, step]));
  }

  fromClient(message: Message): void {
    const ofTask = this.#tasks.has(paramsOf(message).taskId);
    const taskMethod = ofTask && pairedOf(this.history, message).method;
    if (taskMethod === 'tasks/get') return;
    const step: ServerStep | undefined =
      taskMethod === 'tasks/cancel' ? { cancel: true } : actionFor(this.history, message, this.protocol);
    // Over HTTP, MCP's client may both send a cancellation and hang up.
    if (!step || (!step.send && this.steps.length === 0) || (step.cancel && this.steps.at(-1)?.cancel))
      return;
    this.stopWaiting();
    if (step.cancel) this.#waiting.pop();
    if (step.cancel || step.send?.notification) return this.#end(step, message);
    if (step.send || (pairedOf(this.history, message).method && !ofTask)) this.#waiting.push(message.id);
    if (this.unplaced.has(message.id)) this.#end(leaveOpen(step, this.protocol), message);
    else this.steps.push((this.#open = step));
  }

  fromServer(message: Message): void {
    const { history, protocol } = this;
    const captioned = this.unplaced.has(message.id);
    const { method, request: called } = pairedOf(history, message);
    const fetched =
      message.part === 'response' ? history.exchanges.get(message.exchange)?.request : undefined;
    const request = protocol === 'http' ? fetched : called;
    if (request) return protocol === 'mcp' ? this.#mcpReply(message, request) : this.#reply(message, request);
    const selector = selectorFor(history, message, protocol);
    const asks = protocol === 'mcp' && method === 'elicitation/create';
    if (!selector || !(captioned || asks)) return;
    if (this.#open && !asks) this.#open.until = selector;
    this.#end(this.#open ?? { wait: selector }, message);
  }

  /** A request that is still open when the client goes on is left open in the replay too. */
  stopWaiting(): void {
    if (this.#open && this.#taskSteps.has(this.#open)) this.#open.until = STARTS_TASK;
    else if (this.#open) leaveOpen(this.#open, this.protocol);
    this.#open = undefined;
  }

  /** A call that becomes a task is answered by the poll in which that task ends. */
  #mcpReply(message: Message, request: Message): void {
    const started = taskStartedBy(message);
    const call = this.#tasks.get(paramsOf(request).taskId);
    const { status } = fieldsOf(fieldsOf(describe(message).json).result);
    if (started) {
      this.#tasks.set(started, request);
      this.#taskSteps.add(this.#open);
      if (this.#open && this.unplaced.has(message.id))
        this.#end(Object.assign(this.#open, { until: STARTS_TASK }), message);
    } else if (!call) this.#reply(message, request);
    else if (hasEnded(status) || outcomeOf(message) === 'error') this.#reply(message, call);
    else if (status === 'input_required' && this.#open && !this.#open.answer) this.#end(this.#open, message);
  }

  #reply(message: Message, request: Message): void {
    const { method = '' } = pairedOf(this.history, request);
    const place = this.#waiting.indexOf(request.id);
    if (place < 0) {
      // A story's first step can stop at the reply to its handshake.
      if (this.steps.length === 0 && this.unplaced.has(message.id) && AUTOMATIC.includes(method))
        this.#end({ send: { method } }, message);
      return;
    }
    const newest = place === this.#waiting.length - 1;
    this.#waiting.splice(place, 1);
    if (!newest) this.stopWaiting();
    const earlier = method ? { replyTo: method } : { part: 'response' as const };
    const step = this.#open ?? { wait: newest ? ('reply' as const) : earlier };
    this.#end(Object.assign(step, { expect: failureOf(message, this.protocol) }), message);
  }

  #end(step: ServerStep, message: Message): void {
    const { caption, field } = this.unplaced.get(message.id) ?? {};
    this.unplaced.delete(message.id);
    Object.assign(step, { field, caption });
    if (step !== this.#open) this.steps.push(step);
    this.#open = undefined;
  }
}

export function replayOf(history: History, captions: CaptionedStep[], protocol: Protocol): Replay {
  const replayer = new Replayer(history, captions, protocol);
  const hangUps = history.messages.filter(({ part }) => part === 'close');
  const messages =
    protocol === 'http'
      ? history.messages
      : [...messageIndex(history).messages.map(({ whole }) => whole), ...hangUps].sort(
          (a, b) => a.order - b.order,
        );
  for (const message of messages)
    if (actorOf(history, message.from).role === 'client') replayer.fromClient(message);
    else replayer.fromServer(message);
  replayer.stopWaiting();
  return { steps: replayer.steps, unplaced: [...replayer.unplaced.values()] };
}
