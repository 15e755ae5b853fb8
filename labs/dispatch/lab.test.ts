import { testLab } from '@/test/labs';
import lab from '.';

const NO_ID = "!('id' in message)";

testLab('dispatch', lab, {
  start: /The reply to `subtract` is `OK`[^]*`log` has no `id`/,
  others: {
    'a test for undefined, and the status 202': [
      [NO_ID, 'message.id === undefined'],
      ['204', '202'],
    ],
    'a notification that runs after the response': `
      import { methods } from './methods.js';
      export default {
        async fetch(request) {
          const { id, method, params } = JSON.parse(await request.text());
          const run = () => methods.get(method)(params);
          if (id !== undefined) return new Response(JSON.stringify({ result: await run(), id, jsonrpc: '2.0' }));
          setTimeout(run);
          return new Response('');
        },
      };`,
  },
  hardCoded: {
    code: [['id, result }', 'id, result: id === 1 ? 19 : 7 }']],
    why: '`sum` should give `15`, but the reply’s `result` is `7`.',
  },
  mistakes: {
    'treating 0 as no id': {
      code: [[NO_ID, '!message.id']],
      why: 'Its `id` is `0`, so it isn’t a notification.',
    },
    'no await': { code: [['await method', 'method']], why: 'so `await` the method' },
    'replying to a notification': {
      code: [[NO_ID, 'false']],
      why: 'so it’s a notification, but your server replied',
    },
    'skipping a notification': {
      code: [['await method', "'id' in message && await method"]],
      why: 'never ran the notification `log`',
    },
    'an id turned into text': {
      code: [['id, result }', 'id: String(id), result }']],
      why: 'its `id` is `"1"`',
    },
    'returning a plain object': { code: [['Response.json', '']], why: 'must return a `Response`' },
    'never answering': {
      code: [['await method(message.params)', 'await new Promise(() => {})']],
      why: 'never answered `subtract`',
    },
  },
});
