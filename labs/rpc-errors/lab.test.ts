import { testLab } from '@/test/labs';
import lab from '.';

testLab('rpc-errors', lab, {
  start:
    /isn’t valid JSON, so the code should be `-32700`. Your server sent `-32603`[^]*`subtrcat` isn’t one of/,
  others: {
    'HTTP statuses for errors': [['...outcome })', '...outcome }, { status: outcome.error ? 400 : 200 })']],
    'one catch, and a null id for an invalid request': `
      import { methods, InvalidParams } from './methods.js';
      export default {
        async fetch(request) {
          let id = null, code = -32700, body;
          try {
            const message = await request.json();
            code = -32600;
            message.method.trim();
            id = message.id;
            code = methods.has(message.method) ? -32603 : -32601;
            body = { result: await methods.get(message.method)(message.params) };
          } catch (error) {
            body = { error: { code: error instanceof InvalidParams ? -32602 : code, message: 'No.' } };
          }
          return id === undefined ? new Response(null, { status: 204 }) : Response.json({ jsonrpc: '2.0', id, ...body });
        },
      };`,
  },
  hardCoded: {
    code: [['(!method)', "(message.method === 'subtrcat')"]],
    why: '`multiply` isn’t one of the methods, so the code should be `-32601`.',
  },
  mistakes: {
    'passing on a crash’s message': {
      code: [["'Internal error'", 'error.message']],
      why: 'told the client about `admin@db-7`',
    },
    'no id on a parse error': {
      code: [['reply(null', 'reply(undefined']],
      why: 'should have the `id` `null`, but its `id` is missing',
    },
    'answering a notification that fails': {
      code: [['if (isNotification(message)', 'if (isNotification(message) && !outcome.error']],
      why: '`divide` has no `id`, so it’s a notification',
    },
    'testing only that there is a method': {
      code: [["typeof message?.method !== 'string'", '!message.method']],
      why: 'has no string as its `method`, so the code should be `-32600`',
    },
    'no message': {
      code: [[", 'Method not found'", '']],
      why: 'needs an `error` with a `code` and a `message`',
    },
    'no minus sign': { code: [['-32601', '32601']], why: 'Your server sent `32601`' },
  },
});
