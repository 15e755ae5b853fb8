import { ErrorCode, type JsonObject } from '../../protocol/jsonrpc/message';
import { isModern, UNSUPPORTED_VERSION } from '../../protocol/mcp/modern/wire';
import type { Sent } from '../../trace/format';
import { header } from '../../protocol/http';
import type { Conversation, HttpExchange, Rpc } from '../conversation';
import { endOf, tasksIn, wasAnswered, type LoggedTask } from '../reading/tasks';
import { isRefused, objectOf, requestHeader, SESSION_HEADER } from '../reading/terms';
import { giveUps } from '../suspicions/give-ups';

// What became of each request in a conversation, going only by the messages and HTTP statuses.

/** A request that got an error reply, a tool error or an HTTP refusal. */
export interface FailedRequest {
  source: 'reply' | 'http';
  /** The packet with the answer. */
  packet: Sent;
  /** The answer in words: a code or status, and then what the server said. */
  text: string;
  /** Only what the server said. */
  said: string;
  request: Rpc | undefined;
  reply: Rpc | undefined;
  http: HttpExchange | undefined;
  /** The name of the tool, if the answer is a result with `isError`. */
  tool?: string;
  /** The answer is a task with the status `failed`, and `request` is the call that started it. */
  inTask?: true;
  /** Clients meet this answer as they sign in or find the server's era, so it is no failure if success follows. */
  canBeNormal: boolean;
}

export interface Outcomes {
  /** The moments at which the server gave a good answer. */
  successes: number[];
  failures: FailedRequest[];
  /** Replies that say that the server does not have an optional feature. */
  declined: Rpc[];
  /** The client's requests that the log shows no answer to. */
  unanswered: Rpc[];
  /** When the client last got further with signing in. */
  signingInAt: number | undefined;
}

/** Hosts ask every server for these, and go on if it has none. */
const OPTIONAL =
  /\b(?:(?:prompts|resources|resources\/templates|roots|tasks)\/list|logging\/setLevel|completion\/complete|resources\/subscribe)\b/;
/** The server asks the user to open a page first, and the client then tries again. */
const URL_ELICITATION_REQUIRED = -32042;
const MAY_STAY_OPEN = ['subscriptions/listen', 'server/discover', 'ping'];
const SIGN_IN_URL = /\/\.well-known\/|[?&]code_challenge=|\/(?:register|token)$/;

function errorText({ message, data }: JsonObject): string {
  const details =
    data === undefined || data === '' || data === null
      ? ''
      : typeof data === 'string'
        ? data
        : JSON.stringify(data);
  return [typeof message === 'string' ? message : '', details].join(' ').trim();
}

export function toolText({ content }: JsonObject): string {
  const blocks = Array.isArray(content) ? content.map(objectOf) : [];
  return blocks.flatMap(({ text }) => (typeof text === 'string' ? text : [])).join(' ');
}

/** The text of a message that the log has cut short. */
function whatIsLeft({ gist, text }: Sent): string {
  return gist ? text.trim() : '';
}

function isDeclined({ method, json }: Rpc, { handshake }: Conversation): boolean {
  const { code, message } = objectOf(json.error);
  if (code !== ErrorCode.methodNotFound) return false;
  // A log that starts after the request cannot say which method it was. It is nearly always an optional list.
  if (method === undefined) return !/\b(?:initialize|tools\/)/.test(String(message));
  const declared = objectOf(handshake?.partner?.json.result).capabilities;
  return (
    OPTIONAL.test(method) || (method === 'tools/list' && declared !== undefined && !objectOf(declared).tools)
  );
}

/** Whether a client that gets an error to this request is expected to try another way. */
function isFirstTry(request: Rpc | undefined, { handshake }: Conversation): boolean {
  if (!request) return false;
  const fellBack = handshake !== undefined && handshake.index > request.index;
  return (
    request.method === 'server/discover' || (isModern(request.json) && (fellBack || request.index === 0))
  );
}

function failedReply(reply: Rpc, conversation: Conversation): FailedRequest {
  const { packet, partner: request, http } = reply;
  const error = objectOf(reply.json.error);
  const said =
    typeof reply.json.error === 'string' ? reply.json.error : errorText(error) || whatIsLeft(packet);
  const text = `MCP error ${typeof error.code === 'number' ? error.code : ''}: ${said}`;
  const retried = error.code === UNSUPPORTED_VERSION || error.code === URL_ELICITATION_REQUIRED;
  const canBeNormal = retried || (isFirstTry(request, conversation) && request?.method !== 'tools/call');
  return { source: 'reply', packet, text, said, request, reply, http, canBeNormal };
}

