import { DEMO_IDS, loadDemo } from '@/demos/registry';
import { planRun } from '@/lib/sim/run';
import { Simulation } from '@/lib/sim/simulation';
import { toJsonl } from '@/lib/trace/export/jsonl';
import { toMermaid } from '@/lib/trace/export/mermaid';
import { toSvg } from '@/lib/trace/export/svg';
import type { Trace } from '@/lib/trace/format';
import { readHistory } from '@/lib/trace/history';
import type { Notes } from '@/lib/trace/sequence';

const WRITERS = new Map<string, (trace: Trace, notes?: Notes) => string>([
  ['trace', (trace) => `${JSON.stringify(trace, null, 2)}\n`],
  ['jsonl', (trace) => toJsonl(readHistory(trace))],
  ['mermaid', (trace, notes) => toMermaid(readHistory(trace), notes)],
  ['svg', (trace, notes) => toSvg(readHistory(trace), notes)],
]);

export const FORMATS = [...WRITERS.keys()];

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
  const write = WRITERS.get(format);
  if (!write)
    throw new Error(`There is no format ${JSON.stringify(format)}. Choose from: ${FORMATS.join(', ')}.`);
  const demo = await loadDemo(id);
  const run = planRun(demo, { story, revision, seed: /^\d+$/.test(seed) ? Number(seed) : NaN });
  await demo.prepare?.(run.knobs, () => {});
  const output = write((await new Simulation(demo, run).record()).trace, demo.notes);
  if (output === '')
    console.error('wirewalk: this run has no JSON-RPC messages. Try --format trace, or another --story.');
  return output;
}
