import { readdirSync } from 'node:fs';
import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import type { Playback } from '@/components/player/playback/playback';
import { loadDemos } from '@/demos/registry';
import type { Action, Demo, Knob, KnobValue } from '@/lib/sim/demo';
import { planRun } from '@/lib/sim/run';
import { PHONE, swipeTo } from '@/test/touch';
import { ACTION, openMs, storyMs } from './pages';
import { actMs, PHONE_SLOWDOWN, slowed, slowedPage } from './slowed-page';
import type { Sweeps } from './sweep';

/** How long a reader takes to move the mouse or a finger to a button, and to press it. */
const AIM_MS = 400;
/** In this many of the slowest stories, every action and knob is tried. In the rest, only the first of each. */
const THOROUGH_STORIES = 8;

type Change = { action: string; value?: string } | { knob: string; value: KnobValue };

const LESSON_ACTION = `[data-demo]:not([data-demo=""], .folded *) ${ACTION}`;

interface Reader {
  how: string;
  device?: BrowserContextOptions;
  /** Goes to the lesson's first action, takes it, and gives the time that it took. */
  act(page: Page): Promise<number>;
}

async function jumpToAction(page: Page): Promise<void> {
  await page.locator(LESSON_ACTION).first().scrollIntoViewIfNeeded();
  await page.waitForLoadState('networkidle');
}

const READERS: Reader[] = [
  {
    how: 'with nothing preloaded',
    async act(page) {
      await jumpToAction(page);
      return actMs(page, LESSON_ACTION);
    },
  },
  {
    how: 'after a hover',
    async act(page) {
      await jumpToAction(page);
      await page.locator(LESSON_ACTION).first().hover();
      await page.waitForTimeout(AIM_MS);
      return actMs(page, LESSON_ACTION);
    },
  },
  {
    how: 'by touch',
    device: PHONE,
    async act(page) {
      const { x, y } = await swipeTo(page.locator(LESSON_ACTION).first());
      await page.waitForTimeout(AIM_MS);
      return actMs(page, LESSON_ACTION, () => page.touchscreen.tap(x, y));
    },
  },
];

/** The first action in each lesson, as each kind of reader takes it. */
export async function sweepFirstActs(sweeps: Sweeps, browser: Browser, origin: string): Promise<void> {
  for (const slug of readdirSync('out/learn'))
    for (const { how, device, act } of READERS) {
      const page = await slowedPage(browser, PHONE_SLOWDOWN, device);
      await openMs(page, `${origin}/learn/${slug}/`);
      if ((await page.locator(LESSON_ACTION).count()) > 0)
        sweeps.add(slowed(`Lesson: first act, ${how}`, PHONE_SLOWDOWN), slug, await act(page));
      await page.close();
    }
}

function usualValue({ toggle, field, editor }: Action): string | undefined {
  return toggle ? 'on' : (field?.initial ?? Object.values(editor?.examples ?? {})[0]);
}

/** The next option, or one step along the slider. */
function nextValue(knob: Knob, value: KnobValue | undefined): KnobValue {
  if ('options' in knob) return Object.keys(knob.options).find((option) => option !== value) ?? knob.initial;
  return Number(value) + (Number(value) + knob.step > knob.max ? -knob.step : knob.step);
}

function changesOf(demo: Demo, story: string, most: number): Change[] {
  const { knobs } = planRun(demo, { story });
  const actions = Object.entries(demo.actions).filter(([, { dialog }]) => !dialog);
  return [
    ...actions.slice(0, most).map(([id, action]) => ({ action: id, value: usualValue(action) })),
    ...Object.entries(demo.knobs)
      .slice(0, most)
      .map(([id, knob]) => ({ knob: id, value: nextValue(knob, knobs[id]) })),
  ];
}

/** Makes a change at the end of the story. Gives the times until the new run is first drawn, and until all of it is. */
function changeMs(page: Page, change: Change): Promise<{ shownMs: number; completeMs: number }> {
  return page.locator('[data-demo]').evaluate(async (player, wanted) => {
    // Nothing on the page says when a knob has taken effect, so this asks the playback, which React holds.
    type Fiber = { return: Fiber; memoizedProps: { playback?: Playback } | null };
    let fiber = Object.entries(player).find(([key]) => key.startsWith('__reactFiber'))?.[1] as Fiber;
    while (!fiber.memoizedProps?.playback) fiber = fiber.return;
    const { playback } = fiber.memoizedProps;
    const drawnMs = (): Promise<number> =>
      new Promise((drawn) => requestAnimationFrame(() => setTimeout(() => drawn(performance.now()))));

    await playback.reset();
    playback.seek(Infinity);
    const startMs = await drawnMs();
    let shown: Promise<number> | undefined;
    const stop = playback.subscribe(({ recording }) => void (recording && (shown ??= drawnMs())));
    await ('knob' in wanted
      ? playback.setKnobs({ [wanted.knob]: wanted.value })
      : playback.act(wanted.action, wanted.value));
    const completeMs = (await drawnMs()) - startMs;
    stop();
    if (!shown) throw new Error(playback.getState().notice);
    return { shownMs: (await shown) - startMs, completeMs };
  }, change);
}

/** Actions and knob changes at the end of each story, where the most has to be replayed. */
export async function sweepLastActs(sweeps: Sweeps, browser: Browser, origin: string): Promise<void> {
  const tried: { demo: Demo; story: string; slowestMs: number }[] = [];

  async function tryStories(demo: Demo, stories: string[], most: number): Promise<void> {
    const page = await slowedPage(browser, PHONE_SLOWDOWN);
    await openMs(page, `${origin}/demos/${demo.id}/`);
    for (const story of stories) {
      await storyMs(page, story);
      let slowestMs = 0;
      for (const change of changesOf(demo, story, most)) {
        // A change can start Postgres, which is not what is measured here.
        if (demo.prepare) await changeMs(page, change);
        const { shownMs, completeMs } = await changeMs(page, change);
        const add = (until: string, ms: number): void =>
          sweeps.add(
            slowed(`Story: slowest act or knob at its end, ${until}`, PHONE_SLOWDOWN),
            `${demo.id}/${story}`,
            ms,
          );
        add('until shown', shownMs);
        add('until complete', completeMs);
        slowestMs = Math.max(slowestMs, completeMs);
      }
      tried.push({ demo, story, slowestMs });
    }
    await page.close();
  }

  for (const demo of await loadDemos()) await tryStories(demo, Object.keys(demo.stories), 1);
  const slowest = tried.toSorted((a, b) => b.slowestMs - a.slowestMs).slice(0, THOROUGH_STORIES);
  for (const { demo, story } of slowest) await tryStories(demo, [story], Infinity);
}
