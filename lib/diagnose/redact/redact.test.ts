import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadDemo } from '@/demos/registry';
import * as log from '@/test/logs';
import { play } from '@/test/play';
import { KEY_LINES, OPAQUE, PRIVATE_KEY, redact, TOKENS } from '@/test/secrets';
import { decodeHeaderValue, encodeHeaderValue } from '../../protocol/mcp/modern/headers';
import type { Sent, Trace } from '../../trace/format';
import { readTrace } from '../../trace/read';
import { diagnose } from '../diagnose';
import { importLog } from '../import';
import { readConversations } from '../read-conversations';

const packetsOf = (steps: log.Step) =>
  redact(log.traceOf(steps)).trace.entries.filter((entry) => entry.type === 'sent');
const hiddenJson = (value: unknown) =>
  JSON.parse((packetsOf(log.client(JSON.stringify(value)))[0] as Sent).text);
const headersOf = (packet: Sent | undefined) => (packet && 'head' in packet ? packet.head.headers : {});
const STAND_IN = expect.stringMatching(/^(redacted|hidden)-[a-z-]+\d+$/);

function verdict(trace: Trace) {
  const { messages, revision, findings } = diagnose(readConversations(trace));
  return {
    messages,
    revision,
    findings: findings.map(({ rule, severity, line, at }) => [rule, severity, line, at]),
  };
}

function expectSameStory(trace: Trace) {
  const shared = readTrace(JSON.stringify(redact(trace).trace));
  expect(verdict(shared)).toEqual(verdict(trace));
  expect(redact(shared).redactions).toEqual([]);
}

