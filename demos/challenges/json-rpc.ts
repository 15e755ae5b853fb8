import {
  codeOf,
  needOnlyMessages,
  quote,
  replies,
  replyTo,
  saidBy,
  sent,
  someCall,
  successOf,
} from '@/lib/exercise/evidence';
import { need, type Goal } from '@/lib/exercise/goal';
import { JSON_TYPE, postJson, textOf } from '@/lib/protocol/http';
import { ErrorCode } from '@/lib/protocol/jsonrpc/message';
import { Peer } from '@/lib/protocol/jsonrpc/peer';
import { count, describe } from '@/lib/trace/describe';
import type { Challenge, Stage } from './challenge';
import { askRpcServer, linkToReader } from './stages';

export const fixACall: Challenge = {
  id: 'mend-a-call',
  title: 'Fix a call that gets no reply',
  lesson: 'json-rpc',
  task: 'A JSON-RPC call should subtract 8 from 50, but the server sends nothing back, not even an error. First get the server to reply. Then get it to return the right answer.',
  stage: askRpcServer,
  boxes: [
    {
      label: 'Body of the POST',
      start: `{
  "jsonrpc": "2.0",
  "method": "subtract",
  "params": { "minuend": "50", "subtrahend": 8 }
}`,
      solution: `{
  "jsonrpc": "2.0",
  "id": 1,
  "method": "subtract",
  "params": { "minuend": 50, "subtrahend": 8 }
}`,
    },
  ],
  goals: [
    {
      text: 'The server sends a JSON-RPC reply',
      check: (history) =>
        need(replies(history).length > 0, 'Nothing came back in the body.', history.messages.at(-1)),
    },
    {
      text: '`subtract` returns 42',
      check(history) {
        need(replies(history).length > 0, 'Nothing came back in the body.');
        someCall(history, ['subtract'], (request) => {
          const { json, packet } = successOf(history, request);
          need(json.result === 42, `It returned ${quote(json.result)}.`, packet);
        });
      },
    },
  ],
  hints: [
    'A notification never gets a reply, even when it fails. Which missing field makes this message a notification?',
    'Add an `id` and send it again. Now you can read the error that was hidden.',
    '`"50"` is a string, and `subtract` needs a number.',
  ],
  moral:
    'A message without an `id` is a notification, so the server can’t tell you that it failed. When a server doesn’t reply, check the `id` first.',
};

function triggers(code: number, name: string): Goal {
  return {
    text: `\`${code}\`, ${name}`,
    check(history) {
      const codes = new Set(replies(history).map(codeOf));
      codes.delete(undefined);
      const seen = codes.size > 0 ? `only ${[...codes].map(quote).join(', ')}` : 'no error';
      need(codes.has(code), `So far the server has sent ${seen}.`);
    },
  };
}

export const fiveErrors: Challenge = {
  id: 'five-errors',
  title: 'Trigger all five errors',
  lesson: 'json-rpc',
  task: 'JSON-RPC has five standard errors. Trigger all of them with only two POSTs. The server has the methods `sum`, `subtract` and `average`. Each takes an array of numbers, and one of them has a bug.',
  stage: askRpcServer,
  boxes: [
    {
      label: 'First POST',
      start: '{"jsonrpc": "2.0", "id": 1, "method": "multiply", "params": [6, 7]}',
      solution: `[
  {"jsonrpc": "2.0", "id": 1},
  {"jsonrpc": "2.0", "id": 2, "method": "multiply", "params": [6, 7]},
  {"jsonrpc": "2.0", "id": 3, "method": "sum", "params": ["six"]},
  {"jsonrpc": "2.0", "id": 4, "method": "average", "params": []}
]`,
    },
    { label: 'Second POST', start: '', solution: '{"jsonrpc": "2.0", "id": 5,' },
  ],
  goals: [
    triggers(ErrorCode.parse, 'parse error'),
    triggers(ErrorCode.invalidRequest, 'invalid request'),
    triggers(ErrorCode.methodNotFound, 'method not found'),
    triggers(ErrorCode.invalidParams, 'invalid params'),
    triggers(ErrorCode.internal, 'internal error'),
  ],
  hints: [
    'Put several requests in an array to send them as a batch. Each request in a batch succeeds or fails separately.',
    'Broken JSON makes the whole batch fail, so give it its own POST. An invalid request is valid JSON that is missing a field, such as `method`.',
    'What is the `average` of an empty array?',
  ],
  moral:
    'The error code tells you how far your message got. The server parses the JSON, checks the request, finds the method, checks the params and then runs the method.',
};

const answerBatchingClient: Stage = {
  side: 'server',
  async play(world, [body = '']) {
    const http = linkToReader(world, [{ status: 200, headers: { 'Content-Type': JSON_TYPE }, body }]);
    const peer: Peer = new Peer({
      clock: world.clock,
      onUnreadable: () => world.mark('client', 'failed', { text: 'cannot read that' }),
      async send(text) {
        await peer.receive(await textOf(await http(postJson('/api/rpc', text))));
        peer.close('no reply');
      },
    });
    const outcomes = await peer.batch([
      { method: 'sum', params: [1, 2, 4] },
      { method: 'log', params: ['adding up'], notification: true },
      { method: 'multiply', params: [6, 7] },
    ]);
    const words = outcomes.map((outcome) =>
      outcome.status === 'fulfilled' ? JSON.stringify(outcome.value) : (outcome.reason as Error).message,
    );
    world.mark('client', 'got', { text: words.join('; ') });
  },
};

export const answerABatch: Challenge = {
  id: 'answer-a-batch',
  title: 'Answer a batch',
  lesson: 'json-rpc',
  task: 'Now you are the server, and your only methods are `sum` and `log`. A real client sends you a batch of three messages. Select the batch in the diagram to read it, then write your response.',
  stage: answerBatchingClient,
  boxes: [
    {
      label: 'Body of your response',
      start: '{"jsonrpc": "2.0", "id": 1, "result": 0}',
      solution: `[
  {"jsonrpc": "2.0", "id": 1, "result": 7},
  {"jsonrpc": "2.0", "id": 2, "error": {"code": -32601, "message": "Method not found"}}
]`,
    },
  ],
  goals: [
    {
      text: '`sum` gets the right result',
      check(history) {
        const request = sent(history, 'sum');
        const { json, packet } = successOf(history, request);
        const said = quote(JSON.stringify(json.result));
        need(json.result === 7, `${said} is not the sum of ${quote(request.json.params)}.`, packet);
      },
    },
    {
      text: 'The method that you don’t have gets the right error',
      check(history) {
        const reply = replyTo(history, sent(history, 'multiply'));
        need(
          codeOf(reply) === ErrorCode.methodNotFound,
          'Your reply to `multiply` is not the error “Method not found”.',
          reply.packet,
        );
      },
    },
    {
      text: 'The response is an array with one reply for each request',
      check(history) {
        needOnlyMessages(history, 'server');
        const packet = saidBy(history, 'server')[0]?.packet;
        const json = packet && describe(packet).json;
        need(Array.isArray(json), 'The body is not an array.', packet);
        need(
          json.length === 2,
          `The array has ${count(json.length, 'item')}, but there were two requests.`,
          packet,
        );
      },
    },
  ],
  hints: [
    'Answer a batch with an array of replies. Their order doesn’t matter, because each reply repeats the `id` of its request.',
    'One of the three messages has no `id`, so it doesn’t get a reply.',
    'For a method that you don’t have, replace `result` with `"error": {"code": -32601, "message": "Method not found"}`.',
  ],
  moral:
    'The client matches replies to requests by their `id`. A notification has no `id`, so you leave it out of the response.',
};
