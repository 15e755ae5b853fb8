import { need } from '@/lib/exercise/goal';
import {
  isNotification,
  needAddressed,
  needNoReply,
  needResult,
  outcomesOf,
  RPC_SERVER_LAB,
  type RpcCall,
} from '../parts/rpc-server';
import { defineLab } from '../runtime/define-lab';

export default defineLab<RpcCall[]>({
  ...RPC_SERVER_LAB,
  cases: [
    {
      name: 'Two requests and a notification',
      input: [
        { send: { id: 1, method: 'subtract', params: [42, 23] }, result: 19 },
        { send: { method: 'log', params: ['Hello'] } },
        { send: { id: 2, method: 'sum', params: [1, 2, 4] }, result: 7 },
      ],
    },
    {
      name: 'Unusual ids, and an async method',
      input: [
        { send: { id: 0, method: 'sum', params: [10, 5] }, result: 15 },
        { send: { id: 'a7', method: 'wait', params: [200] }, result: 'Waited 200 ms' },
        { send: { method: 'sum', params: [3, 3] } },
        { send: { id: '', method: 'subtract', params: [8, 8] }, result: 0 },
      ],
    },
  ],

  goals: [
    {
      text: 'Each request gets its method’s result',
      check(history, calls) {
        for (const outcome of outcomesOf(history, calls)) if (!isNotification(outcome)) needResult(outcome);
      },
    },
    {
      text: 'Each reply has `jsonrpc` and its request’s `id`',
      check(history, calls) {
        for (const outcome of outcomesOf(history, calls))
          if (!isNotification(outcome)) needAddressed(outcome);
      },
    },
    {
      text: 'A notification runs, and gets no reply',
      check(history, calls) {
        for (const outcome of outcomesOf(history, calls).filter(isNotification)) {
          const { name, runs, request } = outcome;
          needNoReply(outcome);
          need(
            runs > 0,
            `Your server never ran the notification ${name}. It gets no reply, but it must still run.`,
            request,
          );
          need(runs === 1, `Your server ran the notification ${name} ${runs} times.`, request);
        }
      },
    },
  ],
});
