import { expect, test } from 'vitest';
import type { Entry } from '../trace/format';
import { readHistory, type History } from '../trace/history';
import { messageSentence, noteSentence } from './sentences';

function between([from, to]: string[], entries: Entry[] = []): History {
  const actors = [
    { id: 'a', name: from, role: 'client' as const },
    { id: 'b', name: to, role: 'server' as const },
  ];
  return readHistory({ format: 'wirewalk-trace', version: 1, actors, entries });
}

const line = (json: object) => ({
  part: 'data',
  stream: 'stdin',
  text: `${JSON.stringify({ jsonrpc: '2.0', ...json })}\n`,
});

test.each([
  [
    ['Client', 'Server'],
    line({ id: 1, method: 'tools/list' }),
    'The client sends the server a request: “What tools do you have?” (`tools/list #1`).',
  ],
  [
    ['GitHub', 'Client 2'],
    line({ id: 1, error: { code: -32601, message: 'Method not found' } }),
    'GitHub sends Client 2 an error: “I don’t have that method” (`error -32601 #1`).',
  ],
  [
    ['Your server', 'Browser'],
    line({ method: 'tick' }),
    'Your server sends the browser a notification: “tick” (`tick`).',
  ],
  [['SSE', 'Server'], { part: 'close', text: '' }, 'The SSE client closes the connection to the server.'],
  [['You', 'MCP server'], { part: 'close', text: '' }, 'You close the connection to the MCP server.'],
  [
    ['Server', 'Host'],
    { part: 'signal', text: 'exit 0' },
    'The host sees that the server ended normally (`exit 0`).',
  ],
])('a message between %j is a whole sentence', (names, packet, expected) => {
  const history = between(names, [
    { type: 'sent', at: 0, id: 1, exchange: 1, from: 'a', to: 'b', ...packet } as Entry,
    { type: 'delivered', at: 5, id: 1 },
  ]);
  expect(messageSentence(history, history.messages[0])).toBe(expected);
});

test.each([
  ['will retry in 2 s', false, 'The server will retry in 2 s.'],
  ['gives up', true, 'The server gives up.'],
  ['notes.js changes', false, 'At the server, notes.js changes.'],
  ['The token has expired.', true, 'The server reports a problem: The token has expired.'],
])('the note “%s” is a whole sentence', (text, fault, expected) => {
  expect(noteSentence(between(['Client', 'Server']), 'b', { text, fault })).toBe(expected);
});
