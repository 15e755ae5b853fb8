import { META } from '@/lib/protocol/mcp/modern/wire';
import {
  client,
  complete,
  failure,
  handshake,
  http,
  modern,
  notification,
  request,
  result,
  server,
  type Step,
} from '../logs';
import { call, done, type Cases } from './cases';
import { started } from './tasks';

const sum = (id: number, params: object = {}, meta = {}) =>
  modern(id, 'tools/call', { name: 'sum', ...params }, meta);
const asks = (id: number, fields: object) => result(id, { resultType: 'input_required', ...fields });
const ROOTS = { inputRequests: { where: { method: 'roots/list' } } };
const ANSWERS = { inputResponses: { where: { roots: [] } } };
const WITH_ROOTS = { [META.capabilities]: { roots: {} } };
const asked = (fields: object = { requestState: 's1' }): Step => [
  client(sum(1, {}, WITH_ROOTS)),
  server(asks(1, fields)),
];
const listen = (id: number, notifications: object = { toolsListChanged: true }) =>
  modern(id, 'subscriptions/listen', { notifications });
const on = (id: unknown, name: string, params: object = {}) =>
  notification(`notifications/${name}`, { ...params, _meta: { [META.subscriptionId]: id } });
const ack = (id: number) => on(id, 'subscriptions/acknowledged', { notifications: {} });
const LOG = notification('notifications/message', { level: 'info', data: 'Hello.' });
const listed = (hints: object): Step => [
  client(modern(1, 'tools/list')),
  server(complete(1, { tools: [], ...hints })),
];

