import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadPlaces } from '@/app/_site/search-places';
import { find } from './find';
import { readIndex, writeIndex } from './search-index';
import type { Marked } from './snippet';

const places = await loadPlaces();
const index = readIndex(writeIndex(places));
const pathsFor = (query: string) => find(index, query).hits.map(({ path }) => path);
const marksOf = ({ text, ranges }: Marked) =>
  ranges.map(({ offset, length }) => text.slice(offset, offset + length));

test.each([
  ['-32602', '/reference/#error-32602'],
  ['32601', '/reference/#error-32601'],
  ['tools/call', '/reference/#method-tools-call'],
  ['"tools/list"', '/reference/#method-tools-list'],
  ['ui/initialize', '/reference/#method-ui-initialize'],
  ['Mcp-Session-Id', '/reference/#header-mcp-session-id'],
  ['mcp-sess', '/reference/#header-mcp-session-id'],
  ['Mcp-Sesison-Id', '/reference/#header-mcp-session-id'],
  ['elicitaton', '/reference/#term-elicitation'],
  ['claude desktop log', '/traffic/'],
  ['stdio-framing', '/reference/#rule-stdio-framing'],
  ['McpError: MCP error -32001: Request timed out', '/reference/#message-request-timed-out'],
  [
    '{"jsonrpc":"2.0","id":4,"error":{"code":-32601,"message":"Method not found"}}',
    '/reference/#error-32601',
  ],
])('%s leads first to %s', (query, path) => expect(pathsFor(query)[0]).toBe(path));

test.each(['unexpected token', `Unexpected token 'S', "Starting s"... is not valid JSON`])(
  '%s finds the log on stdout',
  (query) => expect(pathsFor(query).slice(0, 3)).toContain('/demos/fault-lab/#story=stdout-log'),
);

test.each(['MCP Apps', 'postMessage', 'skills registry'])('%s finds the lesson on apps', (query) =>
  expect(pathsFor(query).slice(0, 5).join()).toContain('/learn/apps/'),
);

test('one query finds lessons by section, stories, slides and the reference', () => {
  const paths = pathsFor('long polling').join('\n');
  for (const kind of [/^\/learn\/.*#/m, /#story=/, /^\/slides\/#/m, /^\/reference\/#/m])
    expect(paths).toMatch(kind);
});

test('a snippet shows the match, however far into its section', () => {
  const hit = find(index, 'unexpected token').hits.find(({ path }) =>
    path.startsWith('/learn/troubleshooting/'),
  );
  expect(hit && marksOf(hit.snippet)).toContain('Unexpected token');
});

test.each(['zzyzxq', '-32699', '///'])('%s finds nothing', (query) => expect(pathsFor(query)).toEqual([]));

test('it says when no place has every word', () => {
  expect(find(index, 'handshake')).toMatchObject({ partial: false });
  expect(find(index, 'handshake zzyzxq')).toMatchObject({
    partial: true,
    total: find(index, 'handshake').total,
  });
});

test('places hold words, not markup', () => {
  expect(places).not.toEqual([]);
  expect(
    places.filter(({ title, text }) => !title || /<\/?[A-Z][a-z]+[ >]|export const lesson/.test(text)),
  ).toEqual([]);
});

test('any query gives a bounded list', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.json(), fc.lorem({ maxCount: 80 })), (query) => {
      expect(find(index, query).hits.length).toBeLessThanOrEqual(20);
    }),
    { seed: 1, numRuns: 60 },
  );
});
