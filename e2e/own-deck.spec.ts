import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { CLOSING } from '../test/captioned-trace';
import { serveDeck, wirewalk } from '../test/command';
import { TALK } from '../test/decks';
import { writeFiles } from '../test/write-files';
import { openDeck } from './deck';
import { everyday, expect, expectAccessible, ownPlaces, test as base } from './fixtures';
import { serve } from './hosts';

const test = base.extend<{ folder: string; served: string; exported: string; hosted: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'wirewalk-'));
    writeFiles(folder, TALK);
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  served: async ({ folder, context }, use) => {
    const { url, stop } = await serveDeck(join(folder, 'deck.md'));
    ownPlaces.push(`${url}/`);
    await use(`${url}/`);
    // A page that outlived its server would report the broken stream.
    for (const page of context.pages()) await page.close();
    stop();
  },
  exported: async ({ folder }, use) => {
    const out = join(folder, 'site/talks/our talk');
    expect(wirewalk('slides', join(folder, 'deck.md'), '--out', out).stderr).toBe('');
    ownPlaces.push(pathToFileURL(out).href);
    await use(pathToFileURL(join(out, 'index.html')).href);
  },
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- The folder must be written before it is served.
  hosted: async ({ folder, exported }, use) => {
    const { origin, stop } = await serve('127.0.0.1', sirv(join(folder, 'site'), { dev: true }));
    await use(`${origin}/talks/our%20talk/`);
    stop();
  },
});

test.use({ viewport: { width: 1280, height: 720 }, contextOptions: { reducedMotion: 'reduce' } });

const plain = (caption: string) => caption.replaceAll('`', '');

/** Replaces the deck, and writes it over the folder that `hosted` serves. */
function exportAgain(folder: string, markdown: string) {
  writeFileSync(join(folder, 'deck.md'), markdown);
  wirewalk('slides', join(folder, 'deck.md'), '--out', join(folder, 'site/talks/our talk'));
}

async function giveTalk(page, url: string) {
  const room = await openDeck(page, '', url);
  await expect(page).toHaveTitle('Our ticket server');
  await expect(room.screen.getByRole('heading', { level: 1 })).toHaveText('Tickets & tools');
  const presenter = await room.openPresenter();
  const notes = presenter.page.getByRole('region', { name: 'Notes' });
  await expect(notes).toHaveText('Thank the organisers.');

  await presenter.press('PageDown');
  await room.isAt('resume/before');
  await expect(notes).toContainText('Last-Event-ID');
  const nextPress = presenter.page.getByRole('region', { name: 'Next press' });
  while (!(await nextPress.innerText()).includes('Slide 3')) {
    const caption = await presenter.player.caption.innerText();
    await presenter.press('PageDown');
    await expect(presenter.player.caption).not.toHaveText(caption);
  }

  for (const { id, caption } of CLOSING.steps) {
    await presenter.press('PageDown');
    await room.isAt(`closing-a-ticket/${id}`);
    await expect(room.player.caption).toContainText(plain(caption));
  }
  await expect(room.player.inspector).toContainText('structuredContent');
  await expect(notes).toHaveText('Point at the new state.');

  await room.press('PageDown');
  await presenter.isAt('the-code');
  await expect(room.screen).toContainText(
    'A handler returns Promise<Result>, such as {"id": 7}, if id < 100.',
  );
  await expect(room.screen.locator('pre')).toContainText('---');

  await room.press('PageDown');
  await presenter.isAt('where-it-runs');
  await expect(room.screen.getByRole('img', { name: 'Our logo' })).toHaveJSProperty('naturalWidth', 1600);
  // The picture is far larger than the slide, and must leave room for the table.
  await expect(room.screen.getByRole('cell', { name: '120' })).toBeInViewport({ ratio: 0.99 });
}

test('a mixed deck is given by clicker from the server', everyday(), ({ page, served }) =>
  giveTalk(page, served),
);
test('and from a folder under a sub-path', ({ page, hosted }) => giveTalk(page, hosted));
test('and from a folder on disk', ({ page, exported }) => giveTalk(page, exported));