export const MODERN_CASES: Cases = {
  'request-meta': {
    breaks: {
      'no capabilities': [
        client(sum(1, {}, { [META.capabilities]: undefined })),
        1,
        'clientCapabilities` is missing',
      ],
      'only on the first request': [[client(sum(1)), client(call(2))], 2, 'protocolVersion` is missing'],
    },
    keeps: {
      'both eras on one pipe': [handshake(), client(sum(1)), client(call(2))],
      'an older client on the same link': [
        http({ body: sum(1) }, null),
        http({ body: call(1) }, { body: done(1) }),
      ],
    },
  },
  'result-type': {
    breaks: {
      none: [[client(modern(1, 'tools/list')), server(result(1, { tools: [] }))], 2, 'has no'],
      'an unknown one': [[client(sum(1)), server(result(1, { resultType: 'ok' }))], 2, '"ok"'],
    },
    keeps: {
      'an extension’s': [started()],
    },
  },
  'reserved-error-code': {
    breaks: {
      'a reserved one': [[client(sum(1)), server(failure(1, -32042))], 2, '-32042'],
      'the retired one': [[client(sum(1)), server(failure(1, -32002))], 2, 'retired'],
    },
    keeps: {
      'those either side of the range': [-32022, -32100].map((code, id) => [
        client(sum(id)),
        server(failure(id, code, 'No.', { supported: [], requested: '' })),
      ]),
      'an old server’s answer to a probe': [client(modern(9, 'server/discover')), server(failure(9, -32002))],
    },
  },
  'no-server-requests': {
    breaks: {
      'a request': [
        [client(sum(1)), server(request(1, 'roots/list')), client(failure(1, -32601))],
        2,
        'input_required',
      ],
    },
    keeps: {
      'an old server’s ping during a probe': [
        client(modern(9, 'server/discover')),
        server(request(0, 'ping')),
        handshake(),
      ],
    },
  },
  'mrtr-allowed-methods': {
    breaks: {
      'a list': [
        [client(modern(1, 'tools/list')), server(asks(1, { requestState: 's1' }))],
        2,
        '`tools/list`',
      ],
    },
    keeps: {
      'a read': [
        client(modern(1, 'resources/read', { uri: 'a:b' })),
        server(asks(1, { requestState: 's1' })),
      ],
    },
  },
  'mrtr-content': {
    breaks: {
      empty: [asked({}), 2, 'neither'],
      'what the client cannot do': [[client(sum(1)), server(asks(1, ROOTS))], 2, 'capability `roots`'],
      'another method': [asked({ inputRequests: { a: { method: 'ping' } } }), 2, '"ping"'],
    },
    keeps: { 'only state': asked(), 'only questions': asked(ROOTS) },
  },
  'mrtr-retry': {
    breaks: {
      'the same id': [[asked(), client(sum(1, { requestState: 's1' }))], 3, 'new id'],
      'changed state': [[asked(), client(sum(2, { requestState: 's2' }))], 3, 'not the one'],
      'lost state': [
        [asked({ ...ROOTS, requestState: 's1' }), client(sum(2, ANSWERS))],
        3,
        'no `requestState`',
      ],
      'invented state': [
        [asked(ROOTS), client(sum(2, { ...ANSWERS, requestState: '' }))],
        3,
        'did not send one',
      ],
    },
    keeps: {
      'two calls that overlap': [
        asked(),
        client(sum(2)),
        server(asks(2, { requestState: 's2' })),
        client(sum(3, { requestState: 's1' })),
        client(sum(4, { requestState: 's2' })),
      ],
      'a log that starts at the retry': client(sum(2, { requestState: 's1' })),
    },
  },
  'listen-ack-first': {
    breaks: {
      'a change first': [
        [client(listen(1)), server(on(1, 'tools/list_changed')), server(ack(1))],
        2,
        'before it had',
      ],
      'a change first, over HTTP': [
        http({ body: listen(1) }, { events: [on(1, 'tools/list_changed')] }),
        3,
        'before it had',
      ],
    },
    keeps: {
      'another subscription’s change': [
        client(listen(1)),
        server(ack(1)),
        client(listen(2)),
        server(on(1, 'tools/list_changed')),
        server(ack(2)),
      ],
    },
  },
  'listen-filtered': {
    breaks: {
      'not asked for': [
        [client(listen(1)), server(ack(1)), server(on(1, 'prompts/list_changed'))],
        3,
        'did not ask',
      ],
      'no tag': [
        [client(listen(1)), server(ack(1)), server(notification('notifications/tools/list_changed'))],
        3,
        'has no subscription id',
      ],
      'a tag of another type': [
        http({ body: listen(1) }, { events: [ack(1), on('1', 'tools/list_changed')] }),
        4,
        '"1"',
      ],
      'a log on its stream': [http({ body: listen(1) }, { events: [ack(1), LOG] }), 4, 'did not ask'],
    },
    keeps: {
      'a part of a resource': [
        client(listen(1, { resourceSubscriptions: ['a:b'] })),
        server(ack(1)),
        server(on(1, 'resources/updated', { uri: 'a:b/c' })),
      ],
      'a subscription from before the log': [client(sum(7)), server(on(2, 'tools/list_changed'))],
    },
  },
  'log-opt-in': {
    breaks: {
      'on a pipe': [[client(sum(1)), server(LOG)], 2, 'no running request'],
      'on a request’s stream': [http({ body: sum(7) }, { events: [LOG] }), 3, 'did not set a log level'],
    },
    keeps: {
      'another request asked': [client(sum(1, {}, { [META.logLevel]: 'info' })), client(sum(2)), server(LOG)],
      'a request from before the log may have': [client(sum(7)), server(LOG)],
    },
  },
  'cache-hints': {
    breaks: {
      none: [listed({}), 2, '`ttlMs` is missing and `cacheScope` is missing'],
      'a negative time': [listed({ ttlMs: -1, cacheScope: 'public' }), 2, '`-1`'],
    },
    keeps: {
      'no time at all': listed({ ttlMs: 0, cacheScope: 'private' }),
      'a call': [client(sum(1)), server(complete(1, { content: [] }))],
    },
  },
};
