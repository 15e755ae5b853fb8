import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadDemo } from '@/demos/registry';
import { opening, readLog, rpc, sampleLog } from '@/test/imported';
import * as log from '@/test/logs';
import { play } from '@/test/play';
import { OPAQUE, SHARING_FIXTURES, TOKENS } from '@/test/secrets';
import { Reel } from '../sim/reel';
import { WRITERS } from '../trace/export/formats';
import type { Trace } from '../trace/format';
import { readTrace } from '../trace/read';
import { checkLog, type LogReport } from './check-log';
import { LogExports, type ExportOptions } from './log-exports';

/** An ordinary word, which no redactor would take for a secret. */
const PRIVATE = 'marmalade';
const FORMATS = ['trace', 'jsonl', 'mermaid', 'svg'] as const;

const exportOf = (text: string, options?: ExportOptions) =>
  new LogExports(checkLog(text)).write('trace', options);
/** As a trace file with one entry a line, so that a finding quotes the whole of its entry. */
const fileOf = (steps: log.Step) => JSON.stringify(log.traceOf(steps)).replaceAll('},{"type"', '},\n{"type"');

function expectWithheld(text: string) {
  const exports = new LogExports(checkLog(text));
  expect(exports.write('trace', { keepContent: true })).toContain(PRIVATE);
  for (const format of FORMATS) expect(exports.write(format)).not.toContain(PRIVATE.slice(0, 5));
  return exports.write('trace');
}

describe('by default an export withholds', () => {
  const call = (params: object) => log.client(log.request(1, 'tools/call', { name: 'find', ...params }));
  const answer = (result: unknown) => [call({}), log.server(log.result(1, result))];
  test.each<[string, log.Step]>([
    [
      'arguments and their keys',
      call({ arguments: { [PRIVATE]: 1, a: [{ name: PRIVATE, type: PRIVATE }] } }),
    ],
    [
      'members that it does not know',
      log.client({ ...log.request(1, 'ping', { [PRIVATE]: 1 }), x: PRIVATE }),
    ],
    ['a name that is no tool’s', log.client(log.request(1, 'users/add', { name: PRIVATE, level: PRIVATE }))],
    ['_meta', call({ _meta: { user: PRIVATE } })],
    ['results', answer({ content: [{ type: 'text', text: PRIVATE }], structuredContent: { [PRIVATE]: 1 } })],
    ['a tool’s error', answer({ isError: true, content: [{ type: 'text', text: `no ${PRIVATE} left` }] })],
    ['a result of the wrong type', answer(`${'so '.repeat(14)}${PRIVATE} it is`)],
    ['content of the wrong type', answer({ content: PRIVATE })],
    ['resources', answer({ resources: [{ uri: `file:///${PRIVATE}`, name: PRIVATE }] })],
    ['prompts', answer({ messages: [{ role: 'user', content: { type: 'text', text: PRIVATE } }] })],
    [
      'schemas',
      answer({
        tools: [{ name: 'a', description: PRIVATE, inputSchema: { properties: { [PRIVATE]: {} } } }],
      }),
    ],
    [
      'settings in capabilities',
      log.handshake(undefined, { client: { experimental: { a: { b: PRIVATE } } } }),
    ],
    [
      'cursors and states',
      call({ cursor: PRIVATE, requestState: PRIVATE, inputResponses: { [PRIVATE]: {} } }),
    ],
    ['an error’s data', [call({}), log.server(log.failure(1, -32603, 'No.', { [PRIVATE]: PRIVATE }))]],
    [
      'an argument that an error repeats',
      [call({ arguments: { a: PRIVATE } }), log.server(log.failure(1, 'x', `No ${PRIVATE}.`))],
    ],
    [
      'the content of a faulty message',
      log.client({ ...log.request(1, 'ping', { a: PRIVATE }), jsonrpc: '1.0' }),
    ],
    ['a message that text ran into', log.server(`ready${rpc({ id: 1, result: { a: PRIVATE } })}`)],
    ['a batch', log.client([log.request(1, 'ping', { a: PRIVATE })])],
    [
      'a gist',
      log.logged('client', `{"params":{"a":"${PRIVATE}`, {
        gist: { id: 1, method: 'ping', params: { a: PRIVATE } },
      }),
    ],
    ['stderr and a host’s lines', [log.handshake(), log.stderr(PRIVATE), log.host(PRIVATE, 'info')]],
    [
      'a command’s folder and arguments',
      [log.signal('client', `spawn /${PRIVATE}/node ${PRIVATE}.js`), log.handshake()],
    ],
    ['paths and queries', log.http({ url: `/${PRIVATE}/mcp?a=${PRIVATE}&${PRIVATE}#${PRIVATE}` })],
    [
      'headers',
      log.http(
        { headers: { 'X-Team': PRIVATE, Referer: PRIVATE } },
        { headers: { Location: `/${PRIVATE}` } },
      ),
    ],
    ['a resource in Mcp-Name', log.http({ body: log.modern(1, 'resources/read', { uri: PRIVATE }) })],
    [
      'bodies that are not JSON-RPC',
      log.http({ url: '/token', body: `a=${PRIVATE}` }, { body: { a: PRIVATE } }),
    ],
    [
      'events',
      log.http(
        { method: 'GET' },
        { events: [`: ${PRIVATE}\n\nid: ${PRIVATE}\nevent: a\ndata: ${PRIVATE}\n\n`] },
      ),
    ],
  ])('%s', (_, steps) => void expectWithheld(fileOf(steps)));

  test('an error message that no finding quotes', () => {
    const asked = [1, 2].flatMap((id) => [
      rpc({ id, method: 'tools/list' }),
      rpc({ id, error: { code: -32603, message: id === 1 ? 'The database is down' : PRIVATE } }),
    ]);
    expectWithheld([...opening(), ...asked].join('\n'));
  });

  test('the body in a curl command, and a message in a host’s complaint', () => {
    const body = rpc({ id: 1, method: 'tools/call', params: { name: 'a', arguments: { a: PRIVATE } } });
    expectWithheld(
      `$ curl -i http://localhost/mcp -H 'Accept: text/plain' -d '${body}'\nHTTP/1.1 406 No\n\n`,
    );
    expectWithheld(fileOf(log.host(`Failed to parse message: ${JSON.stringify(`ready${body}`)}`)));
  });
});

