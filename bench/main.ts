import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { choose } from '@/lib/trace/choose';
import { startServer } from '@/test/command';
import { sweepFirstActs, sweepLastActs } from './actions';
import { sweepAuthor } from './author';
import { benchCheck } from './check';
import { sweepCommands, sweepImporters } from './commands';
import { benchDiagram } from './diagram';
import { benchDisk } from './disk';
import { benchEmbed } from './embed';
import { benchJsonRpc } from './jsonrpc';
import { benchLabs } from './labs';
import { benchLive } from './live';
import { benchLongRun } from './long-run';
import { benchLongTrace } from './long-trace';
import { benchMcp } from './mcp';
import { sweepDemos, sweepLessons, sweepSlides } from './pages';
import { benchRoom } from './room';
import type { Row } from './row';
import { benchStartUp } from './start-up';
import { Sweeps } from './sweep';
import { benchWeight } from './weight';

const PARTS: Record<string, () => Promise<Row[]> | Promise<void>> = {
  jsonrpc: benchJsonRpc,
  mcp: benchMcp,
  check: benchCheck,
  room: benchRoom,
  'start-up': benchStartUp,
  diagram: () => benchDiagram(browser),
  'long-trace': () => benchLongTrace(browser, url),
  live: () => benchLive(browser),
  'long-run': () => benchLongRun(browser, url),
  embed: () => benchEmbed(browser, url),
  labs: () => benchLabs(browser, url),
  weight: () => benchWeight(browser, url),
  disk: benchDisk,
  lessons: () => sweepLessons(sweeps, browser, url),
  demos: () => sweepDemos(sweeps, browser, url),
  'first-acts': () => sweepFirstActs(sweeps, browser, url),
  'last-acts': () => sweepLastActs(sweeps, browser, url),
  slides: () => sweepSlides(sweeps, browser, url),
  importers: () => sweepImporters(sweeps),
  commands: () => sweepCommands(sweeps),
  author: () => sweepAuthor(sweeps, browser, url),
};

function printTable(head: string[], rows: string[][]): void {
  if (rows.length === 0) return;
  console.log(
    ['', ...[head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`)].join('\n'),
  );
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const parts = names.map((name) => choose('benchmark', name, PARTS));
const rows: Row[] = [];
const sweeps = new Sweeps();
const { url, stop } = await startServer();
const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH });
try {
  for (const part of parts) rows.push(...((await part()) ?? []));
} finally {
  await browser.close();
  stop();
}

console.log(
  `${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}, Chromium ${browser.version()}`,
);
printTable(
  ['Work', 'Wirewalk', 'Peer', 'Against peer', 'Target', 'Met'],
  rows.map(({ work, ours, peer, ratio, target }) => [
    ...[work, ours, peer, ratio],
    ...(target ? [target.text, target.met ? 'yes' : 'NO'] : ['none', '']),
  ]),
);
printTable(['Work', 'Timed', 'Median', 'Slowest'], sweeps.rows());
