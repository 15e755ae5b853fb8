import { quote } from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { postJson, textOf } from '@/lib/protocol/http';
import { isObject, type JsonObject } from '@/lib/protocol/jsonrpc/message';
import { unlessExpected } from '@/lib/sim/expected';
import { tryParse } from '@/lib/trace/describe';
import { marksNamed, type History, type Message } from '@/lib/trace/history';
import type { Lab } from '../runtime/define-lab';
import { CLIENT, LINK, YOUR_SERVER } from './cast';
import { httpServer } from './http-server';

// The client and the questions of the labs in which the learner writes a JSON-RPC server.

/** A message to send, and the result or error code that it should get. A notification has neither. */
export interface RpcCall {
  /** A string is sent as it is. An object gets `jsonrpc` added. */
  send: JsonObject | string;
  result?: unknown;
  code?: number;
}

/** A call, and what the learner's server did with it. */
export interface Outcome extends RpcCall {
  /** Names the message in a sentence. */
  name: string;
  request: Message;
  reply?: Message;
  status?: number;
  body: string;
  /** How many times the server ran a method for it. */
  runs: number;
}

const RAN = 'ran';
const PATIENCE_MS = 3000;
const STEP_MS = 300;

/** All of a lab but its cases and goals. */
export const RPC_SERVER_LAB: Omit<Lab<RpcCall[]>, 'cases' | 'goals'> = {
  program: 'http-server',
  files: ['server.js'],
  given: ['methods.js'],
  actors: [CLIENT, YOUR_SERVER],
  you: 'server',
  views: [{ type: 'sequence' }, { type: 'inspector' }],
  notes: { [RAN]: { text: 'runs {name}' } },

  async play(stage, calls) {
    const { methods } = await stage.load<{ methods: Map<string, (params: unknown) => unknown> }>(
      'methods.js',
    );
    for (const [name, method] of methods)
      methods.set(name, (params) => {
        stage.mark('server', RAN, { name });
        return method(params);
      });
    const server = await httpServer(stage, 'server.js');
    const http = stage.network.connect('client', 'server', server, { ...LINK, protocol: 'jsonrpc' });
    for (const { send } of calls) {
      const body = typeof send === 'string' ? send : JSON.stringify({ jsonrpc: '2.0', ...send });
      await Promise.race([
        http(postJson('/rpc', body)).then(textOf).catch(unlessExpected),
        stage.sleep(PATIENCE_MS),
      ]);
      await stage.sleep(STEP_MS);
    }
  },
};

export function outcomesOf(history: History, calls: RpcCall[]): Outcome[] {
  const exchanges = [...history.exchanges.values()];
  return exchanges.flatMap(({ request, replies }, index) => {
    const call = calls[index];
    if (!call) return [];
    const [reply] = replies;
    const { send } = call;
    const nextAt = exchanges[index + 1]?.request.at;
    return {
      ...call,
      name: quote(typeof send !== 'string' && typeof send.method === 'string' ? send.method : request.text),
      request,
      reply,
      status: reply?.part === 'response' ? reply.head.status : undefined,
      body: replies.map(({ text }) => text).join(''),
      runs: marksNamed(history, RAN, nextAt).filter(({ at }) => at > request.at).length,
    };
  });
}

/** A value as it is written in JSON, so that `1` and `"1"` look different. */
export function quoteJson(value: unknown): string {
  return value === undefined ? 'missing' : quote(JSON.stringify(value));
}

/** The JSON object that the server replied with. */
export function replyIn({ name, send, request, reply, body }: Outcome): JsonObject {
  need(reply, `Your server never answered ${name}.`, request);
  const id = isObject(send) ? send.id : undefined;
  const why = id === undefined ? '' : ` Its \`id\` is ${quoteJson(id)}, so it isn’t a notification.`;
  need(body !== '', `${name} needs a reply, and your server sent an empty response.${why}`, reply);
  const json = tryParse(body);
  need(isObject(json), `The reply to ${name} is ${quote(body)}, which isn’t a JSON object.`, reply);
  return json;
}

/** Requires `jsonrpc` and the right `id`. A message that isn't a valid request may get the id `null`. */
export function needAddressed(outcome: Outcome): void {
  const { name, send, reply } = outcome;
  const json = replyIn(outcome);
  const { id = null, method } = typeof send === 'string' ? {} : send;
  need(json.jsonrpc === '2.0', `The reply to ${name} needs \`"jsonrpc": "2.0"\`.`, reply);
  need(
    json.id === id || (json.id === null && typeof method !== 'string'),
    `The reply to ${name} should have the \`id\` ${quoteJson(id)}, but its \`id\` is ${quoteJson(json.id)}.`,
    reply,
  );
}

export function needResult(outcome: Outcome): void {
  const { name, result, reply } = outcome;
  const json = replyIn(outcome);
  need(
    !('error' in json),
    `${name} is a valid call, but its reply has the \`error\` ${quoteJson(json.error)}.`,
    reply,
  );
  const advice =
    JSON.stringify(json.result) === '{}' ? ' A promise looks like that in JSON, so `await` the method.' : '';
  need(
    json.result === result,
    `${name} should give ${quoteJson(result)}, but the reply’s \`result\` is ${quoteJson(json.result)}.${advice}`,
    reply,
  );
}

export function isNotification({ result, code }: RpcCall): boolean {
  return result === undefined && code === undefined;
}

export function needNoReply({ name, request, reply, body, status }: Outcome): void {
  need(
    reply,
    `The HTTP request for ${name} never got a response. Send an empty one, with the status 204.`,
    request,
  );
  need(
    body === '',
    `${name} has no \`id\`, so it’s a notification, but your server replied with ${quote(body)}.`,
    reply,
  );
  need(Number(status) < 300, `The notification ${name} got the status ${status}. Send 204.`, reply);
}
