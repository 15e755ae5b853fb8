import { expect, test } from 'vitest';
import { needs, says, STRING, tool } from '@/conformance/parts';
import { Rig } from '@/conformance/rig';
import { loadDemo } from '@/demos/registry';
import type { Packet } from '@/lib/trace/format';
import { play } from '@/test/play';
import { MCP_HEADERS } from './http-headers';
import { FEATURES, LATEST, REVISIONS, type Revision } from './revisions';

/** The engine sends these whether a revision speaks of them or not. */
const HARMLESS = /Accept$|X-Accel-Buffering|Cache-Control/;
/** A browser adds the first, and the others belong to the OAuth layer round the engine. */
const FROM_OUTSIDE = /Origin|Authorization|WWW-Authenticate/;

function headersIn(packets: Packet[]) {
  const uses = packets.flatMap((packet) =>
    Object.keys('head' in packet ? packet.head.headers : {}).map(
      (name) =>
        `${packet.part === 'request' ? 'client' : 'server'} ${name.replace(/^(mcp-param-).*/i, '$1*')}`,
    ),
  );
  return [...new Set(uses.map((use) => use.toLowerCase()))].sort();
}

const listedIn = (revision: Revision) =>
  Object.entries(MCP_HEADERS).flatMap(([name, { senders }]) =>
    senders(FEATURES[revision]).map((sender) => `${sender} ${name}`.toLowerCase()),
  );
const not = (names: RegExp) => (use: string) => !new RegExp(names, 'i').test(use);

test.each(REVISIONS)('the table has the headers that the engine sends in %s', async (revision) => {
  const options = { revisions: [revision] };
  const rig = FEATURES[revision].http === 'sse' ? Rig.withSse(options) : new Rig(options);
  rig.server.tools.add(tool('locate', says, needs({ region: { ...STRING, 'x-mcp-header': 'Region' } })));
  const client = rig.client([revision]);
  await rig.run(client.listTools());
  await rig.run(client.callTool('locate', { region: 'west' }));
  // A cut makes a client that can resume do so.
  const onProgress = ({ progress }: { progress: number }) => void (progress === 1 && rig.network.cut());
  await rig.run(client.callTool('count', {}, { onProgress }).catch(() => {}));

  const sent = headersIn(rig.sent);
  const listed = listedIn(revision).filter(not(FROM_OUTSIDE));
  expect(sent).toEqual(expect.arrayContaining(listed));
  expect(sent.filter(not(HARMLESS))).toEqual(listed.filter(not(HARMLESS)).sort());
});

test('a login uses the headers of authorization, from the sides that the table gives', async () => {
  const { history } = await play(await loadDemo('oauth'), { story: 'flow' });
  const ofLogin = (use: string) => /auth/.test(use);
  expect(headersIn(history.messages).filter(ofLogin)).toEqual(listedIn(LATEST).filter(ofLogin));
});
