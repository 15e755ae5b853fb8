import { expect, test } from 'vitest';
import { createFileServer } from '@/mocks/file-server';
import { Project } from '@/mocks/project';
import { VirtualClock } from '../../../sim/clock';
import { answerModernPost } from './http-server';
import { META } from './wire';

const meta = (version = '2026-07-28') => ({ [META.version]: version, [META.capabilities]: {} });

async function post(message: object | string, changed: Record<string, string | null> = {}) {
  const clock = new VirtualClock();
  const sound = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'git_status', _meta: meta() },
  };
  const headers = new Headers({
    Accept: 'application/json, text/event-stream',
    'MCP-Protocol-Version': '2026-07-28',
    'Mcp-Method': 'tools/call',
    'Mcp-Name': 'git_status',
  });
  for (const [name, value] of Object.entries(changed)) {
    if (value === null) headers.delete(name);
    else headers.set(name, value);
  }
  const body = typeof message === 'string' ? message : JSON.stringify({ ...sound, ...message });
  const response = await answerModernPost(
    createFileServer(new Project(), clock),
    { headers, body, signal: new AbortController().signal },
    clock,
  );
  return { status: response.status, ...JSON.parse((await response.text()) || '{}') };
}

test.each([
  ['no _meta', { params: { name: 'git_status' } }, {}, 400, -32602],
  ['no capabilities', { params: { _meta: { [META.version]: '2026-07-28' } } }, {}, 400, -32602],
  ['no version header', {}, { 'MCP-Protocol-Version': null }, 400, -32020],
  ['a version unlike its header', { params: { _meta: meta('1999-01-01') } }, {}, 400, -32020],
  [
    'an unknown version',
    { params: { _meta: meta('1999-01-01') } },
    { 'MCP-Protocol-Version': '1999-01-01' },
    400,
    -32022,
  ],
  ['another method in the header', {}, { 'Mcp-Method': 'tools/list' }, 400, -32020],
  ['another name in the header', {}, { 'Mcp-Name': 'read_file' }, 400, -32020],
  ['badly padded Base64', {}, { 'Mcp-Name': '=?base64?Z2l0X3N0YXR1cw?=' }, 400, -32020],
  ['a removed method', { method: 'ping' }, { 'Mcp-Method': 'ping' }, 404, -32601],
  ['an unknown tool', { params: { name: 'x', _meta: meta() } }, { 'Mcp-Name': 'x' }, 200, -32602],
])('%s is refused, under the request’s id', async (_name, message, headers, status, code) => {
  expect(await post(message, headers)).toMatchObject({ status, id: 1, error: { code } });
});

test.each([
  ['broken JSON', '{', {}, 400, -32700],
  ['a batch', '[{"jsonrpc":"2.0","id":1,"method":"tools/list"}]', {}, 400, -32600],
  ['a null id', { id: null }, {}, 400, -32600],
  ['a response', '{"jsonrpc":"2.0","id":1,"result":{}}', {}, 400, -32600],
  ['half an Accept', {}, { Accept: 'application/json' }, 406, -32600],
])('%s is refused, with no id', async (_name, message, headers, status, code) => {
  const answer = await post(message, headers);
  expect(answer).toMatchObject({ status, error: { code } });
  expect(answer).not.toHaveProperty('id');
});

test('a wrapped name is unwrapped before it is compared', async () => {
  expect(await post({}, { 'Mcp-Name': '=?base64?Z2l0X3N0YXR1cw==?=' })).toMatchObject({
    status: 200,
    result: { resultType: 'complete' },
  });
});

test('a notification gets 202 and no body', async () => {
  expect(await post({ id: undefined, method: 'notifications/anything' })).toEqual({ status: 202 });
});

test('bad arguments are the tool’s failure, not the protocol’s', async () => {
  const { result } = await post({ params: { name: 'git_status', arguments: { path: 3 }, _meta: meta() } });
  expect(result).toMatchObject({ isError: true, content: [{ text: expect.stringMatching(/path.*string/) }] });
});
