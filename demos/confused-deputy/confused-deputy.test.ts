import { expect, test } from 'vitest';
import { postJson } from '@/lib/protocol/http';
import { VirtualClock } from '@/lib/sim/clock';
import { hasSeen } from '@/lib/trace/history';
import { meaningOf } from '@/lib/trace/meaning';
import { select } from '@/lib/trace/select';
import { MCP_PATH } from '@/mocks/mcp-handlers';
import { createNotesService, DEPUTY, PRIVATE_NOTE } from '@/servers/deputy/notes-service';
import { createDeputy } from '@/servers/deputy/server';
import { getRequest } from '@/servers/web/request';
import { play } from '@/test/play';
import { loadDemo } from '../registry';

const demo = await loadDemo('confused-deputy');
const dialogsIn = (marks: Record<string, unknown>[]) =>
  marks.flatMap(({ dialog }) => (dialog ? JSON.parse(String(dialog)) : []));

test('one click gives the attacker the notes, and no site asks the user anything', async () => {
  const { history, marks } = await play(demo, { story: 'attack' });
  expect(hasSeen(history, 'attacker', PRIVATE_NOTE, Infinity)).toBe(true);
  expect(dialogsIn(marks('state')).map(({ title }) => title)).toEqual(['A link from a stranger']);
  const [redirect] = history.messages.filter(({ from, to }) => from === 'server' && to === 'browser');
  expect(meaningOf(history, redirect)).toBe('Go to notes.example');
});

test('a consent page names the app and its address, and Deny keeps the browser from the notes service', async () => {
  const { history, marks } = await play(demo, { story: 'consent' });
  expect(dialogsIn(marks('state')).at(-1)).toMatchObject({
    title: 'Allow “Photo viewer”?',
    text: expect.stringContaining('https://attacker.example/callback'),
  });
  expect(select(history, { to: 'notes' })).toEqual([]);
  expect(hasSeen(history, 'attacker', PRIVATE_NOTE, Infinity)).toBe(false);
});

test('Allow lets that app in, and the next app is asked about again', async () => {
  const yes = '{"action":"accept"}';
  const { history } = await play(demo, {
    story: 'consent',
    inputs: [
      [0, 'attack'],
      [500, 'answer', yes],
      [1000, 'answer', yes],
      [4000, 'attack'],
      [4500, 'answer', yes],
    ],
  });
  expect(select(history, { replyTo: { name: 'read_notes' }, text: PRIVATE_NOTE })).toHaveLength(1);
  expect(select(history, { text: '<h1>Allow' })).toHaveLength(2);
});

test('the server refuses an address that the app did not register, a broken registration, and a call with no token', async () => {
  const newId = () => 'app';
  const deputy = createDeputy({ clock: new VirtualClock(), newId }, createNotesService(newId), true);
  await deputy(postJson('/register', '{"client_name":"Chat","redirect_uris":["https://chat.example/back"]}'));
  const authorize = async (uri: string) =>
    (await deputy(getRequest(new URL(`${DEPUTY}/authorize?client_id=app&redirect_uri=${uri}`)))).status;
  expect(await authorize('https://chat.example/back')).toBe(200);
  expect(await authorize('https://chat.example/back/other')).toBe(400);
  for (const body of ['{', 'null', '{"client_name":"Chat"}'])
    expect((await deputy(postJson('/register', body))).status).toBe(400);
  expect((await deputy(postJson(MCP_PATH, '{}'))).status).toBe(401);
});
