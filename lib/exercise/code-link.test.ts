import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodeCode, encodeCode } from './code-link';
import { MAX_CODE_CHARS } from './lab';

const NAMES = ['server.js'];
const open = (link: string) => decodeCode(link, 'playground', NAMES);
const linkTo = (json: string) => `1.${deflateSync(json).toString('base64url')}`;

test.each(['', 'const café = "☕";\r\n', '\0'.repeat(MAX_CODE_CHARS)])(
  'code comes back as it was, from a link that needs no escaping (%#)',
  async (code) => {
    const link = await encodeCode('playground', { 'server.js': code });
    expect(link).toMatch(/^1\.[\w-]+$/);
    expect(await open(link)).toEqual([code]);
  },
);

test('version 1 is deflated JSON with the lab’s id and its files', async () => {
  expect(await open(linkTo('{"lab":"playground","files":{"server.js":"hi"}}'))).toEqual(['hi']);
});

test('a link that is cut short anywhere is called damaged', async () => {
  const link = await encodeCode('playground', { 'server.js': 'export default 1;' });
  for (let end = 0; end < link.length; end++)
    await expect(open(link.slice(0, end))).rejects.toThrow('damaged');
});

test.each(['null', '[]', '{"lab":"playground"}', '{"lab":"playground","files":{"server.js":7}}'])(
  'a link that holds %s is called damaged',
  (json) => expect(open(linkTo(json))).rejects.toThrow('damaged'),
);

test('a link for another lab, or from a newer version, says so', async () => {
  await expect(open(await encodeCode('first-tool', { 'server.js': '' }))).rejects.toThrow('another lab');
  await expect(open('2.abc')).rejects.toThrow('newer Wirewalk');
});

test('too much code is refused, both to make a link and to open one', async () => {
  const holding = (chars: number) => ({ lab: 'playground', files: { 'server.js': 'x'.repeat(chars) } });
  await expect(encodeCode('playground', holding(MAX_CODE_CHARS + 1).files)).rejects.toThrow('100 kB');
  await expect(open(linkTo(JSON.stringify(holding(MAX_CODE_CHARS + 1))))).rejects.toThrow('100 kB');
  // This one is dropped while it inflates, before it is parsed.
  await expect(open(linkTo(JSON.stringify(holding(20_000_000))))).rejects.toThrow('damaged');
});
