import { expect, expectAccessible, PlayerOnPage, test, visit } from './fixtures';

test.use({ reducedMotion: 'reduce' });

test('a key typed on the server’s page misses the host, and a key typed in a form does not', async ({
  page,
}) => {
  await visit(page, '/learn/primitives/');
  const figure = new PlayerOnPage(page.locator('[data-demo=url-elicitation]').nth(1));
  const expectSeenBy = (key: string, seen: boolean[]) =>
    expect(figure.root.getByRole('row').filter({ hasText: key }).getByRole('cell')).toHaveText(
      seen.map((saw) => (saw ? 'Saw it' : 'Has not seen it')),
    );

  await figure.root.getByRole('textbox', { name: 'API key' }).fill('typed-on-the-page');
  await figure.button('Save').click();
  await figure.button('Continue').click();
  await expect(figure.root.getByRole('group', { name: 'Chat app' })).toContainText('out for delivery');
  // The columns are the model, the host, the server and the browser.
  await expectSeenBy('typed-on-the-page', [false, false, true, true]);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Ask for the key in a form' }).click();
  await expectSeenBy('made-up-key', [false, true, true, false]);
});
