import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { parseRequestText, toCurl, wireText } from './http-text';

const head = { method: 'POST', url: '/api/rpc?a=[1]', headers: { 'Content-Type': 'application/json' } };

test('a request reads back as it was, with either line ending', () => {
  const text = wireText({ part: 'request', head, text: '{\n\n"a": ' });
  for (const edited of [text, `\ufeff\n${text.replaceAll('\r\n', '\n')}`])
    expect(parseRequestText(edited)).toEqual({ ...head, body: '{\n\n"a": ' });
});

test.each([
  ['POST http://example.com/', /Line 1/],
  ['POST /api/rpc\n{"a": 1}', /Line 2.*blank line/],
  ['POST /\nA: b\nName: 世', /Line 3.*ASCII/],
  ['GET /\n\nbody', /cannot have a body/],
])('%j is refused with its cause', (text, cause) => {
  expect(() => parseRequestText(text)).toThrow(cause);
});

test.skipIf(process.platform === 'win32')('a shell hands curl the very text, whatever is in it', () => {
  const body = `@file '; echo no; ' $(echo no) \`echo no\` !! \\ \u001b[2J\r\n\u009b é😀`;
  const command = toCurl(head, body, 'http://127.0.0.1:3000');
  const { stdout } = spawnSync('bash', ['-c', `curl() { printf '%s\\0' "$@"; }; ${command}`], {
    encoding: 'utf8',
  });
  expect(stdout.split('\0').slice(-6, -1)).toEqual([
    'http://127.0.0.1:3000/api/rpc?a=[1]',
    '-H',
    'Content-Type: application/json',
    '--data-raw',
    body,
  ]);
  expect(command).not.toContain('\u001b');
});
