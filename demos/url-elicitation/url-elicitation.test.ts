import { describe, expect, test } from 'vitest';
import { hasSeen } from '@/lib/trace/history';
import { select } from '@/lib/trace/select';
import { createParcelServer, OWNER_COOKIE } from '@/servers/primitives/parcel-server';
import { VirtualClock } from '@/lib/sim/clock';
import { formRequest } from '@/servers/web/request';
import { play } from '@/test/play';
import { loadDemo } from '../registry';

const demo = await loadDemo('url-elicitation');
const ACCEPT = { action: 'accept' };
const DECLINE = { action: 'decline' };

function answering(...answers: object[]): [number, string, string?][] {
  return [
    [0, 'track'],
    ...answers.map((answer, index): [number, string, string] => [
      1000 * (index + 1),
      'answer',
      JSON.stringify(answer),
    ]),
  ];
}

async function whoSawTheKey(options: Parameters<typeof play>[1]) {
  const { history, marks } = await play(demo, options);
  expect(marks('chat').at(-1).text).toBe('PX-4821 is out for delivery.');
  const key = String(marks('fact').find(({ label }) => label === 'Your API key').text);
  return history.actors.map(({ id }) => id).filter((id) => hasSeen(history, id, key, Infinity));
}

describe.each(demo.revisions)('in %s', (revision) => {
  test.each(['my-own-key-123', 'a "key" & 100% ü'])(
    'with a link, only the browser and the server see %s',
    async (value) => {
      const inputs = answering(ACCEPT, { ...ACCEPT, content: { value } }, ACCEPT);
      expect(await whoSawTheKey({ revision, inputs })).toEqual(['server', 'browser']);
    },
  );

  test('with a form, the host sees the key', async () => {
    expect(await whoSawTheKey({ revision, story: 'form' })).toEqual(['host', 'server']);
  });

  test('a declined link is never loaded', async () => {
    const { history, marks } = await play(demo, { revision, inputs: answering(DECLINE) });
    expect(select(history, { from: 'browser' })).toEqual([]);
    expect(marks('chat').at(-1).text).toContain('needs an API key');
  });

  test('accepting without saving a key makes the server ask again', async () => {
    const { history } = await play(demo, { revision, inputs: answering(ACCEPT, DECLINE, ACCEPT) });
    expect(select(history, { from: 'server', text: '"mode":"url"' })).toHaveLength(2);
    expect(select(history, { text: 'out for delivery' })).toEqual([]);
  });
});

test('the page takes a key only from its own form, and from the user who was asked', async () => {
  const { page } = createParcelServer({ clock: new VirtualClock(), newId: () => 'right' }, 'link');
  const post = (Cookie: string, token: string) =>
    page(formRequest('/api-key', { token, answer: 'yes', value: 'key' }, { Cookie }));
  expect((await post('session=another-user', 'right')).status).toBe(403);
  expect((await post(OWNER_COOKIE, 'wrong')).body).toContain('Nothing was saved');
  expect((await post(OWNER_COOKIE, 'right')).body).toContain('Your key is saved');
});
