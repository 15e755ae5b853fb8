import { everyday, expect, expectAccessible, openDemo, PlayerOnPage, test, visit } from './fixtures';

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

test('in the lesson, a wrong fix fails and the right one reveals the cause', everyday(), async ({ page }) => {
  await visit(page, '/learn/troubleshooting/');
  const player = new PlayerOnPage(page.locator('[data-story=stdout-log]'));
  const verdict = player.root.locator('[data-fixes]').getByRole('status');
  const fixedSide = player.root.getByRole('group', { name: 'In Fixed' });
  await expect(verdict).toBeEmpty();
  await expect(fixedSide).toHaveCount(0);

  await player.button('Start the log line with [info]').press('Enter');
  await expect(verdict).toContainText('Still broken.');
  await expect(verdict).not.toContainText('The cause');
  await expect(player.caption).toContainText('“[info] Server ready” is not valid JSON');

  await player.button('Log with console.error').click();
  await expect(verdict).toContainText('Fixed.');
  await expect(verdict).toContainText('The cause');
  await expect(player.wireNames.filter({ hasText: 'stderr' })).toHaveCount(1);
  await expectAccessible(page);

  await player.button('Compare broken and fixed').click();
  await expect(fixedSide).toBeVisible();
});

test('the lab shows the cause on request, and hides the next symptom’s', async ({ page }) => {
  const player = await openDemo(page, 'fault-lab', { frozen: false, hash: '#story=cors' });
  const verdict = player.root.locator('[data-fixes]').getByRole('status');
  await expect(player.root).toHaveAttribute('data-story', 'cors');
  await player.button('Show the cause').click();
  await expect(verdict).toContainText('A browser hides');
  await expect(player.root.getByRole('group', { name: 'In Fixed' })).toBeVisible();

  await page.getByRole('combobox', { name: 'Story' }).selectOption('exits');
  await expect(player.button('Restart the server')).toBeVisible();
  await expect(verdict).toBeEmpty();
});
