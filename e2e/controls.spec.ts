import { loadDemo } from '../demos/registry';
import { planRun } from '../lib/sim/run';
import { stepsFor } from '../lib/sim/steps';
import { decodeShared } from '../lib/sim/share';
import { isScreen } from '../lib/sim/views';
import { EVERYDAY, storiesCoveringViews } from '../test/everyday';
import { DEMOS, everyday, expect, expectAccessible, inEmbed, openDemo, openStory, test } from './fixtures';

/** The run as its share link has it, once the Share panel is open. */
async function sharedRun(player, demo) {
  const link = await player.root.getByRole('textbox', { name: 'Share link' }).inputValue();
  return (await decodeShared(link.split('#run=')[1], demo)).run;
}

/** On a demo's page, a story with a puzzle shows its steps and its twin only when asked. */
async function showTheCause(player) {
  if ((await player.button('Show the cause').count()) === 0) return;
  await player.button('Show the cause').click();
  await expect(player.root.locator('[data-fixes]')).toContainText('The cause:');
}

async function stepThrough(page, demo, story: string) {
  const steps = stepsFor(demo.stories[story].steps, planRun(demo, { story }).revision);
  const player = await openStory(page, demo.id, story);
  await expect(player.root).toHaveAttribute('data-story', story);
  await showTheCause(player);
  await player.goTo('Home');
  const startsOnStep = (await player.caption.innerText()).startsWith('Step 1 ');
  for (let step = startsOnStep ? 2 : 1; step <= steps.length; step++) {
    await player.button('Next').click();
    await expect(player.caption).toContainText(`Step ${step} of ${steps.length}`);
  }
  await player.button('Back').click();
  await expect(player.caption).not.toContainText(`Step ${steps.length} of`);
  return player;
}

for (const { demo, id, views } of EVERYDAY.stories) {
  test(`${demo}/${id} draws its views: ${views.join(', ')}`, everyday(), async ({ page }) => {
    const player = await stepThrough(page, await loadDemo(demo), id);
    await player.goTo('End');
    await expect(player.root.locator('[data-part=main]')).toHaveText(/\w/);
    const strips = views.filter((view) => view === 'meters' || view === 'progress');
    await expect(player.root.locator('[data-part=strip]')).toHaveText(strips.map(() => /\w/));

    const screens = views.filter((type) => isScreen({ type })).slice(0, views.length - strips.length - 1);
    await expect(player.root.locator('[data-part=screen]')).toHaveText(screens.map(() => /\w/));

    // The other views share the side pane, which has tabs if there are two or more.
    const sideCount = views.length - strips.length - screens.length - 1;
    const tabs = player.root.getByRole('radiogroup', { name: 'Side pane' }).getByRole('radio');
    await expect(tabs).toHaveCount(sideCount > 1 ? sideCount : 0);
    for (let index = 0; index < sideCount; index++) {
      if (sideCount > 1) await tabs.nth(index).check();
      await expect(player.root.locator('[data-part=side] > * > :last-child')).toHaveText(/\w/);
    }
  });
}

