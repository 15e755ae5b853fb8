import { loadEngine } from '@/components/player/session';
import { viewChoices } from '@/components/player/view-choices';
import { loadScript } from '@/components/ui/load-script';
import { fetchDemo } from '@/demos/fetch-demo';
import type { Demo, KnobValues, View } from '@/lib/sim/demo';
import type { Poster } from '@/lib/sim/poster';
import { choose } from '@/lib/trace/choose';
import type { Fetched } from '../messages';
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
}: Options): Promise<Poster> {
  if (!revision && !compare && !knobs && controls !== 'all') return loadScript(`posters/${id}.${story}.js`);
  const [{ makePoster }, demo] = await loadEngine(fetchDemo, id);
  return makePoster(demo, {
    story,
    revision,
    compare,
    knobs: knobs ? readKnobs(knobs, demo) : {},
    allControls: controls === 'all',
  });
}

function timeOfStep({ recording: { steps } }: Poster, step: string): number {
  const found = /^\d+$/.test(step) ? steps[Number(step) - 1] : steps.find(({ id }) => id === step);
  if (found || step === '0') return found?.at ?? 0;
  const named = steps.filter(({ id }) => !id.startsWith('at-')).map(({ id }) => `, ${id}`);
  throw new Error(
    `There is no step ${JSON.stringify(step)}. Choose from: 0 to ${steps.length}${named.join('')}.`,
  );
}

/** The panes that were asked for, over the story's own strips. */
function pickViews({ face }: Poster, names: string): View[] {
  const choices = viewChoices(face);
  return [
    ...itemsOf(names).flatMap((name) => choose('view', name, choices)),
    ...face.views.filter(({ type }) => !(type in choices)),
  ];
}

/** What the options ask to be shown. It throws a message for people if there is no such thing. */
export async function findPoster(options: Options, fromHost: Promise<Fetched> | undefined): Promise<Poster> {
  const { step, view, trace } = options;
  const poster = trace
    ? await (await import('./open-trace')).openTrace(trace, fromHost)
    : await posterOfStory(options);
  return {
    ...poster,
    face: { ...poster.face, views: view ? pickViews(poster, view) : poster.face.views },
    stillMs: step ? timeOfStep(poster, step) : poster.stillMs,
  };
}
