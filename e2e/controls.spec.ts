import { loadDemo } from '../demos/registry';
import { decodeShared } from '../lib/sim/share';
import { DEMOS, expect, expectAccessible, openDemo, test } from './fixtures';

for (const { id } of DEMOS) {
  test.describe(id, () => {
    test('each story steps through its captions, forwards and back', async ({ page }) => {
      const player = await openDemo(page, id);
      for (const [story, { steps }] of Object.entries((await loadDemo(id)).stories)) {
        const picker = page.getByRole('combobox', { name: 'Story' });
        if ((await picker.inputValue()) !== story) await picker.selectOption(story);
        await expect(player.root).toHaveAttribute('data-story', story);
        await player.time.press('Home');
        const startsOnStep = (await player.caption.innerText()).startsWith('Step 1 ');
        for (let step = startsOnStep ? 2 : 1; step <= steps.length; step++) {
          await player.button('Step forward').click();
          await expect(player.caption).toContainText(`Step ${step} of ${steps.length}`);
        }
        await player.button('Step back').click();
        await expect(player.caption).not.toContainText(`Step ${steps.length} of`);
      }
    });

    test('each action forks the run', async ({ page }) => {
      const player = await openDemo(page, id);
      let waiting = Object.values((await loadDemo(id)).actions);
      // Some are enabled only by another, so go round until all have had their turn.
      for (let round = 0; round < 4 && waiting.length > 0; round++) {
        for (const action of [...waiting]) {
          const control = player.root.getByRole(action.toggle ? 'switch' : 'button', {
            name: action.label,
            exact: true,
          });
          if (await control.isDisabled()) continue;
          await control.click();
          await expect(player.caption).toContainText(`You chose “${action.label}”`);
          await player.button('Pause').click();
          waiting = waiting.filter((other) => other !== action);
        }
        await player.time.press('End');
        if (round === 1) await player.button('Reset').click();
      }
      expect(waiting).toEqual([]);
      await expect(player.root.getByRole('alert')).toHaveCount(0);
    });

    test('each knob takes each end of its range into the run', async ({ page }) => {
      const player = await openDemo(page, id);
      const demo = await loadDemo(id);
      await player.shareLink();
      const knobsInRun = async () =>
        (
          await decodeShared(
            (await player.root.getByRole('textbox', { name: 'Share link' }).inputValue()).split('#run=')[1],
            demo,
          )
        ).run.knobs;
      for (const [name, knob] of Object.entries(demo.knobs)) {
        for (const value of 'options' in knob ? Object.keys(knob.options) : [knob.max, knob.min]) {
          if ('options' in knob)
            await player.root
              .getByRole('radiogroup', { name: knob.label, exact: true })
              .getByRole('radio', { name: knob.options[value], exact: true })
              .check();
          else await player.root.getByRole('slider', { name: knob.label, exact: true }).fill(String(value));
          await expect.poll(knobsInRun).toMatchObject({ [name]: value });
        }
      }
    });

    test('it plays, pauses, changes speed and resets', async ({ page }) => {
      const player = await openDemo(page, id, { frozen: false });
      const still = await player.caption.innerText();
      await player.time.press('Home');
      await player.root.getByRole('radio', { name: '¼×' }).check();
      await player.button('Play').click();
      await expect(player.time).not.toHaveValue('0');
      await player.button('Pause').click();
      await player.root.getByRole('radio', { name: '4×' }).check();
      await player.button('Play').click();
      await expect(player.time).toHaveValue((await player.time.getAttribute('max')) ?? '');
      await expect(player.button('Play')).toBeVisible();
      await player.button('Reset').click();
      await expect(player.caption).toHaveText(still);
    });

    test.describe('on a phone', () => {
      test.use({ viewport: { width: 360, height: 740 } });
      test('its panes open, and stay accessible', async ({ page }) => {
        const player = await openDemo(page, id, { frozen: false });
        if (await player.button('Inspect').isVisible()) await player.button('Inspect').click();
        await player.button('Previous message').click();
        await player.button('Next message').click();
        await expect(player.inspector.locator('[data-explanation] a')).toHaveAttribute('href', /^https:/);
        await player.inspector.getByRole('radio', { name: 'Raw' }).check();
        await expect(player.button('Copy as curl')).toBeVisible();
        await expectAccessible(page);
        await player.inspector.getByRole('radio', { name: 'Edit and resend' }).check();
        await expect(player.inspector.getByRole('textbox')).toHaveValue(/^(GET|POST) \/api\//);
        await expectAccessible(page);
        await player.button('Resend').click();
        await expect(player.button('Pause')).toBeVisible();
        await player.time.press('End');
        await player.button('Transcript').click();
        await expect(player.root.getByRole('list', { name: 'Transcript' })).toContainText(' to ');
        await expectAccessible(page);
      });
    });
  });
}
