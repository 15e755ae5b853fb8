import {
  client,
  failure,
  handshake,
  initialize,
  modern,
  notification,
  request,
  result,
  server,
  summed,
} from '../logs';
import { call, done, FOURTH, SECOND, TASK, THIRD, tool, type Cases } from './cases';
import { taskRequest } from './tasks';

const BIG = '9007199254740993';

const image = (data: string) => ({ type: 'image', mimeType: 'image/png', data });

export const SHAPE_CASES: Cases = {
  'no-extra-members': {
    breaks: {
      'a method’s name in its response': [
        [client(call(5)), server({ ...done(5), tool: 'sum' })],
        2,
        'top-level key `tool`',
      ],
    },
    keeps: { 'a key inside the result': [client(call(5)), server(done(5, { tool: 'sum' }))] },
  },
  'method-in-revision': {
    breaks: {
      'one that was removed': [[client(modern(1, 'ping')), server(failure(1, -32601))], 1, 'server/discover'],
      'one that came later': [
        [handshake(SECOND), server(request(1, 'elicitation/create')), client(failure(1, -32601))],
        4,
        `was added in ${THIRD}`,
      ],
      'from the wrong side': [
        [handshake(), client(request(1, 'roots/list')), server(failure(1, -32601))],
        4,
        'only a server',
      ],
    },
    keeps: {
      'a probe, and then the handshake': [
        client(modern(9, 'server/discover')),
        server(failure(9, -32601)),
        handshake(),
      ],
      'an extension’s': [client(taskRequest(1, 'tasks/get')), server(failure(1, -32601))],
      'one that both sides know': [
        handshake(SECOND),
        server(request(1, 'elicitation/create')),
        client(result(1)),
      ],
    },
  },
  'made-up-method': {
    breaks: {
      'tools/execute': [
        [handshake(), client(request(1, 'tools/execute')), server(failure(1, -32601))],
        4,
        'Use `tools/call`',
      ],
      'a dot for the slash': [
        [handshake(), client(request(1, 'tools.list')), server(failure(1, -32601))],
        4,
        'Use `tools/list`',
      ],
      'a tool as the method': [
        [
          handshake(),
          client(request(1, 'tools/list')),
          server(result(1, { tools: [tool()] })),
          client(request(2, 'sum')),
          server(failure(2, -32601)),
        ],
        6,
        'name of a tool',
      ],
      'tools/updated': [[handshake(), server(notification('tools/updated'))], 4, 'list_changed'],
    },
    keeps: {
      'one that the server has': [handshake(), client(request(1, 'shutdown')), server(result(1))],
      'an extension that the server lacks': [
        handshake(),
        client(request(1, 'acme/search')),
        server(failure(1, -32601)),
      ],
      'a notification of one’s own': [handshake(), server(notification('notifications/acme/status'))],
    },
  },
  'params-shape': {
    breaks: {
      'tool for name': [client(request(5, 'tools/call', { tool: 'sum' })), 1, 'Rename `tool` to `name`'],
      'args for arguments': [client(call(5, { args: {} })), 1, 'Rename `args`'],
      'arguments as text': [client(call(5, { arguments: '{}' })), 1, 'must be an object'],
      'capabilities as an array': [
        client(initialize(FOURTH, ['tools'])),
        1,
        '`params.capabilities` is an array',
      ],
      'no params': [client(request(5, 'resources/read')), 1, '`params` is missing'],
      'an unknown level': [client(request(5, 'logging/setLevel', { level: 'warn' })), 1, '`"warning"`'],
    },
    keeps: {
      'keys of one’s own': client(call(5, { arguments: {}, args: 1, _meta: { 'com.example/x': 1 } })),
      'a cancelled id beyond 2^53': client(
        `{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":${BIG}}}`,
      ),
      'an image that the log shortened': server(
        request(5, 'sampling/createMessage', {
          maxTokens: 9,
          messages: [{ role: 'user', content: { type: 'image', mimeType: 'image/png', data: 'iVB…' } }],
        }),
      ),
      'a summary': summed('client', { id: 5, method: 'tools/call', params: {} }),
    },
  },
  'result-shape': {
    breaks: {
      'content as a string': [
        [client(call(5)), server(result(5, { content: '3' }))],
        2,
        'an array of blocks',
      ],
      'text that is an object': [
        [client(call(5)), server(done(5, { content: [{ type: 'text', text: {} }] }))],
        2,
        '`result.content[0].text`',
      ],
      'a block of no known type': [
        [client(call(5)), server(done(5, { content: [{ type: 'json', json: {} }] }))],
        2,
        '`result.content[0].type` is `"json"`, but must be `"text"`, `"image"`, `"audio"`, `"resource_link"` or `"resource"`.',
      ],
      'a data URL for an image': [
        [client(call(5)), server(done(5, { content: [image('data:image/png;base64,AAAA')] }))],
        2,
        '`result.content[0].data` is `"data:image/png;base64,AAAA"`, but must be plain Base64',
      ],
      'contents with neither text nor blob': [
        [
          client(request(5, 'resources/read', { uri: 'a:b' })),
          server(result(5, { contents: [{ uri: 'a:b' }] })),
        ],
        2,
        '`result.contents[0].text` is missing, but must be a string, unless there is a `blob`',
      ],
      'a blob that is a number, in an embedded resource': [
        [
          client(call(5)),
          server(done(5, { content: [{ type: 'resource', resource: { uri: 'a:b', blob: 1 } }] })),
        ],
        2,
        '`result.content[0].resource.blob` is `1`, but must be a string.',
      ],
      'null for an optional key': [
        [client(call(5)), server(done(5, { isError: null }))],
        2,
        'Leave `result.isError` out',
      ],
      'null for a required list': [
        [client(request(5, 'tools/list')), server(result(5, { tools: null }))],
        2,
        'Change `result.tools` so that it is an array',
      ],
      'a task that was not asked for': [
        [client(call(5)), server(result(5, { task: TASK }))],
        2,
        '`result.content` is missing',
      ],
      'a bare value': [[client(call(5)), server(result(5, 3))], 2, '`result` is `3`'],
      'a Zod object for a schema': [
        [
          client(request(5, 'tools/list')),
          server(result(5, { tools: [tool({ inputSchema: { _def: {} } })] })),
        ],
        2,
        'JSON Schema',
      ],
    },
    keeps: {
      'a task': [client(call(5, { task: {} })), server(result(5, { task: TASK }))],
      'an image that the log shortened': [client(call(5)), server(done(5, { content: [image('iVBOR...')] }))],
      'a list as output, in the modern era': [
        client(modern(5, 'tools/call', { name: 'sum' })),
        server(done(5, { resultType: 'complete', structuredContent: [1] })),
      ],
      'a summary': [client(call(5)), summed('server', { id: 5, result: {} })],
      'an old server’s answer to a probe': [
        client(modern(9, 'server/discover')),
        server(result(9)),
        handshake(),
      ],
    },
  },
};
