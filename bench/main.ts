import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { startServer } from '@/test/command';
import { benchCheck } from './check';
import { benchDiagram } from './diagram';
import { benchEmbed } from './embed';
import { benchJsonRpc } from './jsonrpc';
import { benchLongTrace } from './long-trace';
import { benchMcp } from './mcp';
import { benchWeight } from './weight';

const rows = [...(await benchJsonRpc()), ...(await benchMcp()), ...(await benchCheck())];
const server = await startServer();
const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH });
try {
  rows.push(
    ...(await benchDiagram(browser)),
    ...(await benchLongTrace(browser, server.url)),
    ...(await benchEmbed(browser, server.url)),
    ...(await benchWeight(browser, server.url)),
  );
} finally {
  await browser.close();
  server.stop();
}

console.log(
  `${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}, Chromium ${browser.version()}\n`,
);
console.log('| Work | Wirewalk | Peer | Against peer | Target | Met |\n|---|---|---|---|---|---|');
for (const { work, ours, peer, ratio, target } of rows)
  console.log(
    `| ${[work, ours, peer, ratio, target?.text ?? 'none', target ? (target.met ? 'yes' : 'NO') : ''].join(' | ')} |`,
  );
