import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEMO_IDS } from '@/demos/registry';
import { COMMAND, startServer, wirewalkReading } from '@/test/command';
import { inFolder } from './in-folder';
import { timed, type Sweeps } from './sweep';

const SAMPLES = 'lib/diagnose/samples';
const MEGABYTES = [2, 20];

/** `check` exits with 1 when it finds an error in a log. */
export function commandMs(args: string[], input = ''): Promise<number> {
  return timed(() => {
    const { status, stderr } = wirewalkReading(input, ...args);
    if (status !== 0 && !(status === 1 && args[0] === 'check'))
      throw new Error(`${args.join(' ')} failed: ${stderr}`);
  });
}

/** A sample log over and over, with its faults, as a host that keeps restarting a server writes one. */
function grow(name: string, text: string, bytes: number): string {
  const times = Math.ceil(bytes / text.length);
  if (!/\.(json|har)$/.test(name)) return text.repeat(times);
  const log = JSON.parse(text) as unknown[] | { log: { entries: unknown[] } };
  const entries = Array.isArray(log) ? log : log.log.entries;
  const once = [...entries];
  for (let time = 1; time < times; time++) entries.push(...once);
  return JSON.stringify(log, null, 2);
}

export function sweepImporters(sweeps: Sweeps): Promise<void> {
  return inFolder(async (folder) => {
    for (const name of readdirSync(SAMPLES).filter((file) => /^\w+-/.test(file))) {
      const sample = join(SAMPLES, name);
      const thing = name.replace(/\.\w+$/, '');
      sweeps.add('`check`: a sample log', thing, await commandMs(['check', sample]));
      for (const size of MEGABYTES) {
        const file = join(folder, name);
        writeFileSync(file, grow(name, readFileSync(sample, 'utf8'), size * 1e6));
        sweeps.add(`\`check\`: that log repeated to ${size} MB`, thing, await commandMs(['check', file]));
      }
    }
  });
}

export function sweepCommands(sweeps: Sweeps): Promise<void> {
  return inFolder(async (folder) => {
    for (const id of DEMO_IDS)
      sweeps.add('`run`: a demo as SVG', id, await commandMs(['run', id, '--format', 'svg']));
    const pings = (count: number): string =>
      Array.from({ length: count }, (_, id) => `{"jsonrpc":"2.0","id":${id},"method":"ping"}\n`).join('');
    const stdio = [process.execPath, COMMAND, 'stdio'];
    const recorded = (name: string): string[] => ['record', '--out', join(folder, name), '--', ...stdio];
    const small = {
      '--version': () => commandMs(['--version']),
      serve: () => timed(async () => (await startServer()).stop()),
      export: () => commandMs(['export', join(folder, 'site')]),
      stdio: () => commandMs(['stdio'], pings(1)),
      record: () => commandMs(recorded('one.jsonl'), pings(1)),
      probe: () => commandMs(['probe', '--', ...stdio]),
    };
    for (const [name, time] of Object.entries(small)) sweeps.add('Other commands', name, await time());
    for (const [name, args] of Object.entries({ stdio: ['stdio'], record: recorded('many.jsonl') }))
      sweeps.add('100,000 requests on stdin', name, await commandMs(args, pings(100_000)));
  });
}
