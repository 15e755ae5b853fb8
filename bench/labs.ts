import { readFileSync, rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import type { Browser, Page } from '@playwright/test';
import { filesOf, PLAYGROUND, type LabInfo } from '@/lib/exercise/lab';
import { projectFor } from '@/lib/exercise/project';
import { formatBytes as kB } from '@/lib/trace/units';
import { readProjectKit } from '@/scripts/labs/read-project-kit';
import { writeFiles } from '@/test/write-files';
import { median, type Row } from './row';

export const LAB_BUDGET_BYTES = 650_000;
const ROUNDS = 9;
const WARM_UPS = 2;
/** Inside the project, so that the server finds the SDK with no install. */
const FOLDER = 'dist/lab-bench';

interface Timed {
  id: string;
  ms: number;
  scriptBytes: number;
}

/** From the press of Run until the page says "Solved". */
function timeRun(page: Page): Promise<number> {
  return page.getByRole('button', { name: 'Run', exact: true }).evaluate(
    (button: HTMLElement) =>
      new Promise<number>((resolve, reject) => {
        const status = document.querySelector('[data-lab] [role=status]') as Element;
        const start = performance.now();
        new MutationObserver(() => {
          if (status.textContent === 'Solved') resolve(performance.now() - start);
          else if (status.textContent !== 'Running…')
            reject(new Error(`${location.pathname} says "${status.textContent}" of its solution.`));
        }).observe(status, { subtree: true, childList: true, characterData: true });
        button.click();
      }),
  );
}

/** Each round runs the solution with a new comment, so that no engine has seen its text. */
async function timeLab(browser: Browser, url: string, id: string, rounds: number): Promise<Timed> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script' && response.url().startsWith('http'))
      scripts.push(response.body());
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Solution', exact: true }).click();
  const times: number[] = [];
  let fetched = 0;
  for (let round = 0; round < WARM_UPS + rounds; round++) {
    await page.locator('.cm-content').press('Control+End');
    await page.keyboard.insertText(`// ${round}`);
    await page.getByText('Press Run to check').waitFor();
    times.push(await timeRun(page));
    fetched ||= scripts.length;
  }
  const bodies = await Promise.all(scripts.slice(0, fetched));
  await page.close();
  const scriptBytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  return { id, ms: median(times.slice(WARM_UPS)), scriptBytes };
}

/** Starts the lab's solution as its download would, and lists and calls its tool with the official client. */
async function timeUnderNode(lab: LabInfo): Promise<number> {
  writeFiles(FOLDER, projectFor(lab.id, 'mcp-server', filesOf(lab, 'solution'), readProjectKit()));
  const times: number[] = [];
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    const start = performance.now();
    const client = new Client({ name: 'bench', version: '1.0.0' });
    const command = { command: process.execPath, args: [`${FOLDER}/start.js`] };
    await client.connect(new StdioClientTransport({ ...command, stderr: 'ignore' }));
    await client.listTools();
    await client.callTool({ name: 'list_tickets' });
    times.push(performance.now() - start);
    await client.close();
  }
  rmSync(FOLDER, { recursive: true });
  return median(times.slice(WARM_UPS));
}

export async function benchLabs(browser: Browser, origin: string): Promise<Row[]> {
  const labs = (JSON.parse(readFileSync('dist/labs.json', 'utf8')) as LabInfo[]).filter(
    ({ id }) => id !== PLAYGROUND,
  );
  const firstTool = labs.find(({ id }) => id === 'first-tool') as LabInfo;
  const nodeMs = await timeUnderNode(firstTool);
  const timed: Timed[] = [];
  for (const { id } of labs)
    timed.push(await timeLab(browser, `${origin}/lab/${id}/`, id, id === firstTool.id ? ROUNDS : 3));
  const embedded = await timeLab(browser, `${origin}/embed/?lab=${firstTool.id}`, firstTool.id, ROUNDS);
  const most = (key: 'ms' | 'scriptBytes'): Timed => timed.reduce((a, b) => (b[key] > a[key] ? b : a));
  const { ms } = timed[labs.indexOf(firstTool)] as Timed;
  const [slowest, heaviest] = [most('ms'), most('scriptBytes')];
  return [
    {
      work: 'Lab first-tool: Run to verdict, once warm',
      ours: `${ms.toFixed(0)} ms, in an embed ${embedded.ms.toFixed(0)} ms`,
      peer: `under Node, with the SDK's client ${nodeMs.toFixed(0)} ms`,
      ratio: `${(nodeMs / ms).toFixed(1)}x`,
      target: { text: '5x', met: nodeMs / ms >= 5 },
    },
    {
      work: `All ${labs.length} labs: Run to verdict, once warm`,
      ours: `median ${median(timed.map((each) => each.ms)).toFixed(0)} ms, slowest ${slowest.ms.toFixed(0)} ms (${slowest.id})`,
      peer: '',
      ratio: '',
    },
    {
      work: `All ${labs.length} labs: script before the first verdict`,
      ours: `median ${kB(median(timed.map((each) => each.scriptBytes)))}, most ${kB(heaviest.scriptBytes)} (${heaviest.id})`,
      peer: '',
      ratio: '',
      target: { text: kB(LAB_BUDGET_BYTES), met: heaviest.scriptBytes <= LAB_BUDGET_BYTES },
    },
  ];
}
