import { describe, expect, test } from 'vitest';
import { diagnose } from '@/lib/diagnose/diagnose';
import { readConversations } from '@/lib/diagnose/read-conversations';
import { REWRITE } from '@/lib/sim/demo';
import { planRun } from '@/lib/sim/run';
import { Simulation } from '@/lib/sim/simulation';
import { appAt } from '@/lib/trace/app-frame';
import { chatAt } from '@/lib/trace/chat';
import { readHistory } from '@/lib/trace/history';
import { meaningOf } from '@/lib/trace/meaning';
import { play } from '@/test/play';
import { loadDemo } from '../registry';

const demo = await loadDemo('mcp-apps');
const ID = 'io.modelcontextprotocol/ui';
const methodsOf = (messages) => messages.flatMap(({ method }) => method ?? []);
const toolsCalled = (messages) =>
  messages.filter(({ method }) => method === 'tools/call').map(({ params }) => params.name);
const openIds = ({ structuredContent }) =>
  structuredContent.tickets.filter(({ open }) => open).map(({ id }) => id);
const resultsShown = (messages) =>
  messages.filter(({ method }) => method === 'ui/notifications/tool-result').map(({ params }) => params);

test('both sides declare the extension, and the host shows the page that the tool names', async () => {
  const { heardBy, history } = await play(demo, { story: 'open' });
  const [discovered, listed, , read] = heardBy('host').flatMap(({ result }) => result ?? []);
  expect(discovered.capabilities.extensions).toHaveProperty([ID]);
  expect(heardBy('server')[0].params._meta['io.modelcontextprotocol/clientCapabilities'].extensions).toEqual({
    [ID]: { mimeTypes: [read.contents[0].mimeType] },
  });
  expect(read.contents[0].uri).toBe(listed.tools[0]._meta.ui.resourceUri);
  expect(appAt(history, 'app', Infinity).html).toBe(read.contents[0].text);
  expect(methodsOf(heardBy('app'))).toEqual(['ui/notifications/tool-input', 'ui/notifications/tool-result']);
});

test('a click reaches the server only through the host, and the model is told', async () => {
  const { history, heardBy, marks } = await play(demo, { story: 'click' });
  expect(new Set(history.messages.map(({ from, to }) => [from, to].sort().join()))).toEqual(
    new Set(['app,host', 'host,server']),
  );
  expect(heardBy('server').at(-1).params).toMatchObject({
    name: 'update_ticket',
    arguments: { id: 2, open: false },
  });
  expect(marks('context')).toEqual([{ text: 'Open tickets: 2\n#1 Login is slow\n#3 Export crashes' }]);
});

test('a new app gets what the old one changed, after the old one is torn down', async () => {
  const { heardBy } = await play(demo, {
    inputs: [
      [0, 'show'],
      [1000, 'click', 'ticket-1'],
      [1001, 'click', 'ticket-3'],
      [2000, 'click', 'ticket-1'],
      [3000, 'click', 'no-such-button'],
      [4000, 'show'],
    ],
  });
  expect(resultsShown(heardBy('app')).map(openIds)).toEqual([
    [1, 2, 3],
    [1, 2],
  ]);
  expect(methodsOf(heardBy('app'))[2]).toBe('ui/resource-teardown');
});

test('the host refuses an app the tool that is only for the model', async () => {
  const { heardBy } = await play(demo, { story: 'sandbox' });
  expect(toolsCalled(heardBy('host'))).toEqual(['delete_tickets']);
  expect(toolsCalled(heardBy('server'))).toEqual(['test_sandbox']);
  expect(heardBy('app').at(-1).error.message).toBe('Apps may not call delete_tickets');
});

test('a host without the extension gets text, and no tool that is only for apps', async () => {
  const { heardBy, history } = await play(demo, { story: 'text' });
  expect(methodsOf(heardBy('server'))).not.toContain('resources/read');
  expect(heardBy('host')[1].result.tools.map(({ name }) => name)).not.toContain('update_ticket');
  expect(chatAt(history, [], Infinity).at(-1).text).toContain('#2 Typo in the docs');
  expect(appAt(history, 'app', Infinity)).toBeUndefined();
});

test.each(Object.keys(demo.stories))(
  'in %s, check finds nothing, and arrows have plain words',
  async (story) => {
    const { recording, history } = await play(demo, { story });
    expect(diagnose(readConversations(recording.trace)).findings).toEqual([]);
    expect(history.messages.map((message) => meaningOf(history, message)).join('\n')).not.toContain('ui/');
  },
);

describe('what the frame is taken through', () => {
  test('only grows as the cursor moves on, and starts with the app’s own hello', async () => {
    const { history, recording } = await play(demo, { story: 'click' });
    let before = [];
    for (let ms = 0; ms <= recording.endMs; ms++) {
      const events = appAt(history, 'app', ms)?.events ?? [];
      expect(events.slice(0, before.length)).toEqual(before);
      before = events;
    }
    expect(before.map(([kind]) => kind).join(' ')).toBe(
      'send receive send receive receive click send receive send receive',
    );
  });

  test('leaves out a message that the reader wrote, since the app will never send it', async () => {
    const value = '{"jsonrpc":"2.0","id":"mine","method":"ping"}';
    const inputs = [
      { at: 0, action: 'show' },
      { at: 1000, action: REWRITE, value, via: ['app', 'host'] },
    ];
    const { trace } = await new Simulation(demo, planRun(demo, { inputs })).record();
    const { events } = appAt(readHistory(trace), 'app', Infinity);
    expect(events.filter(([, text]) => text.includes('mine')).map(([kind]) => kind)).toEqual(['receive']);
  });
});
