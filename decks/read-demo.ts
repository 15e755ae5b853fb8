import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { viewsOfTypes } from '@/components/player/panes/view-choices';
import type { SlideDemo } from '@/components/slides/deck';
import { DEMO_IDS, loadDemo } from '@/demos/registry';
import type { View } from '@/lib/sim/demo';
import { guide } from '@/lib/sim/guided';
import { makePoster, type DemoPoster, type Poster } from '@/lib/sim/poster';
import { Reel } from '@/lib/sim/reel';
import { isScreen } from '@/lib/sim/views';
import { choose, chooseName } from '@/lib/trace/choose';
import { readTraceFile } from '@/lib/trace/read';
import type { TraceFile } from '@/lib/trace/trace-file';
import type { DeckFiles } from './files';
import type { Tag } from './tags';

type DemoProps = Tag<'Demo'>['props'];

/** A deck is read again at each save, and a story gives the same run every time. */
const posters = new Map<string, Promise<DemoPoster>>();

export function runStory({ id, story, revision, knobs }: Tag<'Predict'>['props']): Promise<DemoPoster> {
  if (!id) throw new Error(`This tag needs the id of a demo. Choose from: ${DEMO_IDS.join(', ')}.`);
  const key = JSON.stringify([id, story, revision, knobs]);
  const poster =
    posters.get(key) ?? loadDemo(id).then((demo) => makePoster(demo, { story, revision, knobs }));
  posters.set(key, poster);
  return poster;
}

function pickControls(
  { featured, actions, knobs }: DemoPoster['demo'],
  controls: boolean | string[],
): string[] {
  if (typeof controls === 'boolean') return controls ? featured : [];
  const known = [...Object.keys(actions), ...Object.keys(knobs), 'revision'];
  return controls.map((id) => chooseName('control', id, known));
}

async function openStory({ controls = false, ...story }: DemoProps): Promise<Pick<SlideDemo, 'poster'>> {
  if (!story.id)
    throw new Error(
      `A <Demo> needs trace="file.json", or the id of a demo. Choose from: ${DEMO_IDS.join(', ')}.`,
    );
  const poster = await runStory(story);
  return { poster: { ...poster, demo: { ...poster.demo, featured: pickControls(poster.demo, controls) } } };
}

function openTrace(name: string, props: DemoProps, files: DeckFiles): Pick<SlideDemo, 'poster' | 'file'> {
  const extra = ['id', 'story', 'revision', 'knobs', 'controls'].find((attribute) => attribute in props);
  if (extra)
    throw new Error(`A trace is shown as it was recorded, so it takes no "${extra}". Remove that attribute.`);
  const bytes = files.read(name);
  let file: TraceFile;
  try {
    file = readTraceFile(legacyHookDecode(bytes));
  } catch (cause) {
    throw new Error(
      `The trace ${JSON.stringify(name)} cannot be shown. ${(cause as Error).message} To make a trace, use "wirewalk story" or "wirewalk run".`,
      { cause },
    );
  }
  const reel = new Reel(file.trace, undefined, file);
  const { poster } = reel.start('A recorded trace');
  if (poster.uncaptioned && poster.recording.excerpt)
    throw new Error(
      `The trace ${JSON.stringify(name)} has too many messages to click through. Record only the part that you want to show, or use "wirewalk story" to give it steps.`,
    );
  if (poster.uncaptioned) return { poster, file };
  // On paper, a story is shown at its key step, or else at its last.
  const still = props.still ?? file.story?.still;
  const stillMs = still ? timeOf(poster, still) : (poster.recording.steps.at(-1)?.at ?? poster.stillMs);
  return { poster: { ...poster, stillMs, recording: reel.excerptAt(stillMs) }, file };
}

/** A story can have two boards, and a slide has room for one. */
function isFirstOfType(view: View, index: number, views: View[]): boolean {
  return views.findIndex(({ type }) => type === view.type) === index;
}

function timeOf({ recording }: Poster, step: string): number {
  return choose('step', step, Object.fromEntries(recording.steps.map(({ id, at }) => [id, at])));
}

/** Runs a `<Demo>`'s story or opens its trace, and arranges it for a slide. */
export async function readDemo(props: DemoProps, files: DeckFiles): Promise<SlideDemo> {
  const { trace, steps, still, views, raw } = props;
  const { poster, ...source } = trace ? openTrace(trace, props, files) : await openStory(props);
  steps?.forEach((step) => timeOf(poster, step));
  // On a slide the inspector never opens by itself, so an author's story that is about a field keeps it beside the diagram.
  const usual = trace && poster.recording.steps.some(({ field }) => field) ? poster : guide(poster);
  const picked = views ? viewsOfTypes(poster, views).filter(isFirstOfType) : usual.views;
  // A slide has no room for a side pane beside a screen and a picture, so there the inspector opens as a drawer.
  const shown =
    picked.length > 2 && picked.some(isScreen) ? picked.filter(({ type }) => type !== 'inspector') : picked;
  return {
    ...source,
    poster: { ...poster, views: shown, stillMs: still ? timeOf(poster, still) : poster.stillMs },
    steps,
    choices: {
      ...((raw || shown.length < picked.length) && { inspect: 'open' }),
      ...(raw && { inspector: 'raw' }),
    },
  };
}
