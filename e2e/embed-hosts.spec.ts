import { DEMOS, denyStorage, everyday, expect, freeze, visit } from './fixtures';
import { playerIn, start, strictPolicy, tag, test } from './hosts';
import { loadDemo } from '../demos/registry';

const PLAYGROUND = tag('demo="jsonrpc-playground"');

/** Only the engine, with MSW behind it, can answer this. */
async function expectEngine(player) {
  await start(player);
  await player.send('{"jsonrpc":"2.0","id":"mine","method":"sum","params":[40,2]}');
  await expect(player.inspector).toContainText('"result": 42');
}

const sandboxed = (url: string) =>
  `<iframe sandbox="allow-scripts" width="1000" height="880" src="${url}"></iframe>`;

test.beforeEach(({ page }) => freeze(page));

test(
  'from a sub-folder on another origin, under strict policies on both',
  everyday(),
  async ({ page, host, site }) => {
    await host.open(PLAYGROUND, { 'Content-Security-Policy': strictPolicy(new URL(site).origin) });
    await expectEngine(playerIn(page));
  },
);

test('a share link works from that sub-folder', async ({ page, host }) => {
  await host.open(PLAYGROUND);
  const player = playerIn(page);
  await expectEngine(player);
  await page.goto(await player.shareLink());
  await expect(page.locator('[data-message] [data-label=wire]').last()).toHaveText('result #"mine"');
});

test('exported with --base, an embed leads to its lesson, which works there', async ({ page, based }) => {
  await page.goto(`${based}/embed/?demo=jsonrpc-playground&step=0`);
  const lesson = await page
    .locator('#live')
    .getByRole('link', { name: 'Wirewalk' })
    .evaluate(({ href }) => href);
  await visit(page, lesson);
  await page.getByRole('link', { name: 'Demos', exact: true }).click();
  await expect(page).toHaveURL(`${based}/demos/`);
});

test('with storage and service workers denied', async ({ page, host }) => {
  await denyStorage(page, { all: true });
  await host.open(PLAYGROUND);
  await expectEngine(playerIn(page));
});

test.describe('in a sandbox that allows only scripts', () => {
  test('the element works', async ({ page, host }) => {
    host.putPage('/inner', PLAYGROUND);
    await host.open(sandboxed('/inner'));
    await expectEngine(playerIn(page.frameLocator('iframe')));
  });

  test('a plain frame works from the wirewalk command', async ({ page, host, baseURL }) => {
    await host.open(sandboxed(`${baseURL}/embed/?demo=jsonrpc-playground`));
    await expectEngine(playerIn(page));
  });

  test('every demo runs its engine', async ({ page, host, site }) => {
    // This site's policy refuses an MCP App, with an error in the console. `apps.spec.ts` tests that demo here.
    for (const { id } of DEMOS.filter((demo) => demo.id !== 'mcp-apps')) {
      await host.open(sandboxed(`${site}/embed/?demo=${id}&controls=all`));
      const player = playerIn(page);
      await player.goTo('End');
      const { steps } = Object.values((await loadDemo(id)).stories)[0];
      await expect(player.caption).toContainText(/^Step (\d+) of \1\b/);
      expect(Number(/\d+/.exec(await player.caption.innerText()))).toBeLessThanOrEqual(steps.length);
    }
  });

  test('a form can be sent, and a run can be exported by hand', async ({ page, host, site }) => {
    await host.open(sandboxed(`${site}/embed/?demo=mcp-primitives&story=elicitation&controls=all`));
    const player = playerIn(page);
    const field = player.root.locator('[data-dialog]').getByRole('textbox');
    await field.fill('from a sandbox');
    await field.press('Enter');
    await player.finish();
    await player.shareLink();
    await player.root.getByRole('radio', { name: 'Trace' }).check();
    await player.frame
      .locator('html')
      .evaluate(() => (navigator.clipboard.writeText = () => Promise.reject()));
    await player.button('Copy as text').click();
    await expect(player.root.getByRole('textbox', { name: 'Text to copy' })).toHaveValue(/from a sandbox/);
  });

  test.describe(() => {
    test.use({ provoked: /CORS|Failed to load resource/ });
    test('Postgres says why it is missing', async ({ page, host, site }) => {
      await host.open(sandboxed(`${site}/embed/?demo=hexagonal&controls=all`));
      const player = playerIn(page);
      await player.root.getByRole('radio', { name: 'Postgres' }).click();
      await expect(player.root.getByRole('alert')).toContainText('sandbox');
      await player.act('List');
    });
  });
});

