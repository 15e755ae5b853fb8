import { execSync, spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND } from '@/test/command';
import { inFolder } from './in-folder';
import { median, type Row } from './row';
import { timed } from './sweep';

const RUNS = 11;
/** The Inspector is 121 MB, so only this benchmark installs it. */
const INSPECTOR_FOLDER = 'cache/inspector';
const INSPECTOR = `${INSPECTOR_FOLDER}/node_modules/@modelcontextprotocol/inspector/clients/launcher/build/index.js`;
const SERVERS = {
  'the example server': 'examples/stdio.mjs',
  'server-everything': 'node_modules/@modelcontextprotocol/server-everything/dist/index.js',
};

/** The least that any client under Node can take: it writes the messages by hand, and checks nothing. */
const BARE_CLIENT = `
const server = require('child_process').spawn(process.execPath, [process.argv[1]]);
const send = (message) => server.stdin.write(JSON.stringify({ jsonrpc: '2.0', ...message }) + '\\n');
send({ id: 1, method: 'initialize', params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'bare', version: '1' } } });
require('readline').createInterface(server.stdout).on('line', (line) => {
  const { id } = JSON.parse(line);
  if (id === 1) send({ method: 'notifications/initialized' }), send({ id: 2, method: 'tools/list' });
  if (id === 2) server.kill();
});`;

function nodeMs(args: string[]): Promise<number> {
  return timed(() => {
    const { status, stderr } = spawnSync(process.execPath, args);
    if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  });
}

export function benchStartUp(): Promise<Row[]> {
  if (!existsSync(INSPECTOR))
    execSync(
      `npm install --ignore-scripts --prefix ${INSPECTOR_FOLDER} @modelcontextprotocol/inspector@2.19`,
    );
  return inFolder(async (folder) => {
    const story = join(folder, 'list.yaml');
    writeFileSync(story, 'title: Tools\nsteps: [{ send: { method: tools/list }, caption: The tools. }]\n');
    const rows: Row[] = [];
    for (const [name, server] of Object.entries(SERVERS)) {
      const target = ['--', process.execPath, server];
      const times: Record<'bare' | 'inspector' | 'probe' | 'story', number[]> = {
        bare: [],
        inspector: [],
        probe: [],
        story: [],
      };
      for (let run = 0; run < RUNS; run++) {
        times.bare.push(await nodeMs(['-e', BARE_CLIENT, server]));
        times.inspector.push(
          await nodeMs([INSPECTOR, '--cli', process.execPath, server, '--method', 'tools/list']),
        );
        times.probe.push(await nodeMs([COMMAND, 'probe', ...target]));
        times.story.push(
          await nodeMs([COMMAND, 'story', story, '--out', join(folder, 'list.json'), ...target]),
        );
      }
      const [inspectorMs, bareMs] = [median(times.inspector), median(times.bare)];
      for (const command of ['probe', 'story'] as const) {
        const ms = median(times[command]);
        rows.push({
          work: `wirewalk ${command}: start ${name} and list its tools`,
          ours: `${ms.toFixed(0)} ms`,
          peer: `Inspector ${inspectorMs.toFixed(0)} ms, a bare client ${bareMs.toFixed(0)} ms`,
          ratio: `${(inspectorMs / ms).toFixed(1)}x, of ${(inspectorMs / bareMs).toFixed(1)}x possible`,
          target: { text: '3x', met: ms * 3 <= inspectorMs },
        });
      }
    }
    return rows;
  });
}
