import { DEMO_IDS, loadDemo } from '@/demos/registry';
import { planRun } from '@/lib/sim/run';
import { Simulation } from '@/lib/sim/simulation';
import { choose } from '@/lib/trace/choose';
import { WRITERS } from '@/lib/trace/export/formats';

interface RunOptions {
  story?: string;
  revision?: string;
  seed?: string;
  format?: string;
}

export async function runDemo(
  [id, ...extra]: string[],
  { story, revision, seed = '1', format = 'trace' }: RunOptions,
): Promise<string> {
  if (id === undefined || extra.length > 0) throw new Error(`Name one demo to run: ${DEMO_IDS.join(', ')}.`);
  const write = choose('format', format, WRITERS);
  const demo = await loadDemo(id);
  const run = planRun(demo, { story, revision, seed: /^\d+$/.test(seed) ? Number(seed) : NaN });
  await demo.prepare?.(run.knobs, () => {});
  const output = write((await new Simulation(demo, run).record()).trace, demo.notes);
  if (output === '')
    console.error('wirewalk: this run has no JSON-RPC messages. Try --format trace, or another --story.');
  return output;
}
