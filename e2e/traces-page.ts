import { loadDemo } from '../demos/registry';
import { planRun, type Run } from '../lib/sim/run';
import { Simulation } from '../lib/sim/simulation';

/** The different traces that a run gives in `rounds` tries. It runs in Node, and bundled in the browser. */
export async function tracesOf(id: string, wanted: Partial<Run>, rounds: number) {
  const demo = await loadDemo(id);
  await demo.prepare?.(planRun(demo, wanted).knobs, () => {});
  const traces = new Set<string>();
  for (let round = 0; round < rounds; round++)
    traces.add(JSON.stringify((await new Simulation(demo, planRun(demo, wanted)).record()).trace));
  return [...traces];
}
