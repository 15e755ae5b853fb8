import { choose, chooseName } from '@/lib/trace/choose';

/** What the author asked for. `demo` is known to exist. It and `story` are empty for a trace. */
export interface Options {
  demo: string;
  story: string;
  controls: 'story' | 'all' | 'playback' | 'none';
  revision?: string;
  compare?: string;
  step?: string;
  view?: string;
  knobs?: string;
  trace?: string;
  /** A share link's code. */
  run?: string;
}

/** Asking for any of these changes the picture, so the prerendered still will not do for long. */
const REDRAWING = ['revision', 'compare', 'step', 'view', 'knobs', 'run'] as const;

/** A plain frame has them in its query. The element, and a share link, use the fragment. */
export const params = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);

export const given = (name: string): string | undefined => params.get(name)?.trim() || undefined;

export const autoplays = params.has('autoplay') && !['false', '0'].includes(given('autoplay') ?? '');

export function readOptions(): Options {
  const demo = given('trace') ? '' : (given('demo') ?? '');
  const firstStory = given('trace') ? '' : choose('demo', demo, FIRST_STORIES);
  const controls = given('controls') ?? 'story';
  const needsDemo = ['story', 'revision', 'compare', 'knobs'].find(given);
  if (needsDemo && !demo)
    throw new Error(
      `A trace is shown as it was recorded, so it takes no "${needsDemo}". Remove that attribute.`,
    );
  return {
    ...Object.fromEntries(REDRAWING.map((name) => [name, given(name)])),
    trace: given('trace'),
    demo,
    story: demo && (given('story') ?? firstStory),
    // Frameworks write a boolean attribute as "true" or "false".
    controls:
      controls === 'true'
        ? 'story'
        : controls === 'false'
          ? 'none'
          : chooseName('controls setting', controls, ['story', 'all', 'playback', 'none']),
  };
}

export function differsFromStill(options: Options): boolean {
  return options.controls === 'all' || REDRAWING.some((name) => options[name]);
}