test('a save reloads both windows on the same slide, and a mistake is shown until it is fixed', async ({
  page,
  folder,
  served,
}) => {
  const save = (text: string) => writeFileSync(join(folder, 'deck.md'), text);
  const room = await openDeck(page, 'closing-a-ticket/called', served);
  const presenter = await room.openPresenter();

  const longer = TALK['deck.md'].replace('<Slide from', '## New\n---\n<Slide from');
  save(longer);
  for (const deck of [room, presenter]) {
    await expect(deck.page.getByRole('navigation', { name: 'Slides' })).toContainText('4 / 6');
    await deck.isAt('closing-a-ticket/called');
  }

  save('# One\n\n<Demo id="nope" />');
  await expect(page.getByRole('alert')).toContainText(
    /deck\.md:3: There is no demo "nope"\. Choose from: .*sse-stream/,
  );
  await room.isAt('closing-a-ticket/called');

  save(longer.replace('## Closing a ticket', '## Renamed'));
  for (const deck of [room, presenter]) await deck.isAt('renamed/listed');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(presenter.page.getByText('In sync with the room')).toBeVisible();
  await presenter.press('PageDown');
  await room.isAt('renamed/called');
});

test.describe('with no network', () => {
  test.use({ provoked: /ERR_INTERNET_DISCONNECTED/ });

  test('a borrowed demo still runs, and the deck prints a page a slide, with stills', async ({
    page,
    context,
    hosted,
  }) => {
    const deck = await openDeck(page, 'resume/before', hosted);
    await context.setOffline(true);
    await deck.player.openMore();
    await deck.player.root.locator('[data-toolbar]').getByRole('button').first().click();
    await expect(deck.player.button('Start over')).toBeVisible();

    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(5);
    // The stills must be there as soon as the event has been handled.
    const captions = await page.evaluate(() => {
      dispatchEvent(new Event('beforeprint'));
      return [...document.querySelectorAll('[data-handout] [data-caption]')].map(
        ({ textContent }) => textContent,
      );
    });
    expect(captions).toEqual([
      expect.stringContaining('sends every event that came after'),
      expect.stringContaining(CLOSING.steps[2].caption),
    ]);
  });
});

test('the overview lists every slide and switches the theme, and an older trace plays', async ({
  page,
  folder,
  served,
}) => {
  const deck = await openDeck(page, '', served);
  await deck.press('o');
  const overview = page.getByRole('dialog', { name: 'Overview' });
  await expect(overview.locator('[data-goes-to]')).toHaveCount(5);
  await expect(overview.getByRole('heading', { level: 2 })).toHaveText('Our ticket server');
  await overview.getByRole('button', { name: /theme/ }).click();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(18, 21, 27)');
  await expectAccessible(page);

  writeFileSync(join(folder, 'deck.md'), '<Demo trace="old.json" />');
  const before = await expect(deck.player.caption)
    .toBeVisible()
    .then(() => deck.player.messages.count());
  await deck.press('PageDown', 'PageDown');
  await expect(deck.player.messages).toHaveCount(before + 2);
});

test('a folder under a sub-path starts its own copy of Postgres', async ({ page, folder, hosted }) => {
  exportAgain(folder, '<Demo id="hexagonal" story="injection" controls />');
  const deck = await openDeck(page, '', hosted);
  await deck.player.openMore();
  const fetched = page.waitForResponse(`${hosted}pglite/pglite.wasm`);
  await deck.player.root.locator('[data-toolbar]').getByRole('button').first().click();
  expect((await fetched).ok()).toBe(true);
  await expect(deck.player.button('Start over')).toBeVisible({ timeout: 120_000 });
});

test('the clicker still works when an MCP App has the focus', async ({ page, folder, hosted }) => {
  exportAgain(folder, '<Demo id="mcp-apps" story="click" steps="ready" />\n\n---\n\n# After');
  const deck = await openDeck(page, '', hosted);
  await deck.player.button('Start the app').click();
  await deck.player.root.frameLocator('iframe').getByRole('button', { name: 'Close: #1' }).focus();
  await deck.press('PageDown');
  await expect(page.getByRole('heading', { name: 'After' })).toBeVisible();
});

test('a slide with too much text shrinks until all of it shows', async ({ page, folder, hosted }) => {
  const points = Array.from({ length: 16 }, (_, index) => `- Point ${index + 1}`).join('\n');
  exportAgain(folder, `## Long\n\n${points}\n\n---\n\n## Short\n\n- The end`);
  const deck = await openDeck(page, '', hosted);
  await expect(deck.screen.getByText('Point 16')).toBeInViewport({ ratio: 1 });
  await deck.press('PageDown');
  await deck.isAt('short');
  await expect(deck.screen.locator('.slide-body')).toHaveCSS('zoom', '1');
});
