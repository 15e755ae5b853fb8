import { MARK, NETWORK } from '../trace/format';
import type { VirtualClock } from './clock';
import type { World } from './demo';
import { Network } from './network';
import { seededRandom } from './random';
import type { Recorder } from './recorder';
import type { Run } from './run';

/** A simulated network for actors to talk on. All that they do is written to `recorder`. */
export function createWorld(
  clock: VirtualClock,
  recorder: Recorder,
  { seed, knobs, revision }: Pick<Run, 'seed' | 'knobs' | 'revision'>,
): World {
  return {
    clock,
    network: new Network(clock, recorder, seed, revision ? 'mcp' : 'other'),
    knobs,
    revision,
    random: (purpose) => seededRandom(seed, purpose),
    cast: (...actors) => recorder.actors.push(...actors),
    mark: (actor, name, data) => recorder.mark(actor, name, data),
    onEntry: (listener) => recorder.onEntry(listener),
    setState: (state) => recorder.mark(NETWORK, MARK.state, state),
  };
}
