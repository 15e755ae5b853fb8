import { demoSource, loadEngine } from '@/components/player/sources/demo-source';
import { Playback } from '@/components/player/playback/playback';
import { viewsOfTypes } from '@/components/player/panes/view-choices';
import { loadScript } from '@/components/ui/load-script';
import { loadDemo } from '@/demos/registry';
import type { Demo, KnobValues, View } from '@/lib/sim/demo';
import { guide } from '@/lib/sim/guided';
import type { DemoPoster, Poster } from '@/lib/sim/poster';
import type { FoundStep } from '@/lib/sim/steps';
import { isStrip } from '@/lib/sim/views';
import { choose } from '@/lib/trace/choose';
import type { IncomingTrace } from './open-trace';
import type { Options } from './options';

const itemsOf = (list: string): string[] => list.match(/[^\s,;]+/g) ?? [list];

/** Reads `name=value name=value`. The run checks the names and ranges. */
function readKnobs(text: string, demo: Demo): KnobValues {
  return Object.fromEntries(
    itemsOf(text.replace(/\s*=\s*/g, '=')).map((pair) => {
      const [, id, value = ''] = /^([^=]+)=(.+)$/.exec(pair) ?? [];
      if (!id)
        throw new Error(
          `Write each knob as name=value, not ${JSON.stringify(pair)}. The names are: ${Object.keys(demo.knobs).join(', ')}.`,
        );
      return [id, 'options' in choose('knob', id, demo.knobs) ? value : Number(value)];
    }),
  );
}

/** A story as the build ran it needs no engine. Anything else is run here. */
async function posterOfStory({
  demo: id,
  story,
  revision,
  compare,
  knobs,
  controls,
}: Options): Promise<DemoPoster> {
  if (!revision && !compare && !knobs && controls !== 'all') return loadScript(`posters/${id}.${story}.js`);
  const [{ makePoster }, demo] = await loadEngine(loadDemo, id);
  return makePoster(demo, {
    story,
    revision,
    compare,
    knobs: knobs ? readKnobs(knobs, demo) : {},
    allControls: controls === 'all',
  });
}

/** A long trace has only some of its `steps` at hand, and gives the `times` of all. */
function timeOfStep(
  step: string,
  steps: FoundStep[],
  times: ArrayLike<number> = steps.map(({ at }) => at),
): number {
  const ms = /^\d+$/.test(step) ? times[Number(step) - 1] : steps.find(({ id }) => id === step)?.at;
  if (ms !== undefined || step === '0') return ms ?? 0;
  const named = steps.filter(({ id }) => !id.startsWith('at-')).map(({ id }) => `, ${id}`);
  throw new Error(
    `There is no step ${JSON.stringify(step)}. Choose from: 0 to ${times.length}${named.join('')}.`,
  );
}

/** The panes that were asked for, over the story's own strips. */
function pickViews(poster: Poster, names: string): View[] {
  return [...new Set([...viewsOfTypes(poster, itemsOf(names)), ...poster.views.filter(isStrip)])];
}

/** What the options ask to be shown. It throws a message for people if there is no such thing. */
export async function openPlayback(options: Options, trace: IncomingTrace | undefined): Promise<Playback> {
  const { step, view, controls } = options;
  function arrange<Shown extends Poster>(full: Shown, times?: ArrayLike<number>): Shown {
    const poster = controls === 'all' ? full : guide(full);
    return {
      ...poster,
      views: view ? pickViews(full, view) : poster.views,
      fixedViews: view !== undefined,
      stillMs: step ? timeOfStep(step, poster.recording.steps, times) : poster.stillMs,
    };
  }
  if (trace) return (await import('./open-trace')).openTrace(trace, arrange);
  return new Playback({
    ...demoSource(arrange(await posterOfStory(options)), loadDemo),
    watchOnly: controls === 'playback' || controls === 'none',
  });
}
