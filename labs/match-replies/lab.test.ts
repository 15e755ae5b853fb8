import { testLab } from '@/test/labs';
import lab from '.';

testLab('match-replies', lab, {
  start:
    /both have the `id` `1`[^]*`search_files` should resolve with `"3 matches"`, but it resolved with `"On main"`/,
  others: {
    'ids that count from 0': [['nextId = 1', 'nextId = 0']],
    'a class, with random ids and an async call': `
      class Client {
        #waiting = {};
        constructor(send) { this.send = send; }
        async call(method, params) {
          const id = crypto.randomUUID();
          this.send(JSON.stringify({ jsonrpc: '2.0', id, method, params }));
          const reply = await new Promise((resolve) => (this.#waiting[id] = resolve));
          if ('error' in reply) throw new Error(method + ' failed: ' + reply.error.message);
          return reply.result;
        }
        receive(text) { const message = JSON.parse(text); this.#waiting[message.id]?.(message); }
      }
      export const createClient = (send) => new Client(send);`,
  },
  hardCoded: {
    code: [['JSON.parse(text);', 'JSON.parse(text); message.id = [...waiting.keys()].pop();']],
    why: /`count_errors` should resolve with `0`[^]*a notification, and your code used it/,
  },
  mistakes: {
    'an id that gets reused': { code: [['nextId++', 'waiting.size + 1']], why: 'both have the `id` `2`' },
    'no check for a waiting call': {
      code: [['if (!caller) return;', '']],
      why: 'a notification, and `receive` threw',
    },
    'testing the result': {
      code: [['if (message.error)', 'if (!message.result)']],
      why: 'should resolve with `0`, but it’s still waiting',
    },
    'ignoring errors': {
      code: [['if (message.error)', 'if (false)']],
      why: 'but it resolved with `undefined`',
    },
    'rejecting with the plain object': {
      code: [['new Error(message.error.message)', 'message.error']],
      why: 'should reject with an `Error`',
    },
    'sending an object': { code: [['JSON.stringify(request)', 'request']], why: 'sent `[object Object]`' },
    'no promise': {
      code: [
        ['return new Promise', 'new Promise'],
        ['caller.reject(', 'void ('],
      ],
      why: '`call` must return a promise',
    },
    'nothing returned': { code: [['return { call, receive };', '']], why: 'must return two functions' },
  },
});
