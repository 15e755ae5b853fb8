import { expect, test } from 'vitest';
import { readConversations } from '../read-conversations';
import { importLog } from '.';
import { CUT_END, CUT_START } from './importer';

const PING = '{"jsonrpc":"2.0","id":1,"method":"ping"}\n';
const PONG = '{"jsonrpc":"2.0","id":1,"result":{}}\n';
const RUN = [
  {
    format: 'wirewalk-recording',
    version: 1,
    began: '2026-08-01T10:00:00.000Z',
    command: ['node', 'my server.js'],
  },
  { at: 5, stream: 'stdin', text: PING },
  { at: 9, stream: 'stdout', text: PONG.slice(0, 10) },
  { at: 10, stream: 'stdout', text: PONG.slice(10) },
  { at: 11, stream: 'stderr', text: 'no line break' },
  { at: 20, host: 'end of stdin' },
  { at: 25, ended: 'exit 0' },
]
  .map((line) => `${JSON.stringify(line)}\n`)
  .join('');

test('a line’s pieces are one packet, on the line of the first', () => {
  const { format, trace, remarks } = importLog(RUN);
  expect({ format, remarks }).toEqual({ format: 'wirewalk-recording', remarks: [] });
  expect(
    trace.entries.flatMap((entry) =>
      entry.type === 'sent' ? [[entry.line, entry.at, entry.from, entry.text]] : [],
    ),
  ).toEqual([
    [1, 0, 'client', 'spawn node "my server.js"'],
    [2, 5, 'client', PING],
    [3, 9, 'server-1', PONG],
    [5, 11, 'server-1', 'no line break'],
    [6, 20, 'client', 'end of stdin'],
    [7, 25, 'server-1', 'exit 0'],
  ]);
});

test('two runs in one file are two conversations', () => {
  expect(readConversations(importLog(RUN + RUN).trace).map(({ messages }) => messages.length)).toEqual([
    2, 2,
  ]);
});

test('cut at both ends, it keeps its messages and says what is lost', () => {
  const { trace, remarks } = importLog(RUN.slice(20, -8));
  expect(readConversations(trace)[0]?.messages).toHaveLength(2);
  expect(remarks).toEqual([CUT_START, CUT_END, expect.stringMatching(/how the server ended/)]);
});

test('a newer version is refused by name', () => {
  expect(() => importLog(RUN.replace('"version":1', '"version":3'))).toThrow(/not in format version 1 or 2/);
});
