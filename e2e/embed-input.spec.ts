import { wirewalk } from '../test/command';
import { expect } from './fixtures';
import { call, playerIn, start, tag, test } from './hosts';

test.describe('a trace', () => {
  const trace = () => wirewalk('run', 'mcp-session', '--story', 'errors').stdout;

  for (const [saved, encode] of Object.entries({
    'as it was printed': (text) => text,
    'with a BOM and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
    'as UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  })) {
    test(`plays from beside the host’s page, ${saved}`, async ({ page, host }) => {
      host.put('/mine.json', encode(trace()));
      await host.open(tag('trace="mine.json" step="1"'));
      const player = playerIn(page);
      await expect(player.caption).toContainText(
        'The client sends the File server a request: “Run read_file”',
      );
      await player.goTo('End');
      await expect(player.inspector).toContainText('-32602');
      await expect(player.root.getByRole('radio', { name: 'Edit and resend' })).toHaveCount(0);
    });
  }

  test('plays in a plain frame, from a server that allows it', async ({ page, host, baseURL }) => {
    host.put('/mine.json', trace(), { 'Access-Control-Allow-Origin': '*' });
    await host.open(
      `<iframe sandbox="allow-scripts" src="${baseURL}/embed/?trace=${host.origin}/mine.json"></iframe>`,
    );
    await expect(playerIn(page).messages.last()).toHaveText(/error -32602/);
  });
});

test.describe('bad input gets a message in place', () => {
  test.use({ provoked: /Failed to load resource|CORS/ });
  for (const [attributes, message] of [
    ['', /no demo "".*mcp-session/],
    ['demo="<img src=x>"', /no demo "<img src=x>".*mcp-session/],
    ['demo="constructor"', /no demo/],
    ['demo="mcp-session" story="../x"', /no story.*progress/],
    ['demo="mcp-session" revision="2020"', /no revision.*2026-07-28/],
    ['demo="polling-race" revision="2026-07-28"', /no revision.*has none/],
    ['demo="mcp-session" step="99"', /no step.*0 to \d+, discovered/],
    ['demo="mcp-session" view="map"', /no view.*sequence/],
    ['demo="mcp-session" theme="blue"', /no theme.*light, dark/],
    ['demo="mcp-session" controls="some"', /no controls.*playback/],
    ['demo="mcp-session" knobs="speed=1"', /no knob.*latencyMs/],
    ['demo="mcp-session" knobs="latencyMs=fast"', /Latency.*whole number from/],
    ['demo="mcp-session" knobs="latencyMs"', /name=value/],
    ['trace="/cut.json" revision="2025-11-25"', /takes no "revision"/],
    ['trace="missing.json"', /missing\.json.*404/],
    ['trace="/"', /not JSON.*web page/],
    ['trace="/cut.json"', /not JSON/],
    ['trace="/huge.json"', /limit of 20 MB/],
    ['trace="SITE/demos.json"', /could not be fetched.*Access-Control-Allow-Origin/],
  ] as const) {
    test(attributes || 'no attributes', async ({ page, host, site }) => {
      host.put('/cut.json', '{"format":"wirewalk-trace","ver');
      host.put('/huge.json', Buffer.alloc(20_000_001, ' '));
      await host.open(tag(attributes.replace('SITE', site)));
      await expect(playerIn(page).frame.getByRole('alert')).toContainText(message);
      expect(await call(page, 'play')).toBe(false);
    });
  }

  test('a frame that is not there', async ({ page, host }) => {
    await page.route('**/frame.html', (route) => route.fulfill({ status: 404, body: 'Not found' }));
    await host.open(tag('demo="mcp-session"'));
    expect(await call(page, 'next')).toBe(false);
    await expect(page.getByRole('alert')).toContainText('frame.html did not load');
  });

  test('a player that cannot be fetched, which can be tried again', async ({ page, host }) => {
    await host.open(tag('demo="mcp-session"'));
    const player = playerIn(page);
    await page.route('**/player.*.js', (route) => route.abort(), { times: 1 });
    await player.button('Play').click();
    await expect(player.frame.getByRole('alert')).toContainText('could not be fetched');
    await start(player);
    await expect(player.frame.getByRole('alert')).toHaveCount(0);
  });
});
