// The commands of someone who shows their own server, each on a small input and on one near its limit.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { COMMAND, startServer } from '@/test/command';
import { startInspect } from '@/test/inspect';
import { commandMs } from './commands';
import { inFolder } from './in-folder';
import { timed, type Sweeps } from './sweep';

const TARGET = ['--', process.execPath, 'examples/stdio.mjs'];
const REQUESTS = 2000;

function storyOf(steps: number): string {
  const step = (value: number): object => ({
    send: {
      method: 'tools/call',
      params: { name: 'convert_length', arguments: { value, from: 'mile', to: 'metre' } },
    },
    caption: `The server converts ${value} miles.`,
  });
  return JSON.stringify({
    title: 'Lengths',
    steps: Array.from({ length: steps }, (_, index) => step(index)),
  });
}

function deckOf(slides: number): string {
  const kinds = [
    (index: number) => `## Slide ${index}\n\n- A point\n\n\`\`\`js\nconst slide = ${index};\n\`\`\``,
    (index: number) => `## Slide ${index}\n\n<Demo trace="1.json" />`,
    (index: number) => `<Slide from="resume" id="borrowed-${index}" />`,
  ];
  return Array.from({ length: slides }, (_, index) => kinds[index % kinds.length]?.(index)).join(
    '\n\n---\n\n',
  );
}

async function sweepFiles(sweeps: Sweeps, folder: string): Promise<void> {
  for (const steps of [1, 200]) {
    const [story, trace] = [join(folder, `${steps}.yaml`), join(folder, `${steps}.json`)];
    writeFileSync(story, storyOf(steps));
    const commands = {
      story: ['story', story, '--out', trace, ...TARGET],
      'story --check': ['story', story, '--out', trace, '--check', ...TARGET],
      'render as HTML': ['render', trace, '--out', `${trace}.html`],
      'render as SVG': ['render', trace, '--out', `${trace}.svg`],
      'render --animate': ['render', trace, '--out', `${trace}.svg`, '--animate'],
    };
    for (const [name, args] of Object.entries(commands))
      sweeps.add(`A story of ${steps === 1 ? 'one step' : `${steps} steps`}`, name, await commandMs(args));
  }
  for (const slides of [3, 300]) {
    const deck = join(folder, `${slides}.md`);
    writeFileSync(deck, deckOf(slides));
    const ms = await commandMs(['slides', deck, '--out', join(folder, `deck-${slides}`)]);
    sweeps.add('`slides --out`', `${slides} slides`, ms);
  }
}

async function sweepProxy(sweeps: Sweeps, folder: string, origin: string): Promise<void> {
  const target = `${origin}/api/rpc`;
  const proxy = await startServer({}, COMMAND, ['record', '--out', join(folder, 'run.jsonl'), target]);
  const urls = { direct: target, 'through `record`': `${new URL(proxy.url).origin}/api/rpc` };
  const body = '{"jsonrpc":"2.0","id":1,"method":"search_files","params":{"query":"TODO"}}';
  try {
    for (const [name, url] of Object.entries(urls)) {
      const ms = await timed(async () => {
        for (let sent = 0; sent < REQUESTS; sent++) {
          const response = await fetch(url, { method: 'POST', body });
          if (!(await response.text()).includes('"result"'))
            throw new Error(`${url} answered ${response.status}.`);
        }
      });
      sweeps.add(`${REQUESTS.toLocaleString('en')} HTTP requests in a row`, name, ms);
    }
  } finally {
    proxy.stop();
  }
}

async function sweepInspect(sweeps: Sweeps, browser: Browser): Promise<void> {
  const page = await browser.newPage();
  const startMs = performance.now();
  const { url, stop } = await startInspect(...TARGET);
  try {
    await page.goto(url);
    await page.locator('summary', { hasText: 'convert_length' }).waitFor();
    sweeps.add('`inspect`', 'until its page lists the tools', performance.now() - startMs);
  } finally {
    await page.close();
    await stop();
  }
}

export function sweepAuthor(sweeps: Sweeps, browser: Browser, origin: string): Promise<void> {
  return inFolder(async (folder) => {
    await sweepFiles(sweeps, folder);
    await sweepProxy(sweeps, folder, origin);
    await sweepInspect(sweeps, browser);
  });
}
