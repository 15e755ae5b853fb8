import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { test as base, expect, type FrameLocator, type Locator, type Page } from '@playwright/test';
import { untilHydrated } from '../test/hydrated';

export { expect };

export const DEMOS: { id: string; title: string }[] = JSON.parse(readFileSync('out/demos.json', 'utf8'));
/** The challenges have no figures, check or recap, and have tests of their own. */
export const LESSONS = readdirSync('out/learn').filter((slug) => slug !== 'challenges');

/** Every page that the build wrote. */
export const PATHS = readdirSync('out', { recursive: true, encoding: 'utf8' })
  .map((file) => `/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('/index.html') && !/^\/(404|_not-found|embed)\//.test(file))
  .map((file) => file.replace(/index\.html$/, ''));
/** Both widths and both themes, in two runs. */
export const LOOKS = [
  [1440, 'light'],
  [360, 'dark'],
] as const;

/** Details that put a test in `npm test`. A test without them runs only in `npm run test:full`. */
export const everyday = (included = true) => ({ tag: included ? ['@everyday'] : [] });

/** Where else a test may send the browser: servers and files that it has set up. */
export const ownPlaces: string[] = [];

/** Every test fails on an uncaught error, a console error or a request to another host. */
export const test = base.extend<{ provoked: RegExp | undefined; problems: string[] }>({
  /** The console error that a test causes on purpose. */
  provoked: [undefined, { option: true }],
  problems: [
    async ({ context, baseURL, provoked }, use) => {
      const problems: string[] = [];
      context.on('weberror', (error) => problems.push(`uncaught: ${error.error().message}`));
      context.on('console', (message) => {
        if (message.type() === 'error' && !provoked?.test(message.text()))
          problems.push(`console: ${message.text()}`);
      });
      context.on('request', (request) => {
        // A lab's worker starts from a blob, which is in the browser's memory.
        if (![`${baseURL}/`, 'blob:', ...ownPlaces].some((place) => request.url().startsWith(place)))
          problems.push(`outside request: ${request.url()}`);
      });
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

export async function visit(page: Page, path: string) {
  await page.goto(path);
  await untilHydrated(page);
}

export class PlayerOnPage {
  constructor(readonly root: Locator) {}

  button = (name: string) => this.root.getByRole('button', { name, exact: true });
  get time() {
    return this.root.getByRole('slider', { name: 'Time', exact: true });
  }
  get caption() {
    return this.root.locator('[data-caption]');
  }
  get messages() {
    return this.root.locator('[data-message]');
  }
  /** The wire name under each arrow, such as `result #2`. */
  get wireNames() {
    return this.messages.locator('[data-label=wire]');
  }
  get inspector() {
    return this.root.getByRole('group', { name: 'Wire inspector' });
  }

  /** Waits until the player has taken the place of its still. */
  async started() {
    await expect(this.root).toHaveAttribute('data-live');
  }

  /** A guided figure keeps the timeline, Reset and the drawers under More. */
  async openMore() {
    if ((await this.button('More').getAttribute('aria-expanded')) === 'false')
      await this.button('More').click();
  }

  async goTo(key: 'Home' | 'End') {
    await this.openMore();
    await this.time.press(key);
  }

  /** Waits for the run that an act began, and stops it at the end of what is recorded. */
  async finish() {
    await expect(this.button('Pause')).toBeVisible();
    await this.goTo('End');
    await expect(this.button('Play')).toBeVisible();
  }

  async act(name: string) {
    await this.button(name).click();
    await this.finish();
  }

  async send(text: string) {
    await this.root.getByRole('textbox', { name: 'JSON-RPC message' }).fill(text);
    await this.act('Send');
  }

  async openDrawer(name: string) {
    await this.openMore();
    await this.button(name).click();
  }

  async shareLink() {
    await this.openDrawer('Share');
    const link = this.root.getByRole('textbox', { name: 'Share link' });
    await expect(link).toHaveValue(/#run=/);
    // While the drawer unfolds, a control can move between a press and its release.
    await this.root.evaluate((root) =>
      Promise.allSettled(root.getAnimations({ subtree: true }).map(({ finished }) => finished)),
    );
    return link.inputValue();
  }
}

/** The one player in a page, a frame or a part of either. */
export function playerOn(within: Page | Locator | FrameLocator) {
  return new PlayerOnPage(within.getByRole('region', { name: /^Demo: / }));
}

/** Saves an export from the bar that is open, and gives its path. */
export async function download(within: Page | Locator, format: string) {
  const page = 'page' in within ? within.page() : within;
  await within.getByRole('radio', { name: format, exact: true }).check();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    within.getByRole('button', { name: 'Download', exact: true }).click(),
  ]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export async function openFromDisk(page: Page, path: string) {
  const url = pathToFileURL(path).href;
  ownPlaces.push(url);
  await page.goto(url);
  return playerOn(page);
}

/** Skips the test where there is no bash or curl, as on Windows. Otherwise it gives a way to run a command. */
export function shellOrSkip(env = {}) {
  const run = (command: string) =>
    spawnSync('bash', ['-c', command], { encoding: 'utf8', env: { ...process.env, no_proxy: '*', ...env } });
  test.skip(run('curl --version').status !== 0, 'needs bash and curl');
  return (command: string) => run(command).stdout;
}

/** With `all`, cookies and service workers are denied too. */
export function denyStorage(page: Page, { all = false } = {}) {
  return page.addInitScript((all) => {
    const deny = (owner, name) =>
      Object.defineProperty(owner, name, {
        configurable: true,
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    deny(window, 'localStorage');
    if (!all) return;
    for (const name of ['sessionStorage', 'indexedDB', 'caches']) deny(window, name);
    deny(navigator, 'serviceWorker');
    deny(document, 'cookie');
  }, all);
}

/** Frames never come, so playback stands still until a test moves the cursor, and no test races the clock. */
export function freeze(page: Page) {
  return page.addInitScript(() => (window.requestAnimationFrame = () => 0));
}

export const inEmbed = () => test.info().project.name === 'embed';

function playerOf(page: Page, id: string) {
  const name = `Demo: ${DEMOS.find((demo) => demo.id === id)?.title}`;
  return new PlayerOnPage(page.getByRole('region', { name, exact: true }));
}

/** A demo with all its controls: on its page, or in the embed's frame. */
export async function openDemo(page: Page, id: string, { frozen = true, hash = '', query = '' } = {}) {
  if (frozen) await freeze(page);
  if (inEmbed()) {
    await page.goto(`/embed/?demo=${id}&controls=all${query}${hash}`);
    await expect(page.locator('#still')).toHaveCount(0);
  } else await visit(page, `/demos/${id}/${hash}`);
  return playerOf(page, id);
}

export async function openStory(page: Page, id: string, story: string) {
  if (inEmbed()) return openDemo(page, id, { query: `&story=${story}` });
  if (!new URL(page.url()).pathname.endsWith(`/${id}/`)) await openDemo(page, id);
  const picker = page.getByRole('combobox', { name: 'Story' });
  if ((await picker.inputValue()) !== story) await picker.selectOption(story);
  return playerOf(page, id);
}

export async function expectAccessible(page: Page) {
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  const violations = await page.evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    return (await window.axe.run()).violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
    );
  });
  expect(violations).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    'sideways scrolling',
  ).toBeLessThanOrEqual(0);
}
