import { openDeck } from './deck';
import { everyday, expect, type PlayerOnPage } from './fixtures';
import { playerIn, tag, test } from './hosts';
import { measureLabels } from './labels';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** Measures each sequence diagram in the player as it stands. */
async function expectLegible({ root }: PlayerOnPage, leastPx: number) {
  const diagrams = root.locator('[data-sequence]');
  await expect(diagrams.first()).toBeVisible();
  for (const diagram of await diagrams.all()) {
    await expect.poll(async () => (await diagram.evaluate(measureLabels)).faults).toEqual([]);
    const { count, smallestPx } = await diagram.evaluate(measureLabels);
    expect(count).toBeGreaterThanOrEqual(2);
    expect(smallestPx).toBeGreaterThanOrEqual(leastPx);
  }
}

for (const demo of ['m-times-n', 'hexagonal', 'oauth'])
  for (const width of [840, 360])
    test(
      `no label of ${demo} is cut or overlaps another at ${width} px, and the diagram keeps its height`,
      everyday(demo === 'm-times-n'),
      async ({ page, host }) => {
        await page.setViewportSize({ width, height: 900 });
        await host.open(
          `<body style="margin:0 ${width === 840 ? 16 : 0}px">${tag(`demo="${demo}" view="sequence" step="0"`)}`,
        );
        const player = playerIn(page);
        const [diagram, next] = [player.root.locator('[data-sequence]'), player.button('Next')];
        await expectLegible(player, 10);
        const { height } = await diagram.boundingBox();

        while (await next.isEnabled()) {
          const before = await player.caption.textContent();
          await next.click();
          await expect(player.caption).not.toHaveText(before);
          await expectLegible(player, 10);
          expect((await diagram.boundingBox()).height).toBe(height);
        }
        if (width === 840)
          expect(await diagram.locator('> *').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
      },
    );

for (const slide of ['cut', 'oauth'])
  test(`the labels of the slide ${slide} are whole, apart and at least 18 px`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    const deck = await openDeck(page, slide);
    await expectLegible(deck.player, 18);
    for (let step = 1; step < 5; step++) {
      const before = await deck.player.caption.textContent();
      await deck.press('ArrowRight');
      await expect(deck.player.caption).not.toHaveText(before);
      await expectLegible(deck.player, 18);
    }
  });
