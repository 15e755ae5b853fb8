import { expect, test } from 'vitest';
import { findSchemaFault } from './official';

// The check must be able to fail: each of these passes the schema's root.

const rpc = (rest: object) => ({ jsonrpc: '2.0', id: 1, ...rest });
const asking = (more: object) => rpc({ result: { resultType: 'input_required', ...more } });

test.each([
  ['a call with no name', '2024-11-05', rpc({ method: 'tools/call', params: {} }), undefined, /name/],
  ['a made-up method', '2025-11-25', rpc({ method: 'tools/execute' }), undefined, /no method/],
  ['a removed method', '2026-07-28', rpc({ method: 'ping' }), undefined, /no method/],
  ['a method from the future', '2025-03-26', rpc({ method: 'elicitation/create' }), undefined, /no method/],
  ['a request with no _meta', '2026-07-28', rpc({ method: 'tools/list', params: {} }), undefined, /_meta/],
  ['a request with no id', '2024-11-05', { jsonrpc: '2.0', method: 'ping' }, undefined, /id/],
  [
    'a notification with an id',
    '2025-06-18',
    rpc({ method: 'notifications/initialized' }),
    undefined,
    /no id/,
  ],
  ['another method’s result', '2025-06-18', rpc({ result: { tools: [] } }), 'tools/call', /content/],
  ['a poll with no task', '2026-07-28', rpc({ method: 'tasks/get', params: {} }), undefined, /taskId/],
  ['a task with no id', '2026-07-28', rpc({ result: { resultType: 'task' } }), 'tools/call', /taskId/],
  ['a result for nothing', '2025-06-18', rpc({ result: {} }), undefined, /no request/],
  [
    'an empty complete result',
    '2026-07-28',
    rpc({ result: { resultType: 'complete' } }),
    'tools/call',
    /content/,
  ],
  ['a list that asks for input', '2026-07-28', asking({ requestState: 'x' }), 'tools/list', /cannot ask/],
  ['asking for nothing', '2026-07-28', asking({}), 'tools/call', /neither/],
  [
    'asking for a ping',
    '2026-07-28',
    asking({ inputRequests: { a: { method: 'ping' } } }),
    'tools/call',
    /InputRequired/,
  ],
  ['an error with no code', '2025-11-25', rpc({ error: { message: 'x' } }), undefined, /code/],
  [
    'a null id where it is omitted',
    '2025-11-25',
    rpc({ id: null, error: { code: 1, message: 'x' } }),
    undefined,
    /id/,
  ],
  ['a batch', '2025-06-18', [rpc({ method: 'ping' })], undefined, /array/],
])('%s fails in %s', (_name, revision, json, answers, fault) => {
  expect(findSchemaFault({ revision, json, answers })).toMatch(fault);
});
