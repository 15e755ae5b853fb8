import type { Demo } from '@/lib/sim/demo';
import type { DemoPoster } from '@/lib/sim/poster';
import type * as Engine from './engine';
import type { Source } from './source';

export type LoadDemo = (id: string) => Promise<Demo>;

export function notFetched(cause: unknown): never {
  throw new Error('The demo’s engine could not be fetched. Check the connection and reload the page.', {
    cause,
  });
}

export function loadEngine(load: LoadDemo, id: string): Promise<[typeof Engine, Demo]> {
  return Promise.all([import('./engine'), load(id)]).catch(notFetched);
}

/** A simulated demo. Its poster plays without the engine, which is fetched when the reader acts, or is about to. */
export function demoSource(poster: DemoPoster, load: LoadDemo): Source {
  return {
    poster,
    async preload() {
      const [{ warmUp }, demo] = await loadEngine(load, poster.demo.id);
      await warmUp(demo, poster.recording.run);
    },
    async connect(playback) {
      const [{ Director }, demo] = await loadEngine(load, poster.demo.id);
      return new Director(playback, demo);
    },
  };
}
