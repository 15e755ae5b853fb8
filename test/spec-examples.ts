const result = (id: unknown, result: unknown) => ({ jsonrpc: '2.0', result, id });
const error = (id: unknown, code: number, message: string) => ({
  jsonrpc: '2.0',
  error: { code, message },
  id,
});
const invalid = error(null, -32600, 'Invalid Request');
const unparsable = error(null, -32700, 'Parse error');

/** Section 7 of https://www.jsonrpc.org/specification: what is sent, and the reply, if there is one. */
export const SPEC_EXAMPLES: [string, unknown][] = [
  ['{"jsonrpc": "2.0", "method": "subtract", "params": [42, 23], "id": 1}', result(1, 19)],
  ['{"jsonrpc": "2.0", "method": "subtract", "params": [23, 42], "id": 2}', result(2, -19)],
  [
    '{"jsonrpc": "2.0", "method": "subtract", "params": {"subtrahend": 23, "minuend": 42}, "id": 3}',
    result(3, 19),
  ],
  [
    '{"jsonrpc": "2.0", "method": "subtract", "params": {"minuend": 42, "subtrahend": 23}, "id": 4}',
    result(4, 19),
  ],
  ['{"jsonrpc": "2.0", "method": "update", "params": [1,2,3,4,5]}', undefined],
  ['{"jsonrpc": "2.0", "method": "foobar"}', undefined],
  ['{"jsonrpc": "2.0", "method": "foobar", "id": "1"}', error('1', -32601, 'Method not found')],
  ['{"jsonrpc": "2.0", "method": "foobar, "params": "bar", "baz]', unparsable],
  ['{"jsonrpc": "2.0", "method": 1, "params": "bar"}', invalid],
  [
    '[{"jsonrpc": "2.0", "method": "sum", "params": [1,2,4], "id": "1"}, {"jsonrpc": "2.0", "method"]',
    unparsable,
  ],
  ['[]', invalid],
  ['[1]', [invalid]],
  ['[1,2,3]', [invalid, invalid, invalid]],
  [
    `[
      {"jsonrpc": "2.0", "method": "sum", "params": [1,2,4], "id": "1"},
      {"jsonrpc": "2.0", "method": "notify_hello", "params": [7]},
      {"jsonrpc": "2.0", "method": "subtract", "params": [42,23], "id": "2"},
      {"foo": "boo"},
      {"jsonrpc": "2.0", "method": "foo.get", "params": {"name": "myself"}, "id": "5"},
      {"jsonrpc": "2.0", "method": "get_data", "id": "9"}
    ]`,
    [
      result('1', 7),
      result('2', 19),
      invalid,
      error('5', -32601, 'Method not found'),
      result('9', ['hello', 5]),
    ],
  ],
  [
    '[{"jsonrpc": "2.0", "method": "notify_sum", "params": [1,2,4]}, {"jsonrpc": "2.0", "method": "notify_hello", "params": [7]}]',
    undefined,
  ],
];

/** An error's `data` is the server's own to define, so the examples have none. */
export function withoutErrorData(text: string) {
  return text === ''
    ? undefined
    : JSON.parse(text, (key, value) =>
        key === 'error' ? { code: value.code, message: value.message } : value,
      );
}