describe('by default an export keeps', () => {
  test('the structure, with ids that JSON.parse would round', () => {
    const lines = [
      ...opening(),
      '{"jsonrpc":"2.0","id":9007199254740993,"method":"tools/call","params":{"name":"find"}}',
    ];
    expect(new LogExports(checkLog(lines.join('\n'))).write('jsonl')).toBe(`${lines.join('\n')}\n`);
  });

  test('a message that came in pieces', () => {
    const text = `data: ${rpc({ id: 1, result: { isError: false, a: PRIVATE } })}\r\n\r\n`;
    const written = expectWithheld(
      fileOf(
        log.http(
          { body: log.request(1, 'ping') },
          { events: [text.slice(0, 3), text.slice(3, 20), text.slice(20, -3), ...text.slice(-3)] },
        ),
      ),
    );
    expect(readLog(written).story).toEqual(['client ping 1', 'server result 1']);
  });

  test('sessions apart', () => {
    const { conversations } = readLog(
      exportOf(fileOf([log.httpHandshake(OPAQUE), log.httpHandshake(PRIVATE)])),
    );
    expect(conversations.map(({ sessionId, messages }) => [sessionId, messages.length])).toEqual([
      ['session-1', 3],
      ['session-2', 3],
    ]);
  });

  test('the line that a finding quotes, without its secret', () => {
    const written = exportOf(fileOf([log.handshake(), log.server(`Loading tables with ${TOKENS.github}`)]));
    expect(readLog(written).packets.at(-1)?.text).toMatch(/^Loading tables with redacted-\S+\n$/);
    expect(written).not.toContain(TOKENS.github);
  });

  test('no secret or further word in a name or an id', () => {
    const text = [
      rpc({
        id: `${PRIVATE}-1`,
        method: 'tools/call',
        params: { name: 'find-swordfish', arguments: { password: 'swordfish' } },
      }),
      rpc({ id: 2, method: 'tools/call', params: { name: TOKENS.github } }),
    ].join('\n');
    const exported = exportOf(text, { also: [PRIVATE] });
    expect(exported).toContain('tools/call');
    expect(exported).not.toMatch(new RegExp(`${PRIVATE}|swordfish|${TOKENS.github}`));
  });

  test.each(['mcp-transports', 'mcp-primitives', 'oauth'])(
    'each message of %s, and draws them all',
    async (id) => {
      const demo = await loadDemo(id);
      for (const story in demo.stories) {
        const file = WRITERS.trace((await play(demo, { story })).recording);
        const written = exportOf(file);
        expect(readLog(written).story).toEqual(readLog(file).story);
        const stepsOf = (text: string) => new Reel(readTrace(text)).start('').poster.question;
        expect(stepsOf(written)).toBe(stepsOf(file));
      }
    },
  );
});