for (const { id } of DEMOS) {
  const everydayIn = (ids: string[]) => everyday(ids.includes(id));
  /** For a control that is the same in every demo. The embed tries it only on the demos that `npm test` uses. */
  const sampledIn = (ids: string[]) => (ids.includes(id) ? everyday() : { tag: '@not-in-embed' });

  test.describe(id, () => {
    test('each story steps through its captions, forwards and back', async ({ page }) => {
      const demo = await loadDemo(id);
      // The embed loads a page for each story, so it takes only enough of them to draw each of the demo's views.
      const stories = inEmbed() ? storiesCoveringViews(id) : Object.keys(demo.stories);
      for (const story of stories) await stepThrough(page, demo, story);
    });

    test('each action forks the run', everydayIn(EVERYDAY.actions), async ({ page }) => {
      const player = await openDemo(page, id);
      let waiting = Object.values((await loadDemo(id)).actions).filter(({ dialog }) => !dialog);
      expect(waiting).not.toEqual([]);
      // Some are enabled only by another, so go round until all have had their turn.
      for (let round = 0; round < 4 && waiting.length > 0; round++) {
        for (const action of [...waiting]) {
          const control = player.root
            .locator('[data-toolbar]')
            .getByRole(action.toggle ? 'switch' : 'button', {
              name: action.label,
              exact: true,
            });
          if (await control.isDisabled()) continue;
          await control.click();
          await expect(player.caption).toContainText(`You chose “${action.label}”`);
          await player.button('Pause').click();
          waiting = waiting.filter((other) => other !== action);
        }
        await player.goTo('End');
        if (round === 1) await player.button('Reset').click();
      }
      expect(waiting).toEqual([]);
      await expect(player.root.getByRole('alert')).toHaveCount(0);
    });

    test(
      'each knob takes each end of its range into the run',
      sampledIn(EVERYDAY.knobs),
      async ({ page }) => {
        const player = await openDemo(page, id);
        const demo = await loadDemo(id);
        await player.shareLink();
        const knobsInRun = async () => (await sharedRun(player, demo)).knobs;
        const { twin = {} } = Object.values(demo.stories)[0];
        const knobs = Object.entries(demo.knobs).filter(([name]) => !(name in twin));
        test.skip(knobs.length === 0, 'it has no knob that the reader can move');
        for (const [name, knob] of knobs) {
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
      },
    );

    test(
      'it runs in each revision, alone and side by side',
      sampledIn(EVERYDAY.comparisons),
      async ({ page }) => {
        const demo = await loadDemo(id);
        const { revisions = demo.revisions, twin } = Object.values(demo.stories)[0];
        test.skip(revisions.length < 2, 'it has no choice of revision');
        const player = await openDemo(page, id, { frozen: false });
        await player.shareLink();
        for (const revision of revisions) {
          await player.root.getByRole('radio', { name: revision }).check();
          await expect.poll(async () => (await sharedRun(player, demo)).revision).toBe(revision);
        }
        await showTheCause(player);
        // A story with a twin is side by side already.
        if (!twin) {
          await player.root.getByLabel('Side by side with').selectOption(revisions[0]);
          await expect(player.root.getByRole('group', { name: `In ${revisions[0]}` })).toBeVisible();
        }
        await player.goTo('End');
        await expect(player.root.locator('[data-badge]')).not.toHaveCount(0);
        await expectAccessible(page);
      },
    );

    test('it plays, pauses, changes speed and resets', sampledIn(EVERYDAY.smallest), async ({ page }) => {
      const player = await openDemo(page, id, { frozen: false });
      const still = await player.caption.innerText();
      await player.goTo('Home');
      await player.root.getByRole('radio', { name: '¼×' }).check();
      await player.button('Play').click();
      await expect(player.time).not.toHaveValue('0');
      await player.button('Pause').click();
      await player.goTo('End');
      await player.button('Back').click();
      await player.root.getByRole('radio', { name: '4×' }).check();
      await player.button('Play').click();
      await expect(player.time).toHaveValue((await player.time.getAttribute('max')) ?? '');
      await expect(player.button('Play')).toBeVisible();
      await player.button('Reset').click();
      await expect(player.caption).toHaveText(still);
    });

    test.describe('on a phone', () => {
      test.use({ viewport: { width: 360, height: 740 } });
      test('its panes open, and stay accessible', sampledIn(EVERYDAY.smallest), async ({ page }) => {
        const player = await openDemo(page, id, { frozen: false });
        if (await player.button('See the message').isVisible())
          await player.button('See the message').click();
        for (const tab of await player.root
          .getByRole('radiogroup', { name: 'Side pane' })
          .getByRole('radio')
          .all()) {
          await tab.check();
          await expectAccessible(page);
        }
        const tab = player.root.getByRole('radio', { name: 'Inspector' });
        if (await tab.isVisible()) await tab.check();
        await player.goTo('End');
        // A story may end with its first message in focus.
        if (await player.button('Previous message').isEnabled())
          await player.button('Previous message').click();
        await player.button('Next message').click();
        await expect(player.inspector.locator('[data-explanation]')).not.toBeEmpty();
        await player.inspector.getByRole('radio', { name: 'Raw' }).check();
        await expect(player.inspector).toContainText('sent at');
        await expectAccessible(page);
        await player.inspector.getByRole('radio', { name: 'Edit and resend' }).check();
        // The editor is fetched on demand, and until it is here no message has a Resend button.
        await expect(
          player.button('Resend').or(player.inspector.getByText('Select a request first')),
        ).toBeVisible();
        // Calls within a program cannot be resent, so go back to something that crossed a wire.
        await expect(async () => {
          if (!(await player.button('Resend').isVisible()))
            await player.button('Previous message').dispatchEvent('click');
          expect(await player.button('Resend').isVisible()).toBe(true);
        }).toPass({ intervals: [20] });
        await expect(player.inspector.getByRole('textbox')).toHaveValue(/^((GET|POST|DELETE) \/|\{)/);
        await expectAccessible(page);
        await player.button('Resend').click();
        await expect(player.button('Pause')).toBeVisible();
        await player.goTo('End');
        await player.openDrawer('Transcript');
        await expect(player.root.getByRole('list', { name: 'Transcript' })).toContainText(' to ');
        await expectAccessible(page);
      });
    });
  });
}