test('outside a sandbox Postgres runs from the sub-folder', async ({ page, host }) => {
  await host.open(tag('demo="hexagonal" story="injection"'));
  const player = playerIn(page);
  await start(player);
  await player.goTo('End');
  await player.act('List');
  await expect(player.root).toContainText(/ORDER BY name\s*-- gave 1 row/);
});

test('twenty on a page keep to themselves', async ({ page, host, site }) => {
  const ids = Array.from({ length: 20 }, (_, index) => DEMOS[index % 5].id);
  await host.open(`<script src="${site}/embed.js"></script>${ids.map((id) => tag(`demo="${id}"`)).join('')}`);
  const numbers = await page.evaluate(() =>
    Promise.all(
      [...document.querySelectorAll('wirewalk-demo')].map(async (demo, index) => {
        let number = 0;
        demo.addEventListener('step', ({ detail }) => (number = detail.number));
        while (await demo.previous());
        while (number <= index % 3) await demo.next();
        return number;
      }),
    ),
  );
  expect(numbers).toEqual(ids.map((_, index) => 1 + (index % 3)));
  for (const [index, number] of numbers.entries())
    await expect(playerIn(page, index).caption).toContainText(`Step ${number} of`);
});

test('styles leak neither way', async ({ page, host }) => {
  const hostStyle = () =>
    page.locator('#own').evaluate((own) => JSON.stringify({ ...getComputedStyle(own) }));
  const own =
    '<style>*{letter-spacing:9px!important}iframe,p{display:none!important}</style><button id="own" class="btn">x</button>';
  host.put('/bare', `<!doctype html>${own}`, { 'Content-Type': 'text/html' });
  await page.goto(`${host.origin}/bare`);
  const alone = await hostStyle();
  await host.open(own + PLAYGROUND);
  const player = playerIn(page);
  await start(player);
  await expect(player.caption).toBeVisible();
  await expect(player.caption).toHaveCSS('letter-spacing', 'normal');
  expect(await hostStyle()).toBe(alone);
});

test.describe('in a reveal.js deck', () => {
  for (const [form, markup] of Object.entries({
    element: () => PLAYGROUND,
    'plain frame': (site) =>
      `<iframe width="940" height="690" src="${site}/embed/?demo=jsonrpc-playground"></iframe>`,
  })) {
    test(`a clicker drives the deck after a click in the ${form}`, async ({ page, host, site }) => {
      await host.open(`<link rel="stylesheet" href="/reveal.css">
        <div class="reveal"><div class="slides"><section>Before</section><section>${markup(site)}</section><section>After</section></div></div>
        <script src="/reveal.js"></script><script>Reveal.initialize({ transition: 'none', minScale: 1, maxScale: 1 })</script>`);
      const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
      const player = playerIn(page);
      await page.locator('.reveal.ready').waitFor();
      await page.keyboard.press('PageDown');
      await start(player);
      const editor = player.root.getByRole('textbox');

      for (const [control, key, lands] of [
        [player.button('Next'), 'ArrowRight', 2],
        [player.time, 'PageDown', 2],
        [editor, 'PageUp', 0],
      ]) {
        await control.click();
        const time = await player.time.inputValue();
        await page.keyboard.press(key);
        await expect.poll(slide).toBe(lands);
        // The slide with the demo is hidden now, and the next press must still arrive.
        await page.keyboard.press(lands === 2 ? 'PageUp' : 'PageDown');
        await expect.poll(slide).toBe(1);
        await expect(player.time).toHaveValue(time);
      }

      await editor.fill('');
      await editor.pressSequentially('b n');
      await editor.press('ArrowLeft');
      await expect(editor).toHaveValue('b n');
      await editor.press('PageDown');
      await expect.poll(slide).toBe(2);
      expect(await page.evaluate(() => window.Reveal.isPaused())).toBe(false);
    });
  }
});