describe('the report travels with an export', () => {
  const files = ['lib/diagnose/samples', SHARING_FIXTURES].flatMap((folder) =>
    readdirSync(folder)
      .filter((file) => /^(?!expected|.*secret-forms).+\.(log|txt|har|jsonl?)$/.test(file))
      .map((file) => `${folder}/${file}`),
  );
  const withoutTexts = (report: LogReport) => ({
    ...report,
    findings: report.findings.map((finding) => ({ ...finding, message: '', quote: '' })),
  });

  test.each(files)('%s', (file) => {
    const text = readFileSync(file, 'utf8');
    const original = { ...checkLog(text).report, format: 'wirewalk-trace' };
    expect(checkLog(exportOf(text, { keepContent: true })).report).toEqual(original);
    const withheld = checkLog(exportOf(text));
    expect(withoutTexts(withheld.report)).toEqual(withoutTexts(original));
    expect(checkLog(exportOf(exportOf(text))).report).toEqual(withheld.report);
    const linesOf = ({ entries }: Trace) => entries.map((entry) => 'line' in entry && entry.line);
    expect(linesOf(withheld.trace)).toEqual(linesOf(checkLog(text).trace));
  });

  test('and gives a secret the same stand-in in a quote as in the trace', () => {
    const text = [
      rpc({ id: 1, method: 'ping', params: { token: OPAQUE } }),
      rpc({ id: 2, method: 'ping', params: TOKENS.github }),
    ];
    const { report, trace } = checkLog(exportOf(text.join('\n'), { keepContent: true }));
    const [standIn] = /redacted-api-key-\d/.exec(JSON.stringify(report)) as string[];
    expect(trace.entries[2]).toMatchObject({ text: expect.stringContaining(standIn) });
  });

  test('whatever its content looks like', () => {
    const odd = [
      '“jsonrpc”: ‘2.0’',
      '```',
      'app-1  | > POST /mcp HTTP/1.1',
      '2025-10-02T09:14:03.137Z [crm] [info] Message from client: {}',
      'a'.repeat(80),
    ];
    for (const a of odd) {
      const checked = checkLog(fileOf([log.handshake(), Array(30).fill(log.server(a)), log.stderr(a)]));
      const reopened = checkLog(new LogExports(checked).write('trace', { keepContent: true }));
      expect(reopened.report).toEqual(checked.report);
      expect(reopened.trace).toEqual(checked.trace);
    }
  });

  test('of a log that has no message', () => {
    const text = 'Problem in node\nFailed to connect to MCP server: fetch failed\n';
    for (const keepContent of [false, true])
      expect(checkLog(exportOf(text, { keepContent })).report.findings).toEqual(
        checkLog(text).report.findings,
      );
  });

  const written = exportOf(sampleLog('vscode-debug-reply-to-notification.log'));
  const changed = (finding: object, report: object = {}) => {
    const file = JSON.parse(written);
    Object.assign(file.report.findings[0], finding);
    return JSON.stringify({ ...file, report: { ...file.report, ...report } }, null, 2);
  };

  test.each([
    ['javascript:alert(1)', '//example.com/'],
    ['https://modelcontextprotocol.io.example.com/', '/demos/../../a/#story=b'],
  ])('the links %s and %s are dropped', (spec, replay) => {
    const [finding] = checkLog(changed({ spec, replay, extra: 1 })).report.findings;
    expect(Object.keys(finding)).toContain('fix');
    for (const key of ['spec', 'replay', 'extra']) expect(finding).not.toHaveProperty(key);
  });

  test.each([
    [{ message: {} }, {}, /finding 1 of its report, "message"/],
    [{}, { verdict: 'constructor' }, /its report, "verdict"/],
    [{}, { findings: [null] }, /finding 1 of its report, "rule"/],
    [{}, { version: 2 }, /version 2.*newer Wirewalk/],
  ])('a report with %j and %j is refused', (finding, report, message) => {
    expect(() => checkLog(changed(finding, report))).toThrow(message);
  });

  test('even when the file has lost its end', () => {
    const { findings, remarks } = checkLog(written.slice(0, -200)).report;
    expect(findings).toEqual(checkLog(written).report.findings);
    expect(remarks.at(-1)).toContain('ends in the middle');
  });
});

describe('the preview', () => {
  const pings = (length: number) => Array.from({ length }, (_, id) => rpc({ id, method: 'ping' })).join('\n');
  const previewOf = (text: string) => new LogExports(checkLog(text)).preview({ keepContent: true });

  test('has the findings and every text, to its end', () => {
    const { complete, parts } = previewOf(
      `${pings(300)}\n${rpc({ id: 300, method: 'ping', params: `${'a '.repeat(3000)}${PRIVATE}` })}`,
    );
    expect(complete).toBe(true);
    expect(parts[1]?.label).toMatch(/^Finding /);
    expect(parts.at(-1)?.text).toContain(PRIVATE);
  });

  test.each([pings(1500), rpc({ id: 1, method: 'ping', params: { a: 'a '.repeat(150_000) } })])(
    'or says that it has not (%#)',
    (text) => expect(previewOf(text).complete).toBe(false),
  );
});

test('an export that could not be opened again is refused', () => {
  const checked = checkLog(rpc({ id: 1, method: 'ping', params: { a: 'a '.repeat(500_000) } }));
  const withCopies = (length: number) =>
    new LogExports({
      ...checked,
      trace: { ...checked.trace, entries: Array(length).fill(checked.trace.entries[0]) },
    });
  expect(() => withCopies(201).file({ keepContent: true })).toThrow(/200 MB.*without its content/);
  expect(() => withCopies(2_000_000).file()).toThrow(/200 MB/);
  expect(() => withCopies(500_001).write('svg')).toThrow(/500,000 messages/);
});
