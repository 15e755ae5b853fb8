import { describe, expect, test } from 'vitest';
import { opening, OPENING_STORY, readLog, rpc, sampleLog } from '../../../test/imported';
import { loggedLines } from '../../../test/logged-lines';
import { WRITERS } from '../../trace/export/formats';

const OPENING = opening();
const BIG = ['9007199254740992', '9007199254740993'];
const bigPing = (id: string): string => `{"jsonrpc":"2.0","id":${id},"method":"tools/list"}`;

describe('bare messages', () => {
  test('senders are told apart where both sides use the same ids', () => {
    const lines = [
      rpc({ id: 1, method: 'tools/call', params: { name: 'fire' } }),
      rpc({ id: 1, method: 'roots/list' }),
      rpc({ id: 1, result: { roots: [] } }),
      rpc({ id: 7, method: 'ping' }),
      rpc({ id: 7, result: {} }),
      rpc({ id: 2, method: 'ping' }),
      rpc({ method: 'notifications/progress', params: { progressToken: 1, progress: 1 } }),
      rpc({ method: 'notifications/cancelled', params: { requestId: 2 } }),
      rpc({ id: 1, result: { content: [] } }),
    ];
    expect(
      readLog(lines.join('\n'))
        .messages.map(({ from }) => from[0])
        .join(''),
    ).toBe('csc' + 'scc' + 'scs');
  });

  test.each([
    ['pretty-printed', OPENING.map((text) => JSON.stringify(JSON.parse(text), null, 2)).join('\n')],
    [
      'in a list',
      JSON.stringify(
        OPENING.map((text) => JSON.parse(text)),
        null,
        2,
      ),
    ],
    ['in a list on one line', `[${OPENING.join()}]`],
    ['in a list that was cut', `[\n${OPENING.join(',\n')},\n{"jsonrpc":"2`],
    ['after arrows', OPENING.map((text, index) => `${index % 2 ? '<--' : '-->'} ${text}`).join('\n')],
    ['run together', OPENING.join('')],
  ])('may be %s', (_, log) => {
    expect(readLog(log).story).toEqual(OPENING_STORY);
  });

  test('a batch is one packet', () => {
    const { packets, messages } = readLog(
      `[${rpc({ id: 1, method: 'ping' })},${rpc({ id: 2, method: 'ping' })}]`,
    );
    expect([packets.length, messages.length]).toEqual([1, 2]);
  });

  test('only text between messages is a stray', () => {
    const { conversations } = readLog(
      ['$ node server.js', OPENING[0], 'Loading…', OPENING[1], 'Help!'].join('\n'),
    );
    expect(conversations[0]?.strays.map(({ text, packet }) => [text, packet.line])).toEqual([
      ['Loading…', 3],
    ]);
  });

  test('a result that quotes another kind of log does not change the format', () => {
    const text =
      sampleLog('claude-desktop-stdout-pollution.log') + sampleLog('curl-v-406-missing-accept.txt');
    const structuredContent = { startedDateTime: 'now', format: 'wirewalk-trace', direction: 'request' };
    expect(
      readLog(rpc({ id: 1, result: { content: [{ type: 'text', text }], structuredContent } })).story,
    ).toEqual(['server result 1']);
  });

  test('interleaved servers raise no fault', () => {
    const read = readLog(WRITERS.jsonl(readLog(sampleLog('claude-desktop-old-two-servers-clean.log'))));
    expect(read.conversations.map(({ messages }) => messages.length).sort()).toEqual([5, 7]);
    expect(read.faults()).toEqual([]);
  });
});

describe('Content-Length framing', () => {
  const reply = rpc({ id: 1, result: { text: '1040 °C 🔥 Content-Length: 2' } });
  const framed = (length: number): string => `Content-Length: ${length}\r\n\r\n${reply}`;

  test('is put down to the side that used it', () => {
    const read = readLog(`${rpc({ id: 1, method: 'tools/list' })}\n${framed(Buffer.byteLength(reply))}`);
    expect(read.story).toEqual(['client tools/list 1', 'server result 1']);
    expect(read.conversations[0]?.strays.map(({ from, packet }) => [from, packet.line])).toEqual([
      ['server', 2],
    ]);
    expect(read.remarks.join()).not.toContain('must count bytes');
  });

  test('survives a length in characters, and says so', () => {
    const read = readLog(framed(reply.length).repeat(2));
    expect(read.messages).toHaveLength(2);
    expect(read.remarks.join()).toContain('must count bytes');
  });
});

