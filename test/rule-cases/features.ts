import {
  client,
  failure,
  handshake,
  modern,
  notification,
  request,
  result,
  server,
  type Step,
} from '../logs';
import { call, done, FOURTH, SECOND, THIRD, tool, type Cases } from './cases';

const listing = (fields: object): Step => [
  client(request(1, 'tools/list')),
  server(result(1, { tools: [tool(fields)] })),
];
const SUM = {
  outputSchema: {
    type: 'object',
    properties: { sum: { $ref: '#/$defs/n' } },
    required: ['sum'],
    $defs: { n: { type: 'number' } },
  },
};
const summing = (fields: object): Step => [client(call(2)), server(done(2, fields))];
const reading = (code: number, message: string): Step => [
  client(request(1, 'resources/read', { uri: 'a:b' })),
  server(failure(1, code, message)),
];

export const FEATURE_CASES: Cases = {
  'tool-name-format': {
    breaks: {
      'a space': [[handshake(), listing({ name: 'add up' })], 5, 'a space'],
      'too long': [[handshake(), listing({ name: 'a'.repeat(129) })], 5, '129 characters'],
    },
    keeps: {
      'the longest': [handshake(), listing({ name: 'a.b-c_D1'.repeat(16) })],
      'before there was a rule': [handshake(THIRD), listing({ name: 'add up' })],
    },
  },
  'output-matches-schema': {
    breaks: {
      'another type': [
        [handshake(), listing(SUM), summing({ structuredContent: { sum: '3' } })],
        7,
        'Expected "number"',
      ],
      none: [[handshake(), listing(SUM), summing({})], 7, 'returned no'],
    },
    keeps: {
      'a fit': [handshake(), listing(SUM), summing({ structuredContent: { sum: 3 } })],
      'a failure': [handshake(), listing(SUM), summing({ isError: true })],
      'before there were schemas': [handshake(SECOND), listing(SUM), summing({})],
      'a list that has changed since': [
        handshake(FOURTH, { server: { tools: { listChanged: true } } }),
        listing(SUM),
        server(notification('notifications/tools/list_changed')),
        summing({}),
      ],
      'a schema that loops, and a pattern that would never end': [
        handshake(),
        listing({
          outputSchema: {
            properties: { a: { pattern: '^(a+)+$' }, b: { $ref: '#/$defs/b' } },
            $defs: { b: { anyOf: [{ $ref: '#/$defs/b' }, { $ref: '#/$defs/b' }] } },
          },
        }),
        summing({ structuredContent: { a: `${'a'.repeat(99)}!`, b: 1 } }),
      ],
    },
  },
  'resource-not-found-code': {
    breaks: {
      'the old code': [
        [client(modern(1, 'resources/read', { uri: 'a:b' })), server(failure(1, -32002))],
        2,
        'error -32602',
      ],
      'an internal error': [[handshake(), reading(-32603, 'Unknown resource: a:b')], 5, 'error -32002'],
    },
    keeps: {
      'the code of its day': [handshake(), reading(-32002, 'Resource not found')],
      'some other failure': [handshake(), reading(-32603, 'Database not found')],
    },
  },
};
