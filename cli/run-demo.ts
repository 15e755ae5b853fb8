import { DEMO_IDS, loadDemo } from '@/demos/registry';
import { planStoryRun, twinNames } from '@/lib/sim/poster';
import { comparisonOf } from '@/lib/sim/recording';
import { storyOf } from '@/lib/sim/run';
import { Simulation } from '@/lib/sim/simulation';
import { writeRun } from '@/lib/sim/write-run';
import { WRITERS } from '@/lib/trace/export/formats';
import type { Args } from './args/read-args';
import { pick } from './args/suggest';

const FORMATS = Object.keys(WRITERS) as (keyof typeof WRITERS)[];

export async function runDemo({ values, positionals: [id, ...extra] }: Args<'run'>): Promise<string> {
  const { story, revision, seed = '1', format = 'trace' } = values;
  if (id === undefined || extra.length > 0) throw new Error(`Name one demo to run: ${DEMO_IDS.join(', ')}.`);
  const chosen = pick('format', format, FORMATS);
  const demo = await loadDemo(pick('demo', id, DEMO_IDS));
  if (story !== undefined) pick('story', story, Object.keys(demo.stories));
  const run = planStoryRun(demo, { story, revision, seed: /^\d+$/.test(seed) ? Number(seed) : NaN });
  await demo.prepare?.(run.knobs, () => {});
  const recording = await new Simulation(demo, run).record();
  const sides = twinNames(demo, run);
  const comparison = comparisonOf(recording, sides);
  const subtitle = storyOf(demo, run.story).title;
  const output = writeRun(chosen, recording, { title: demo.title, subtitle, notes: demo.notes, sides });
  if (comparison && format === 'jsonl')
    console.error(
      `wirewalk: this story has two runs, and jsonl holds only the first (${comparison.names[0]}). Use --format trace for both.`,
    );
  if (output === '')
    console.error('wirewalk: this run has no JSON-RPC messages. Try --format trace, or another --story.');
  return output;
}
