import { expect, test } from 'vitest';
import type { Packet } from '@/lib/trace/format';
import { compareMessages } from './compare';

const reply = (id: number, result: object): Packet => ({
  part: 'data',
  stream: 'stdout',
  text: JSON.stringify({ jsonrpc: '2.0', id, result }),
});
const changed = (before: object, after: object, vary: string[] = []): string[] =>
  compareMessages(reply(1, before), reply(2, after), vary).map(({ path }) => path.slice(2).join('.'));

test.each([
  [{ at: 'Made 2027-01-04T09:30:00.123Z.' }, { at: 'Made 2027-02-05T10:31:01.000Z.' }],
  [{ text: 'At 1/4/2027, 9:30:00 AM' }, { text: 'At 12/14/2027, 11:02:59 PM' }],
  [{ createdAt: 1799000000000 }, { createdAt: 1799000000555 }],
  [{ text: 'Session hidden-session-id-1' }, { text: 'Session hidden-session-id-4' }],
  [{ key: 'redacted-random-value-1' }, { key: 'abcabcabc' }],
  [{ text: 'Saved /home/redacted-home-folder-1/app/a.txt' }, { text: 'Saved /path/to/a.txt' }],
  [{ uri: 'file:///srv/app/a.txt' }, { uri: 'file:///path/to/a.txt' }],
  [{ cwd: 'C:\\work\\app' }, { cwd: '/path/to' }],
  [{ blob: btoa('Made at 9:30:00') }, { blob: btoa('Made at 9:30:07') }],
  [
    { a: 1, b: 2 },
    { b: 2, a: 1 },
  ],
])('%j is no different from %j', (before, after) => expect(changed(before, after)).toEqual([]));

test.each([
  [{ id: 1 }, { id: 2 }, ['id']],
  [{ total: 1799000000 }, { total: 1799000001 }, ['total']],
  [{ text: 'Saved /srv/a.txt' }, { text: 'Lost /path/to/a.txt' }, ['text']],
  [{ file: '/path/to/a.txt' }, { file: '/path/to/b.txt' }, ['file']],
  [{ route: '/v1/jobs' }, { route: '/v2/jobs' }, ['route']],
  [{ id: 1 }, { id: '1' }, ['id']],
  [{ list: [] }, { list: {} }, ['list']],
  [{ key: 'redacted-random-value-1' }, {}, ['key']],
  [{ text: 'Due 2027-01-04' }, { text: 'Due 2027-01-05' }, ['text']],
  [{ tools: [{ name: 'b' }] }, { tools: [{ name: 'a' }, { name: 'b' }] }, ['tools.a']],
])('%j differs from %j', (before, after, paths) => expect(changed(before, after)).toEqual(paths));

test('vary takes a key or the end of a path, and reaches into JSON in text', () => {
  const result = (n: number): object => ({ text: JSON.stringify({ age: n }), rows: [{ id: n }], id: n });
  expect(changed(result(1), result(2), ['age', 'rows.*.id'])).toEqual(['id']);
});
