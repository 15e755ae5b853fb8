import { quote } from '@/lib/exercise/evidence';
import { need, type Goal } from '@/lib/exercise/goal';
import { ErrorCode, isObject } from '@/lib/protocol/jsonrpc/message';
import {
  isNotification,
  needAddressed,
  needNoReply,
  needResult,
  outcomesOf,
  quoteJson,
  replyIn,
  RPC_SERVER_LAB,
  type Outcome,
  type RpcCall,
} from '../parts/rpc-server';
import { defineLab } from '../runtime/define-lab';

const { parse, invalidRequest, methodNotFound, invalidParams, internal } = ErrorCode;

/** Part of what `get_report` throws, in `methods.js`. */
const SECRET = 'admin@db-7';

const PROBLEMS: Record<number, string> = {
  [parse]: 'isn’t valid JSON',
  [invalidRequest]: 'has no string as its `method`',
  [methodNotFound]: 'isn’t one of the methods',
  [invalidParams]: 'threw `InvalidParams`',
  [internal]: 'crashed',
};

function needError(outcome: Outcome, code: number): void {
  const { name, reply, body } = outcome;
  const json = replyIn(outcome);
  const { error } = json;
  const problem = `${name} ${PROBLEMS[code]}`;
  need(
    isObject(error) && typeof error.message === 'string',
    `${problem}, so the reply needs an \`error\` with a \`code\` and a \`message\`. Its \`error\` is ${quoteJson(error)}.`,
    reply,
  );
  need(
    error.code === code,
    `${problem}, so the code should be \`${code}\`. Your server sent ${quoteJson(error.code)}.`,
    reply,
  );
  need(!('result' in json), 'A reply has a `result` or an `error`, never both.', reply);
  need(
    !body.includes(SECRET),
    `${problem}, and your reply told the client about ${quote(SECRET)}. Send a general message.`,
    reply,
  );
  needAddressed(outcome);
}

function errorGoal(text: string, codes: number[]): Goal<RpcCall[]> {
  return {
    text,
    check(history, calls) {
      for (const outcome of outcomesOf(history, calls))
        if (outcome.code && codes.includes(outcome.code)) needError(outcome, outcome.code);
    },
  };
}

export default defineLab<RpcCall[]>({
  ...RPC_SERVER_LAB,
  cases: [
    {
      name: 'Five ways to fail',
      input: [
        { send: '{"jsonrpc":"2.0","id":1,', code: parse },
        { send: { id: 2, params: [42, 23] }, code: invalidRequest },
        { send: { id: 3, method: 'subtrcat', params: [42, 23] }, code: methodNotFound },
        { send: { id: 4, method: 'subtract', params: ['42', '23'] }, code: invalidParams },
        { send: { id: 5, method: 'get_report' }, code: internal },
        { send: { id: 6, method: 'subtract', params: [42, 23] }, result: 19 },
      ],
    },
    {
      name: 'Other mistakes, and notifications that fail',
      input: [
        { send: { id: 0, method: 'multiply', params: [6, 7] }, code: methodNotFound },
        { send: { id: 'b', method: 42 }, code: invalidRequest },
        { send: { id: 'c', method: 'wait', params: { ms: 100 } }, code: invalidParams },
        { send: 'sum(1, 2)', code: parse },
        { send: { method: 'divide', params: [1, 2] } },
        { send: { method: 'sum', params: ['one'] } },
        { send: { method: 'get_report' } },
        { send: { id: 'd', method: 'sum', params: [] }, result: 0 },
      ],
    },
  ],

  goals: [
    errorGoal('A broken message gets `-32700` or `-32600`', [parse, invalidRequest]),
    errorGoal('An unknown method gets `-32601`', [methodNotFound]),
    errorGoal('A method that throws gets `-32602` or `-32603`', [invalidParams, internal]),
    {
      text: 'Valid calls still work, and notifications get no reply',
      check(history, calls) {
        for (const outcome of outcomesOf(history, calls).filter(({ code }) => !code)) {
          if (isNotification(outcome)) needNoReply(outcome);
          else {
            needResult(outcome);
            needAddressed(outcome);
          }
        }
      },
    },
  ],
});
