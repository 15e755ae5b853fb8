import { loadDemo } from '../demos/registry';
import { WRITERS } from '../lib/trace/export/formats';
import { toMermaid } from '../lib/trace/export/mermaid';
import { toSvg } from '../lib/trace/export/svg';
import { readHistory } from '../lib/trace/history';
import { EVERYDAY } from '../test/everyday';
import { DEMOS, everyday, expect, test } from './fixtures';
import { tracesOf } from './traces-page';
import { engineScript, runsOf } from './traces-runs';

const MERMAID = { path: 'node_modules/mermaid/dist/mermaid.min.js' };

for (const { id } of DEMOS) {
  test(
    `${id} gives one trace, 20 times in Chromium and the same in Node`,
    everyday(EVERYDAY.smallest.includes(id)),
    async ({ page }) => {
      await page.goto('/404.html');
      await page.addScriptTag({ content: engineScript() });
      const { crowded, stories } = await runsOf(id);
      const runs = [[{}, 20], [crowded, 5], ...stories.map((run) => [run, 1])];
      for (const [wanted, rounds] of runs) {
        expect(await page.evaluate((args) => window.engine.tracesOf(...args), [id, wanted, rounds])).toEqual(
          await tracesOf(id, wanted, 1),
        );
      }
    },
  );
}

test('Mermaid and an XML parser read our exports, odd characters included', async ({ page }) => {
  const method = `a;b#c %% <img src=x> "d" & \`e\` \n\u0001 end`;
  const [json] = await tracesOf(
    'jsonrpc-playground',
    { inputs: [{ at: 0, action: 'send', value: JSON.stringify({ jsonrpc: '2.0', id: 1, method }) }] },
    1,
  );
  const history = readHistory(JSON.parse(json));
  history.actors[0].name = 'end; <img> as #1';
  await page.goto('/404.html');
  await page.addScriptTag(MERMAID);
  const drawings = await page.evaluate(
    async ([source, svg]) => {
      const parse = (text: string, type: DOMParserSupportedType) =>
        new DOMParser().parseFromString(text, type);
      return [
        parse((await window.mermaid.render('drawing', source)).svg, 'text/html'),
        parse(svg, 'image/svg+xml'),
      ].map((drawing) => ({
        text: drawing.documentElement.textContent,
        strays: drawing.querySelectorAll('img, parsererror').length,
      }));
    },
    [toMermaid(history), toSvg(history)],
  );
  const intact = { text: expect.stringContaining('a;b#c %% <img src=x> "d" & `e`'), strays: 0 };
  expect(drawings).toEqual([intact, intact]);
});

test('Mermaid parses the export of every story', async ({ page }) => {
  await page.goto('/404.html');
  await page.addScriptTag(MERMAID);
  for (const { id } of DEMOS) {
    const { stories, notes } = await loadDemo(id);
    for (const story of Object.keys(stories)) {
      const source = WRITERS.mermaid({ trace: JSON.parse((await tracesOf(id, { story }, 1))[0]), notes });
      expect(await page.evaluate((text) => window.mermaid.parse(text), source)).toMatchObject({
        diagramType: 'sequence',
      });
    }
  }
});
