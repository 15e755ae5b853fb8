import { expect, test } from 'vitest';
import { loadDemo } from '@/demos/registry';
import { checkLog } from '@/lib/diagnose/check-log';
import { LogExports } from '@/lib/diagnose/log-exports';
import type { Demo } from '@/lib/sim/demo';
import type { LinkOptions } from '@/lib/sim/network';
import { historyOf, request, response, stdin, stdout } from '@/test/packets';
import { play } from '@/test/play';
import { WRITERS } from './export/formats';
import type { History } from './history';
import { protocolOf } from './protocol';
import { readTrace } from './read';

const protocolsIn = (history: History) => history.messages.map((message) => protocolOf(history, message));

const PACKETS = [
  stdin('a\n'),
  stdout('b\n'),
  request(1, '', '/api/mcp'),
  response(1),
  request(2, '', '/health'),
];

test('a trace with no links has MCP on its pipes and at the usual paths', () => {
  expect(protocolsIn(historyOf(PACKETS))).toEqual(['mcp', 'mcp', 'mcp', 'mcp', 'http']);
});

test('a link gives the protocol in both directions, for its own transport only', () => {
  const ends = { from: 'client', to: 'server' };
  expect(protocolsIn(historyOf(PACKETS, [{ ...ends, transport: 'stdio', protocol: 'jsonrpc' }]))).toEqual([
    'jsonrpc',
    'jsonrpc',
    'mcp',
    'mcp',
    'http',
  ]);
  expect(protocolsIn(historyOf(PACKETS, [{ ...ends, transport: 'http', protocol: 'jsonrpc' }]))).toEqual([
    'mcp',
    'mcp',
    'jsonrpc',
    'jsonrpc',
    'jsonrpc',
  ]);
});

test.each<[string, LinkOptions['protocol'], string]>([
  ['mcp-session', undefined, 'mcp'],
  ['mcp-session', 'jsonrpc', 'jsonrpc'],
  ['jsonrpc-playground', undefined, 'other'],
])('in %s, a pipe whose protocol is set to %s carries %s', async (id, protocol, expected) => {
  const demo: Demo = {
    ...(await loadDemo(id)),
    stories: { pipe: { title: '', question: '', script: [], steps: [], still: '', controls: [] } },
    start({ network }) {
      const program = () => ({ stdin() {}, endOfInput() {}, stop() {} });
      const spawn = network.spawner('client', 'server', 'cat', program, { latencyMs: 1, protocol });
      spawn({ stdout() {}, exit() {} }).write('hello\n');
      return {};
    },
  };
  expect(protocolsIn((await play(demo)).history)).toEqual([expected, expected]);
});

test.each([true, false])(
  'an export with keepContent %s keeps the links, under its own names for the actors',
  async (keepContent) => {
    const { trace } = (await play(await loadDemo('mcp-session'))).recording;
    const file = WRITERS.trace({ trace }).replace(
      /"(id|from|to|actor)": "server"/g,
      '"$1": "ana@example.org"',
    );
    const { actors, links } = readTrace(new LogExports(checkLog(file)).write('trace', { keepContent }));
    expect(links).toEqual([{ from: actors[0].id, to: actors[1].id, transport: 'http', protocol: 'mcp' }]);
  },
);
