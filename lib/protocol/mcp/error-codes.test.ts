import { ProtocolErrorCode } from '@modelcontextprotocol/server';
import { expect, test } from 'vitest';
import { request, Rig } from '@/conformance/rig';
import { MCP_ERROR_CODES, URL_ELICITATION_REQUIRED } from './error-codes';
import { META } from './modern/wire';
import { FEATURES, LATEST, REVISIONS } from './revisions';

const squash = (name: string) => name.replaceAll(' ', '').toLowerCase();

test('the table has each code of the official SDK, under the same name', () => {
  const official = Object.entries(ProtocolErrorCode).filter(([, code]) => typeof code === 'number');
  expect(MCP_ERROR_CODES.map(({ name, code }) => [squash(name), code])).toEqual(
    expect.arrayContaining(official.map(([name, code]) => [squash(name), code])),
  );
});

test.each(REVISIONS)('the table has the codes that the engine sends in %s', async (revision) => {
  const { era, http } = FEATURES[revision];
  const rig = http === 'sse' ? Rig.withSse({ revisions: [revision] }) : new Rig({ revisions: [revision] });
  const read = () => Promise.reject(new Error('The disk has failed.'));
  rig.server.resources.add({ uri: 'a://broken', name: 'broken', read });
  const client = rig.client([revision]);
  for (const [method, params] of [
    ['no/such', {}],
    ['tools/call', { name: 'nope' }],
    ['tools/call', { name: 'greet' }],
    ['resources/read', { uri: 'a://missing' }],
    ['resources/read', { uri: 'a://broken' }],
  ] as const)
    await rig.run(client.request(method, params).catch(() => {}));

  // What our client would never send goes by hand, to where its last message went.
  const heads = rig.sent.flatMap((packet) => (packet.part === 'request' ? packet.head : []));
  const { url = '', headers = {} } = heads.findLast(({ method }) => method === 'POST') ?? {};
  const post = async (body: string, more = {}) => {
    await rig.run(rig.http({ method: 'POST', url, headers: { ...headers, ...more }, body }));
    await rig.wait(100);
  };
  await post('{');
  await post('{"jsonrpc":"2.0","id":99,"method":7}');
  if (era === 'modern') {
    const listing = (version: string) =>
      JSON.stringify(request('tools/list', { _meta: { [META.version]: version, [META.capabilities]: {} } }));
    await post(listing(LATEST), { 'Mcp-Method': 'prompts/list' });
    await post(listing('2099-01-01'), { 'Mcp-Method': 'tools/list', 'MCP-Protocol-Version': '2099-01-01' });
  }

  const sent = rig.sent.flatMap(({ text = '' }) => /"code":(-\d+)/.exec(text)?.[1] ?? []).map(Number);
  const listed = MCP_ERROR_CODES.filter(({ definedIn }) => definedIn(FEATURES[revision]))
    .map(({ code }) => code)
    .filter((code) => code !== URL_ELICITATION_REQUIRED);
  expect(new Set(sent)).toEqual(new Set(listed));
});
