import { openDeck } from './deck';
import { everyday, expect, expectAccessible, test } from './fixtures';

test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });

test('keys walk the steps, then the slides, and back again', everyday(), async ({ page }) => {
  const deck = await openDeck(page, 'ids');
  await deck.press('ArrowRight', 'Space');
  await deck.isAt('ids/slow-reply');
  await deck.press('PageDown');
  await deck.isAt('errors/parse');
  await deck.press('PageUp');
  await deck.isAt('ids/slow-reply');
  await deck.press('ArrowLeft', 'Shift+Space');
  await deck.isAt('ids/slow');
  await deck.press('End');
  await deck.isAt('exercise-call');
  await deck.press('Home');
  await deck.isAt('title');
});

test('a step is played, and a second press lands the first', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const deck = await openDeck(page, 'errors');
  const picture = deck.player.root.locator('[data-part=main]');
  await deck.press('ArrowRight');
  await expect(picture).toContainText('-32600');

  // With no frames, the press is never played out. The caption already says where it is going.
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  await deck.press('ArrowRight');
  await expect(deck.player.caption).toContainText('-32601');
  await expect(picture).not.toContainText('-32601');
  await deck.press('ArrowRight');
  await expect(picture).toContainText('-32601');
  await deck.isAt('errors/params');
});

test('the clicker still works after a click on any kind of control', async ({ page }) => {
  const deck = await openDeck(page, 'progress');
  const { root, button, time } = deck.player;
  await deck.player.openDrawer('Transcript');
  await deck.press('Space');
  await deck.isAt('progress/first');
  await expect(button('Transcript')).toHaveAttribute('aria-expanded', 'true');
  await button('Transcript').click();

  await root.getByRole('radio', { name: '4×' }).click();
  await deck.press('ArrowLeft');
  await deck.isAt('progress/call');
  await expect(root.getByRole('radio', { name: '4×' })).toBeChecked();

  const revision = root.getByRole('combobox', { name: 'Revision' });
  await revision.dispatchEvent('pointerdown');
  await revision.focus();
  await deck.press('ArrowDown');
  await deck.isAt('progress/first');
  await expect(revision).toHaveValue('2026-07-28');

  const field = root.getByRole('textbox');
  await field.fill('');
  await deck.press('s', 'Space', 'b', 'ArrowLeft', 'PageDown');
  await expect(field).toHaveValue('s b');
  await deck.isAt('progress/third');

  await time.click({ position: { x: 1, y: 10 } });
  await deck.press('ArrowRight');
  await deck.isAt('progress/call');
});

test('a control that is reached by Tab keeps its keys', async ({ page }) => {
  const deck = await openDeck(page, 'short-polling');
  const slider = deck.player.root.getByRole('slider', { name: 'Poll every' });
  await page.getByRole('heading', { level: 1 }).click();
  await deck.tabTo(slider);
  await deck.press('ArrowRight');
  await expect(slider).toHaveValue('3500');
  await deck.isAt('short-polling/empty');
  await deck.press('PageDown');
  await deck.isAt('short-polling/published');
});

test('the keyboard reaches the message behind an arrow, and the ones before it', async ({ page }) => {
  const deck = await openDeck(page, 'mcp/result');
  const { inspector, button } = deck.player;
  await deck.press('m');
  await expect(inspector).toContainText('"content"');
  await deck.press('m');
  await expect(inspector).toHaveCount(0);

  for (const name of ['See the message', 'More', 'Previous message']) {
    await deck.tabTo(button(name));
    await deck.press('Enter');
  }
  await expect(inspector).toContainText('"tools/call"');
  await expectAccessible(page);
});

test('an endless run does not trap the clicker', async ({ page }) => {
  const deck = await openDeck(page, 'race/polled');
  await deck.player.openMore();
  await deck.player.root.getByRole('switch', { name: 'Auto-publish' }).click();
  await expect(deck.player.button('Pause')).toBeVisible();
  await deck.press('Space');
  await deck.isAt('sse/open');
});

