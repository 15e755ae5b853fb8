// Works out the steps that make `wirewalk story` send a trace's requests again.
import { header } from '../../protocol/http';
import { isObject } from '../../protocol/jsonrpc/message';
import type { Answer, Send, ServerStep, ServerStory } from '../../sim/server-story/schema';
import { describe, eventsIn, tryParse } from '../../trace/describe';
import type { History, Message } from '../../trace/history';
import { fieldsOf } from '../../trace/meaning/words';
import { messageIndex, pairedOf } from '../../trace/pairs';
import { outcomeOf, type Selector } from '../../trace/select';
import type { CaptionedStep } from '../../trace/trace-file';
import { paramsOf } from './excerpt';

/** The command's own client sends these by itself. */
const AUTOMATIC = ['initialize', 'server/discover', 'notifications/initialized'];
/** Any other header may be a secret, or belongs to one connection. */
const REPLAYED_HEADERS = ['Accept', 'Content-Type', 'Last-Event-ID', 'If-None-Match', 'Prefer'];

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

export function replayOf(history: History, captions: CaptionedStep[], protocol: Protocol): Replay {
  const steps: ServerStep[] = [];
  const unplaced = new Map(captions.map((step) => [step.message, step]));
  const clients = history.actors.filter(({ role }) => role === 'client').map(({ id }) => id);
  const messages =
    protocol === 'http'
      ? history.messages
      : [
          ...messageIndex(history).messages.map(({ whole }) => whole),
          ...history.messages.filter(({ part }) => part === 'close'),
        ].sort((a, b) => a.order - b.order);
  /** The requests that have a step. */
  const sent = new Set<number>();
  /** The last step, while it has not ended, and the request whose reply would end it. */
  let open: { step: ServerStep; request: number | undefined } | undefined;
  let lastRequest: number | undefined;

  function end(step: ServerStep, message: Message): void {
    const { caption, field } = unplaced.get(message.id) ?? {};
    unplaced.delete(message.id);
    Object.assign(step, { field, caption });
    if (step !== open?.step) steps.push(step);
    open = undefined;
  }

  for (const message of messages) {
    const { method, request: rpcRequest } = pairedOf(history, message);
    const captioned = unplaced.has(message.id);
    if (clients.includes(message.from)) {
      const step = actionFor(history, message, protocol);
      if (!step) continue;
      // A request that was still open when the client went on is left open in the replay too.
      if (open) open.step.until = { from: 'client' };
      open = undefined;
      if (step.cancel || step.send?.notification) {
        end(step, message);
        continue;
      }
      if (step.send || method) sent.add((lastRequest = message.id));
      if (captioned) end({ ...step, until: { from: 'client' } }, message);
      else steps.push((open = { step, request: lastRequest }).step);
      continue;
    }
    const answered =
      protocol === 'http'
        ? message.part === 'response'
          ? history.exchanges.get(message.exchange)?.request
          : undefined
        : rpcRequest;
    const selector = selectorFor(history, message, protocol);
    if (answered && sent.has(answered.id)) {
      const step: ServerStep = open?.request === answered.id ? open.step : { wait: 'reply' };
      if (step.wait && open) open.step.until = { from: 'client' };
      end(Object.assign(step, { expect: failureOf(message, protocol) }), message);
    } else if (method === 'elicitation/create' && open) end(open.step, message);
    else if (selector && (captioned || method === 'elicitation/create'))
      end(open ? Object.assign(open.step, { until: selector }) : { wait: selector }, message);
  }
  if (open) open.step.until = { from: 'client' };
  return { steps, unplaced: [...unplaced.values()] };
}