function failedTool(reply: Rpc, result: JsonObject): FailedRequest {
  const { packet, partner: request, http } = reply;
  const { name } = objectOf(request?.json.params);
  const said = toolText(result) || whatIsLeft(packet);
  const tool = typeof name === 'string' ? name : '';
  return {
    source: 'reply',
    packet,
    text: said || 'isError',
    said,
    request,
    reply,
    http,
    tool,
    canBeNormal: false,
  };
}

/** A task's end is judged as if it had been the reply to the call that started it. */
function failedTask(task: LoggedTask, conversation: Conversation): FailedRequest | undefined {
  const end = endOf(task);
  if (!end || wasAnswered(task, 'tasks/result')) return undefined;
  const { status, statusMessage: message, result, error = { message } } = end.state;
  const reply = { ...end.message, partner: task.call };
  if (objectOf(result).isError === true) return failedTool(reply, objectOf(result));
  if (status !== 'failed') return undefined;
  return { ...failedReply({ ...reply, json: { error } }, conversation), inTask: true, canBeNormal: false };
}

/** Nothing, if a refusal is a fair answer to this request. */
function refusal(http: HttpExchange, conversation: Conversation): FailedRequest | undefined {
  const { request: sent, response, asked, answered } = http;
  const [request, reply] = [asked[0], answered[0]];
  if (!response || (reply && isDeclined({ ...reply, method: request?.method }, conversation)))
    return undefined;
  const { status, headers } = response.head;
  const { method = 'POST', url = '' } = sent?.head ?? {};
  if (method === 'DELETE' || (status === 404 && url.includes('/.well-known/'))) return undefined;
  // A browser is sent to the sign-in page and back by redirects.
  if (status < 400 && (method === 'GET' || status === 304)) return undefined;
  const inSession = requestHeader(http, SESSION_HEADER) !== undefined;
  if (method === 'GET' && status === 405 && (inSession || conversation.handshake)) return undefined;

  const said = reply ? errorText(objectOf(reply.json.error)) : response.text;
  const told = header(headers, status < 400 ? 'Location' : 'WWW-Authenticate');
  const isOwnStream = method === 'GET' && inSession && status !== 401;
  const text = [isOwnStream && 'Failed to open SSE stream:', `HTTP ${status}`, said, told]
    .filter(Boolean)
    .join(' ');
  const opens = request ? request.method === 'initialize' || isFirstTry(request, conversation) : !inSession;
  const canBeNormal =
    opens || status < 400 || [401, 403].includes(status) || (status === 404 && inSession && !isOwnStream);
  return { source: 'http', packet: response, text, said, request, reply, http, canBeNormal };
}

/** The log shows that an answer came, though not what it held. */
function hasHiddenAnswer({ http }: Rpc): boolean {
  const response = http?.response;
  return (
    response !== undefined &&
    (response.head.status >= 300 || (response.noBody === true && response.head.status === 200))
  );
}

export function outcomesOf(conversation: Conversation): Outcomes {
  const { responses, exchanges, calls } = conversation;
  const outcomes: Outcomes = {
    successes: [],
    failures: [],
    declined: [],
    unanswered: [],
    signingInAt: undefined,
  };
  const { successes, failures, declined } = outcomes;
  const cancelled = new Set(giveUps(conversation).map(({ request }) => request));

  for (const reply of responses) {
    const { json, from, packet, partner, http } = reply;
    if (json.error === undefined) {
      const result = objectOf(json.result);
      if (result.isError === true) failures.push(failedTool(reply, result));
      else if (from === 'server' && json.result !== undefined) successes.push(packet.at);
    } else if (isDeclined(reply, conversation)) {
      declined.push(reply);
      if (from === 'server') successes.push(packet.at);
    } else if (!(from === 'server' && isRefused(http)) && !(partner && cancelled.has(partner)))
      failures.push(failedReply(reply, conversation));
  }

  const repeated = new Set<Rpc>();
  for (const task of tasksIn(conversation)) {
    const failed = failedTask(task, conversation);
    if (failed) failures.push(failed);
    // A poll that got no answer costs nothing once a later one has had its answer.
    const heardAt = task.reports.at(-1)?.message.index ?? -1;
    for (const request of task.requests) if (request.index < heardAt) repeated.add(request);
  }

  for (const http of exchanges) {
    const { request, response } = http;
    if (!response) continue;
    if (response.head.status >= 300) {
      const failed = refusal(http, conversation);
      if (failed) failures.push(failed);
    }
    if (response.head.status < 400 && SIGN_IN_URL.test(request?.head.url ?? ''))
      outcomes.signingInAt = response.at;
  }

  outcomes.unanswered = calls.filter(
    (call) =>
      !call.partner &&
      call.kind === 'request' &&
      call.from === 'client' &&
      !MAY_STAY_OPEN.includes(call.method ?? '') &&
      !cancelled.has(call) &&
      !repeated.has(call) &&
      !hasHiddenAnswer(call) &&
      !call.http?.answered.some(({ kind }) => kind === 'response'),
  );
  return outcomes;
}