test('an address survives a reload, and a wrong one names the choices', async ({ page }) => {
  const deck = await openDeck(page, 'resume');
  await deck.press('ArrowRight');
  await page.reload();
  await expect(deck.player.caption).toContainText('The connection drops');

  const alert = page.getByRole('main').getByRole('alert');
  await page.goto('/slides/#resume/nope');
  await expect(alert).toContainText('There is no step "nope" here. Choose from: before, cut,');
  await page.goto('/slides/#resume/asks');
  await expect(deck.player.caption).toContainText('Last-Event-ID: 1');
  await page.goto('/slides/#2');
  await deck.isAt('plan');
  await openDeck(page, '%zz', '/slides/short/');
  await expect(alert).toContainText('There is no slide "%zz" here. Choose from: title, problem,');
  await deck.press('ArrowRight');
  await expect(alert).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: 'dark' });
  test('a sideways swipe moves, and an upward one does not', async ({ page, context }) => {
    const deck = await openDeck(page, 'problem');
    const client = await context.newCDPSession(page);
    async function swipe(across: number, down: number) {
      await client.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x: 180, y: 220 }],
      });
      await client.send('Input.dispatchTouchEvent', {
        type: 'touchMove',
        touchPoints: [{ x: 180 + across, y: 220 + down }],
      });
      await client.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await swipe(-60, -150);
    await swipe(-120, 0);
    await deck.isAt('short-polling/empty');
    await swipe(120, 0);
    await deck.isAt('problem');
    await deck.button('Next').click();
    await deck.isAt('short-polling/empty');
    await expectAccessible(page);
  });
});

test('overview, help, blank screen and full screen', async ({ page }) => {
  const deck = await openDeck(page, '', '/slides/short/');
  await deck.press('o');
  await expect(page.getByRole('button', { name: /From polling to MCP/ })).toBeFocused();
  await expectAccessible(page);
  await deck.press('ArrowRight', 'Enter');
  await deck.isAt('problem');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await deck.press('?');
  await expect(page.getByRole('dialog', { name: 'Help' })).toContainText('Blank screen');
  await expectAccessible(page);
  await deck.press('Escape');
  await expect(page.locator('dialog')).toHaveCount(0);

  const cover = page.getByRole('button', { name: /screen is blank/ });
  await deck.press('.');
  expect(await cover.boundingBox()).toEqual({ x: 0, y: 0, width: 1280, height: 720 });
  await deck.press('PageDown');
  await expect(cover).toHaveCount(0);
  await deck.isAt('problem');

  await deck.press('f');
  await expect(page.locator(':fullscreen')).toHaveCount(1);
});

test('a clicker’s start button gives full screen, and neither reloads nor opens anything', async ({
  page,
}) => {
  const deck = await openDeck(page, 'tools');
  await deck.press('Escape', 'PageDown');
  await deck.isAt('tools/search');

  await deck.player.root.getByRole('textbox').first().click();
  await deck.press('Shift+F5');
  await expect(page.locator(':fullscreen')).toHaveCount(1);
  const reloads = await page.evaluate(() =>
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'F5', bubbles: true, cancelable: true })),
  );
  expect(reloads).toBe(false);

  // A key that is held down switches once.
  await page.keyboard.down('b');
  await page.keyboard.down('b');
  await expect(page.getByRole('button', { name: /screen is blank/ })).toBeVisible();
  await expect(page.locator(':fullscreen')).toHaveCount(1);
});

test('Right leaves a field that has just been sent, and only then', async ({ page }) => {
  const deck = await openDeck(page, 'tools');
  const field = deck.player.root.getByRole('textbox').first();
  await field.click();
  await deck.press('ArrowRight', 'Enter');
  await expect(field).toBeFocused();
  await expect(deck.player.caption).toContainText('matches');
  await deck.press('ArrowRight');
  await deck.isAt('tool-errors/no-file');
});
