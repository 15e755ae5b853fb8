import { expect, test, visit } from './fixtures';
import { openLab } from './lab-page';

test.use({ reducedMotion: 'reduce' });

test('the tasks lab is solved in the sandbox, on the SDK’s own extension', async ({ page }) => {
  const lab = await openLab(page, 'tasks');
  await lab.button('Solution').click();
  await lab.button('Run').click();
  await expect(lab.status).toHaveText('Solved');
});

test('search finds the tasks lesson, and a task’s methods and fields', async ({ page }) => {
  await visit(page, '/reference/');
  await page.getByRole('button', { name: 'Search', exact: true }).click();
  const dialog = page.getByRole('dialog', { name: 'Search' });
  for (const [query, found] of [
    ['tasks', 'When a tool takes minutes'],
    ['tasks/update', 'Reference · Method'],
    ['pollIntervalMs', 'Reference · Task field'],
  ] as const) {
    await dialog.getByRole('combobox').fill(query);
    await expect(dialog.getByRole('option').filter({ hasText: found }).first()).toBeVisible();
  }
});