describe('mcpsnoop', () => {
  const wrap = (rest: string, transport = 'stdio'): string =>
    `{"session_id":"s","server_label":"kiln","ts":"2026-01-05T09:00:10.123456789+02:00","transport":"${transport}",${rest}}\n`;

  test('shows the command, and text on stdout', () => {
    const read = readLog(
      wrap('"direction":"meta","raw":{"command":["node","kiln.js"]}') +
        wrap('"direction":"s2c","text":"Loading"'),
    );
    expect(read.packets.map(({ text }) => text)).toEqual(['spawn node kiln.js', 'Loading\n']);
    expect(read.faults()).toEqual(['stdio-framing']);
  });

  test('keeps long ids, and the clients of an HTTP server apart', () => {
    const log = BIG.map((id) =>
      wrap(`"direction":"c2s","raw":${bigPing(id)},"conn_id":"${id}"`, 'http'),
    ).join('');
    expect(readLog(log).conversations.map(({ messages }) => messages[0]?.key)).toEqual(BIG);
  });

  test('a frame that it cut is no fault', () => {
    const text = JSON.stringify('{"jsonrpc":"2.0","id":1,"result":{"content":[{"ty');
    const read = readLog(wrap(`"direction":"s2c","text":${text},"truncated":true`));
    expect([read.story, read.faults()]).toEqual([['server result 1'], []]);
  });
});

describe('Inspector’s protocol export', () => {
  const entry = (second: number, message: string, rest = ''): string =>
    `{"id":"x","timestamp":"2026-01-05T09:00:0${second}.000Z","direction":"request","message":${message}${rest}}`;

  test('unfolds replies into the order of time, with or without an origin', () => {
    const log = [
      entry(
        1,
        rpc({ id: 1, method: 'tools/call' }),
        `,"response":${rpc({ id: 1, result: {} })},"duration":5000`,
      ),
      entry(
        2,
        rpc({ id: 0, method: 'roots/list' }),
        `,"response":${rpc({ id: 0, result: { roots: [] } })},"duration":5`,
      ),
    ];
    expect(readLog(`[${log.reverse().join()}]`).story).toEqual([
      'client tools/call 1',
      'server roots/list 0',
      'client result 0',
      'server result 1',
    ]);
  });

  test('keeps long ids, and the entries between two cuts', () => {
    const log = `[${['1', ...BIG, '2'].map((id, index) => entry(index, bigPing(id))).join()}]`;
    expect(readLog(log.slice(25, -20)).messages.map(({ key }) => key)).toEqual(BIG);
  });
});

describe('a line that holds no message', () => {
  const framed = OPENING.map((text) => `Content-Length: ${text.length}\n\n${text}`);
  const snooped = OPENING.map((text, index) => `{"direction":"${index % 2 ? 's2c' : 'c2s'}","raw":${text}}`);
  const recorded = OPENING.map((text, index) =>
    JSON.stringify({ at: index, stream: index % 2 ? 'stdout' : 'stdin', text: `${text}\n` }),
  );

  test.each([
    ['bare messages', OPENING],
    ['framed messages', framed],
    ['mcpsnoop’s lines', snooped],
    ['a recording', recorded],
  ])('is kept before, between and after %s', (_, [first, ...rest]) => {
    const lines = ['$ node kiln.js', 'Starting', first, 'Loading', ...rest, 'Killed', '{"jsonrpc":"2'].join(
      '\n',
    );
    const read = readLog(lines);
    const numbered = lines.split('\n').map((text, index) => `${index + 1}: ${text}`);
    expect(read.story).toEqual(OPENING_STORY);
    expect(loggedLines(read.trace)).toEqual(
      numbered.filter((line) => /(Starting|Loading|Killed|"2)$/.test(line)),
    );
  });
});

test.each([
  `echo '${OPENING[0]}' | python kiln.py | jq`,
  `dev@box:~$ printf '%s\\n' '${OPENING[0]}' | node kiln.js`,
  `echo ${JSON.stringify(OPENING[0])} | node kiln.js`,
  `node kiln.js <<< '${OPENING[0]}'`,
])('a shell shows what the client sent: %s', (command) => {
  const read = readLog(`${command}\n${JSON.stringify(JSON.parse(OPENING[1]), null, 2)}`);
  expect([read.story, read.faults(), loggedLines(read.trace)]).toEqual([OPENING_STORY.slice(0, 2), [], []]);
});

test('a shell may send a whole session before the first reply', () => {
  const list = rpc({ id: 1, method: 'tools/list' });
  const read = readLog(
    `(echo '${OPENING[0]}'; sleep 1; echo '${OPENING[2]}'; echo '${list}') | node kiln.js\n${OPENING[1]}\n${rpc({ id: 1, result: { tools: [] } })}`,
  );
  expect([read.messages.length, read.faults()]).toEqual([5, []]);
});