describe('JSON', () => {
  test('a value goes by its key, its flag or what it stands in', () => {
    expect(
      hiddenJson({
        password: 'a"b\\c',
        pin: 4711,
        requestState: '{"step":2}',
        credentials: { login: 'jbloggs', type: 'basic' },
        env: { MY_SERVICE: 'some value', NODE_ENV: 'production', PATH: '/Users/zoe/bin' },
        args: ['--api-key', 'abc', '--verbose', 'serve'],
        headers: [{ name: 'X-Api-Key', value: 'def' }],
        text: JSON.stringify({ inner: JSON.stringify({ accessToken: 'ghi' }) }),
      }),
    ).toEqual({
      password: STAND_IN,
      pin: 99900002,
      requestState: STAND_IN,
      credentials: { login: STAND_IN, type: 'basic' },
      env: { MY_SERVICE: STAND_IN, NODE_ENV: 'production', PATH: '/Users/redacted-user-6/bin' },
      args: ['--api-key', STAND_IN, '--verbose', 'serve'],
      headers: [{ name: 'X-Api-Key', value: STAND_IN }],
      text: JSON.stringify({ inner: JSON.stringify({ accessToken: 'redacted-token-9' }) }),
    });
  });

  test('what only sounds like a secret is not harmed', () => {
    const password = { type: 'string', description: 'The password to sign in with', minLength: 1000 };
    const innocent = {
      _meta: { progressToken: OPAQUE },
      maxTokens: 100_000,
      cursor: 'eyJwYWdlIjoyLCJzaXplIjo1MH0=',
      nextCursor: 'c2Vjb25kIHBhZ2U9Mg',
      key: 'PROJ-1234',
      tokens: ['a', 'few', 'words'],
      hasPassword: true,
      inputSchema: {
        properties: { password, credentials: { ...password, enum: ['file', 'keychain'] }, env: password },
        required: ['password', 'env'],
      },
      inputRequests: { credentials: { method: 'elicitation/create', params: { message: 'Who are you?' } } },
    };
    expect(hiddenJson(innocent)).toEqual(innocent);
  });

  test('a schema’s default password is one', () => {
    expect(hiddenJson({ properties: { password: { type: 'string', default: 'hunter2' } } })).toEqual({
      properties: { password: { type: 'string', default: STAND_IN } },
    });
  });

  test('a password that is a plain word takes no key or method with it', () => {
    expect(hiddenJson({ method: 'tools/call', password: 'call', call: 'a call' })).toEqual({
      method: 'tools/call',
      password: STAND_IN,
      call: 'a redacted-password-1',
    });
  });

  test('all else stays byte for byte', () => {
    const text = '{ "id": 9007199254740993, "n": 1.0, "s": "\\u00e9", "secret": "\\u0061bcd" }';
    expect(packetsOf(log.client(text))[0]?.text).toBe(`${text.replace('\\u0061bcd', 'redacted-secret-1')}\n`);
  });

  test('any JSON stays JSON of the same shape, and loses a token that is in it', () => {
    const bits = [
      'password',
      'token=',
      'env',
      'cookie',
      '"',
      '\\',
      '{"',
      '["',
      '%22',
      ': ',
      '\n',
      '/home/',
      'abcd',
      '1234',
      '://',
      '@',
    ];
    const text = fc
      .array(fc.constantFrom(...bits, ` ${TOKENS.github} `), { maxLength: 6 })
      .map((all) => all.join(''));
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        text,
        fc.double({ noNaN: true, noDefaultInfinity: true }),
        fc.nat(),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom(...bits), tie('value'), { maxKeys: 3 }),
        tie('value').map((inner) => JSON.stringify(inner)),
      ),
    }));
    const shapeOf = (json: unknown) =>
      JSON.stringify(json, (_, inner) => (typeof inner === 'object' ? Object.values(inner) : typeof inner));
    fc.assert(
      fc.property(value, (json) => {
        const after = hiddenJson({ json });
        expect(shapeOf(after)).toBe(shapeOf({ json }));
        expect(JSON.stringify(after)).not.toContain(TOKENS.github);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('a whole trace', () => {
  test('a secret found once goes everywhere, under one stand-in', () => {
    const secret = `${OPAQUE}+/=`;
    const { trace, redactions } = redact(
      log.traceOf([
        log.about(`server of ${secret}`),
        log.stderr(`got ${secret}`),
        log.host(`at /x/${encodeURIComponent(secret)}`),
        log.summed('client', { method: 'tools/call', params: { note: secret } }),
        log.http({ headers: { Authorization: `Bearer ${secret}` } }, { events: [{ echo: secret }] }),
      ]),
    );
    expect(JSON.stringify(trace)).not.toContain(OPAQUE);
    expect(redactions).toEqual([
      { kind: 'bearer token', before: secret, after: 'hidden-bearer-token-1', times: 6 },
    ]);
  });

  test('it leaves the original as it was', () => {
    const trace = log.traceOf(log.httpHandshake(OPAQUE));
    const before = structuredClone(trace);
    expect(redact(trace).trace).not.toEqual(before);
    expect(trace).toEqual(before);
  });

  test('the password inside Basic credentials goes where it stands in the clear', () => {
    const headers = { Authorization: `Basic ${btoa('jo:hunter2')}` };
    expect(packetsOf([log.stderr('tried hunter2'), log.http({ headers })])[0]?.text).not.toContain('hunter2');
  });

  test('sessions stay apart, and a faulty id stays faulty', () => {
    const trace = log.traceOf([
      log.httpHandshake('a'),
      log.httpHandshake(OPAQUE),
      log.httpHandshake('with space'),
    ]);
    const ids = readConversations(redact(trace).trace).map(({ sessionId }) => sessionId);
    expect(ids).toEqual(['hidden-session-id-1', 'hidden-session-id-2', 'hidden session id 3']);
    expectSameStory(trace);
  });

  test.each([`/messages?sessionId=${OPAQUE}`, `/messages/${OPAQUE}`])(
    'the endpoint %s still names its POSTs',
    (url) => {
      const packets = packetsOf([
        log.http({ method: 'GET' }, { events: [`event: endpoint\ndata: ${url}\n\n`], end: 'open' }),
        log.http({ url }),
      ]);
      const { head } = packets[3] as Sent & { part: 'request' };
      expect(head.url).not.toContain(OPAQUE);
      expect(packets[2]?.text).toBe(`event: endpoint\ndata: ${head.url}\n\n`);
    },
  );

  test.each(['tenant-7', 'Zoë’s team', '{"a":"bcde"}', 12345678, 42, true])(
    'the mirrored argument %j still matches its header',
    (value) => {
      const headers = { 'Mcp-Param-Tenant': encodeHeaderValue(String(value)) };
      const [packet] = packetsOf(
        log.http({ headers, body: log.modern(1, 'tools/call', { name: 'a', arguments: { value } }) }),
      );
      const after = JSON.parse(packet?.text ?? '').params.arguments.value;
      expect(decodeHeaderValue(headersOf(packet)['Mcp-Param-Tenant'] ?? '')).toBe(String(after));
      expect(after === value).toBe(value === 42 || value === true);
    },
  );

  test('a home folder goes from inside a Base64 header', () => {
    const [packet] = packetsOf(
      log.http({ body: log.modern(1, 'resources/read', { uri: 'file:///home/zoë/é' }) }),
    );
    expect(decodeHeaderValue(headersOf(packet)['Mcp-Name'] ?? '')).toBe('file:///home/redacted-user-1/é');
  });

  test.each([
    ['stdout', `{"password":"${OPAQUE}"}\n{"text":"${TOKENS.jwt}"}\n`],
    ['stderr', `key:\n${PRIVATE_KEY}\nTOKEN=${OPAQUE}\n`],
    ['chunk', `data: {"env":\ndata: {"A":"${OPAQUE}"}}\n\n`],
  ] as const)('%s gives the same text however it is split', (stream, text) => {
    const through = (pieces: string[]) =>
      packetsOf(
        pieces.map((piece) => [
          log.packet(
            'server',
            stream === 'chunk' ? { part: stream, text: piece } : { part: 'data', stream, text: piece },
          ),
          log.client('{}'),
        ]),
      )
        .flatMap((packet) => (packet.from === 'client' ? [] : packet.text))
        .join('');
    const whole = through([text]);
    for (const secret of [OPAQUE, TOKENS.jwt, ...KEY_LINES]) expect(whole).not.toContain(secret);
    for (const size of [1, 2, 7, 30])
      expect(through(text.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [])).toBe(whole);
  });

  test.each<[string, log.Step]>([
    [
      'token-not-in-url',
      log.http({ url: `/mcp?auth=${TOKENS.jwt}`, body: log.modern(1, 'tools/list') }, null),
    ],
    [
      'token-not-in-url',
      log.http(
        {
          url: `/mcp?t=${OPAQUE}`,
          headers: { Authorization: `Bearer ${OPAQUE}` },
          body: log.modern(1, 'tools/list'),
        },
        null,
      ),
    ],
    [
      'mrtr-retry',
      [
        log.client(log.modern(1, 'tools/call', { name: 'a' })),
        log.server(log.result(1, { resultType: 'input_required', requestState: OPAQUE })),
        log.client(log.modern(2, 'tools/call', { name: 'a', requestState: OPAQUE.toLowerCase() })),
      ],
    ],
  ])('%s, which lies in a secret, is still found', (rule, steps) => {
    expect(log.rulesOf(steps)).toContain(rule);
    expectSameStory(log.traceOf(steps));
  });

  test('20,000 secrets that begin alike each get a stand-in of their own', { tags: ['full'] }, () => {
    const steps = Array.from({ length: 20_000 }, (_, n) =>
      log.client({ requestState: `${OPAQUE}.${n}.end` }),
    );
    expect(new Set(packetsOf(steps).map(({ text }) => text)).size).toBe(steps.length);
  });

  const SAMPLES = 'lib/diagnose/samples';
  test.each(readdirSync(SAMPLES).filter((file) => /^(?!expected).+\.(log|txt|har|jsonl?)$/.test(file)))(
    '%s tells the same story',
    (file) => {
      expectSameStory(importLog(readFileSync(`${SAMPLES}/${file}`)).trace);
    },
  );

  test.each(['mcp-transports', 'mcp-primitives', 'oauth', 'guards', 'fault-lab'])(
    'each story of %s tells the same story',
    { tags: ['full'] },
    async (id) => {
      const demo = await loadDemo(id);
      for (const story in demo.stories) expectSameStory((await play(demo, { story })).recording.trace);
    },
  );
});
