import { DeckOnPage, openDeck } from './deck';
import { everyday, expect, expectAccessible, freeze, test } from './fixtures';

test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });

async function expectAlike(one: DeckOnPage, other: DeckOnPage) {
  await expect(async () => expect(await one.demoState()).toEqual(await other.demoState())).toPass();
}

test(
  'two windows share the slide, the run and the cursor, and no other tab does',
  everyday(),
  async ({ page, context }) => {
    const stranger = await openDeck(await context.newPage(), 'plan');
    const room = await openDeck(page, 'tabs');
    const speaker = await room.openPresenter();
    await speaker.isAt('tabs/streams');
    await expect(speaker.page.getByRole('region', { name: 'Notes' })).toContainText('at most six');
    await expect(speaker.page.getByRole('region', { name: 'Next slide' })).toContainText('On HTTP/2');
    await expectAccessible(speaker.page);

    await speaker.press('ArrowRight');
    await room.isAt('tabs/queued');
    await room.player.openMore();
    await room.player.root.getByRole('radio', { name: 'HTTP/2' }).click();
    await expect(speaker.player.root.getByRole('radio', { name: 'HTTP/2' })).toBeChecked();
    await speaker.player.button('Make a plain request').click();
    await expect(room.player.root.locator('[data-part=main]').getByText('/api/poll')).toHaveCount(2);
    await expect(speaker.player.button('Play')).toBeVisible();
    await expectAlike(room, speaker);
    await room.press('m');
    await expect(speaker.player.inspector).toBeVisible();
    await speaker.player.inspector.getByRole('radio', { name: 'Raw' }).click();
    await expect(room.player.inspector.getByRole('radio', { name: 'Raw' })).toBeChecked();
    await room.player.button('Reset').click();
    await expect(speaker.player.root.getByRole('radio', { name: 'HTTP/1.1' })).toBeChecked();
    await expectAlike(room, speaker);

    await speaker.press('b');
    await expect(page.getByRole('button', { name: /screen is blank/ })).toBeVisible();
    await stranger.isAt('plan');
    await stranger.press('End');
    await stranger.isAt('exercise-call');
    await speaker.press('b');
    await room.isAt('tabs/streams');
  },
);

test('a window that opens late or reloads catches up, and keeps the timer', async ({ page }) => {
  const room = await openDeck(page, 'handshake/listed', '/slides/short/');
  await room.player.openMore();
  await room.player.button('Ping').click();
  await expect(room.player.root).toContainText('ping #');
  await expect(room.player.button('Play')).toBeVisible();
  const before = await room.demoState();
  const speaker = await room.openPresenter();
  await expectAlike(room, speaker);
  await speaker.button('Start timer').click();

  for (const { page: reloaded } of [room, speaker]) {
    await reloaded.reload();
    await new DeckOnPage(reloaded).ready();
    await expect(speaker.page.getByText('In sync with the room')).toBeVisible();
    await expectAlike(room, speaker);
    expect(await room.demoState()).toEqual(before);
  }
  await expect(speaker.page.getByRole('timer')).not.toHaveText('0:00');
  await speaker.button('Pause timer').click();
  await expect(speaker.page.getByRole('region', { name: 'Timer' })).toContainText('ahead');
  await speaker.button('Reset timer').click();
  await expect(speaker.page.getByRole('timer')).toHaveText('0:00');

  await openDeck(page, 'plan');
  await speaker.isAt('plan');
});

test('a window that gets no frames is drawn along, even in an endless run that it began', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await freeze(page);
  const room = await openDeck(page, 'race', '/slides/short/');
  const speaker = await room.openPresenter();
  await room.press('ArrowRight');
  await expect(room.player.caption).toContainText('SSE delivers the event');
  await expect(room.player.button('Play')).toBeVisible();

  await room.player.button('More').dispatchEvent('click');
  await room.player.root.getByRole('radio', { name: '4×' }).dispatchEvent('click');
  await room.player.root.getByRole('switch', { name: 'Auto-publish' }).dispatchEvent('click');
  // Past the stretch that the room's window had simulated.
  for (const { player } of [speaker, room])
    await expect(player.time).toHaveAttribute('aria-valuetext', /^(1[4-9]|[2-9]\d)/);
  await speaker.player.button('Pause').click();
  await expect(room.player.time).toHaveAttribute(
    'aria-valuetext',
    await speaker.player.time.getAttribute('aria-valuetext'),
  );
});

test('a message from any other window is ignored, and a blocked pop-up is explained', async ({ page }) => {
  const deck = await openDeck(page, 'plan');
  await page.evaluate(() => {
    const place = { stamp: Infinity, index: 0, blank: false, stopwatch: { bankedMs: 0 } };
    window.open = () => null;
    postMessage({ wirewalkDeck: '/slides/', content: { place } });
    return new Promise((resolve) => addEventListener('message', resolve));
  });
  await deck.press('s');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Allow pop-ups');
  await deck.isAt('plan');
});

test('the screen is kept awake in full screen and beside the presenter window, and only then', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['screen-wake-lock']);
  await page.addInitScript(() => {
    const { request } = WakeLock.prototype;
    WakeLock.prototype.request = async function (type) {
      const lock = await request.call(this, type);
      document.documentElement.toggleAttribute('data-awake', true);
      lock.onrelease = () => document.documentElement.removeAttribute('data-awake');
      return lock;
    };
  });
  const awake = page.locator('[data-awake]');
  const room = await openDeck(page, 'plan', '/slides/');
  await expect(awake).toHaveCount(0);
  await room.press('F5');
  await expect(awake).toHaveCount(1);
  await room.press('f');
  await expect(awake).toHaveCount(0);
  await room.openPresenter();
  await expect(awake).toHaveCount(1);
});

test('every slide’s notes fit a laptop’s window, since a clicker cannot scroll them', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 640 });
  const deck = await openDeck(page, '', '/slides/?presenter');
  const notes = page.getByRole('region', { name: 'Notes' });
  const total = await deck.total();
  expect(total).toBeGreaterThan(0);
  for (let number = 1; number <= total; number++) {
    await page.goto(`/slides/?presenter#${number}`);
    await expect(deck.screen).toContainText(`Slide ${number} of`);
    expect(await notes.evaluate((box) => box.scrollHeight - box.clientHeight), `slide ${number}`).toBe(0);
  }
});
