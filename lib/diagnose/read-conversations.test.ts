import { describe, expect, test } from 'vitest';
import { LATEST, REVISIONS, revisionsOf } from '@/lib/protocol/mcp/revisions';
import {
  about,
  client,
  complete,
  conversationsOf,
  failure,
  handshake,
  host,
  http,
  httpHandshake,
  initialize,
  INITIALIZED,
  initializeResult,
  inSession,
  logged,
  modern,
  packet,
  request,
  result,
  rulesOf,
  server,
  summed,
  type Step,
} from '@/test/logs';
import { call, done, FIRST, FOURTH, SECOND, THIRD } from '@/test/rule-cases/cases';

/** For each conversation, its requests, each with the line of its response. */
const pairsOf = (steps: Step) =>
  conversationsOf(steps).map(({ calls }) =>
    calls
      .filter(({ kind }) => kind === 'request')
      .map(({ packet, partner }) => [packet.line, partner?.packet.line]),
  );
const revisionsIn = (steps: Step) =>
  conversationsOf(steps).flatMap(({ messages }) => messages.map(({ revisions }) => revisions));

describe('pairing', () => {
  test('goes by sender, and by the id as it was written', () => {
    const big = (last: number, rest: string) => `{"jsonrpc":"2.0","id":900719925474099${last},${rest}}`;
    const steps = [
      [
        client(call(1)),
        client(call('1')),
        server(request(1, 'ping')),
        client(big(2, '"method":"ping"')),
        client(big(3, '"method":"ping"')),
      ],
      [server(big(3, '"result":{}')), server(done('1')), client(result(1)), server(done(1))],
    ];
    expect(pairsOf(steps)).toEqual([
      [
        [1, 9],
        [2, 7],
        [3, 8],
        [4, undefined],
        [5, 6],
      ],
    ]);
  });

  test('keeps apart servers whose ids collide', () => {
    const steps = [
      about('a'),
      client(call(1)),
      about('b'),
      client(call(1)),
      server(done(1)),
      about('a'),
      server(done(1)),
    ];
    expect(pairsOf(steps)).toEqual([[[1, 4]], [[2, 3]]]);
  });

  test('gives a response to its own exchange when two clients use one id at once', () => {
    const list = { body: modern(1, 'tools/list') };
    expect(pairsOf(http(list, { events: [http(list, { body: complete(1) }), complete(1)] }))).toEqual([
      [
        [1, 5],
        [3, 4],
      ],
    ]);
  });

  test('puts a message together from any chunks', () => {
    const text = `data: ${JSON.stringify(done(1))}\r\n\r\n`;
    for (let cut = 1; cut < text.length - 3; cut++)
      expect(pairsOf(http({ body: call(1) }, { events: [text.slice(0, cut), text.slice(cut)] }))).toEqual([
        [[1, 4]],
      ]);
  });

  test('joins a message that was logged bare to the HTTP around it', () => {
    expect(
      pairsOf([http({ body: call(1) }, { status: 200, noBody: true }), logged('server', done(1))]),
    ).toEqual([[[1, 3]]]);
  });

  test('takes an `initialize` that was logged twice for one', () => {
    expect(pairsOf([client(initialize()), handshake()])).toEqual([[[1, 3]]]);
  });
});

describe('conversations', () => {
  test('a second handshake on a pipe begins another', () => {
    expect(pairsOf([handshake(), handshake()])).toEqual([[[1, 2]], [[4, 5]]]);
  });

  test('what the host wrote first belongs with the traffic', () => {
    expect(conversationsOf([host('Starting.'), handshake()])).toMatchObject([
      { transport: 'stdio', logged: [{ line: 1 }] },
    ]);
  });

  test('sessions that overlap on one link are kept apart', () => {
    const inTurn = (id: string): Step => http({ body: call(1), headers: inSession(id) }, { body: done(1) });
    const steps = [
      http(
        { body: initialize() },
        { headers: { 'Mcp-Session-Id': 'a' }, events: [httpHandshake('b'), initializeResult()] },
      ),
      http({ body: INITIALIZED, headers: inSession('a') }),
      ['a', 'b', 'older'].map(inTurn),
    ];
    expect(pairsOf(steps)).toEqual([
      [
        [1, 7],
        [10, 11],
      ],
      [
        [3, 4],
        [12, 13],
      ],
      [[14, 15]],
    ]);
    expect(rulesOf(steps)).toEqual([]);
  });

  test('clients that share a server with no sessions are not blamed for each other', () => {
    const greet = (revision: string, headers = {}): Step => [
      http({ body: initialize(revision) }, { body: initializeResult(revision) }),
      http({ body: INITIALIZED, headers }),
    ];
    const steps = [
      greet(SECOND),
      greet(FOURTH, { 'MCP-Protocol-Version': FOURTH }),
      http({ body: [call(1)] }, { body: [done(1)] }),
    ];
    expect(conversationsOf(steps).map(({ clients }) => clients)).toEqual(['several', 'several']);
    expect(rulesOf(steps)).toEqual([]);
  });

  test('each stream of HTTP+SSE is one, and takes the POSTs to its endpoint', () => {
    const stream = (id: number, ...events: (Step | object)[]): Step =>
      http(
        { method: 'GET', url: '/app/sse' },
        { events: [`event: endpoint\ndata: messages?id=${id}\n\n`, ...events] },
      );
    const post = (id: number): Step => http({ url: `/app/messages?id=${id}`, body: call(5) });
    expect(pairsOf(stream(1, stream(2, post(1), post(2), done(5)), done(5)))).toEqual([[[7, 12]], [[9, 11]]]);
  });

  test('text that never got its line break is kept apart from strays', () => {
    const steps = [server('Hello'), packet('server', { part: 'data', stream: 'stdout', text: '{"json' })];
    expect(conversationsOf(steps)).toMatchObject([
      { strays: [{ text: 'Hello' }], unended: [{ text: '{"json' }] },
    ]);
  });
});

describe('revisions', () => {
  test('a handshake is in the one that the server answers with', () => {
    expect(
      revisionsIn([client(initialize(FOURTH)), server(initializeResult(THIRD)), client(call(1))]),
    ).toEqual([[THIRD], [THIRD], [THIRD]]);
  });

  test('a probe that fails is modern, and its answer is in the server’s own', () => {
    const steps = [client(modern(9, 'server/discover')), server(failure(9, -32601)), handshake(FIRST)];
    expect(revisionsIn(steps)).toEqual([[LATEST], [FIRST], [FIRST], [FIRST], [FIRST]]);
  });

  test.each<[string, Step, readonly string[]]>([
    ['a request with no _meta', client(call(5)), revisionsOf('legacy')],
    ['a summary', summed('client', call(5)), REVISIONS],
    ['a header', http({ body: call(5), headers: inSession('a', THIRD) }, null), [THIRD]],
    ['a handshake’s result alone', server(initializeResult(SECOND)), [SECOND]],
    ['a version that does not exist', client(initialize('1.0')), revisionsOf('legacy')],
  ])('with only %s, all that it allows are left open', (_name, steps, revisions) => {
    expect(conversationsOf(steps)).toMatchObject([{ revisions }]);
  });
});
