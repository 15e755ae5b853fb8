import { Children, isValidElement, type ReactElement, type ReactNode } from 'react';
import type { Layout, Slide, SlideDemo } from '@/components/slides/deck';
import { Question, Verdict } from '@/components/slides/question';
import { viewsOfTypes } from '@/components/player/panes/view-choices';
import { loadDemo } from '@/demos/registry';
import type { View } from '@/lib/sim/demo';
import { guide } from '@/lib/sim/guided';
import { makePoster, type DemoPoster, type PosterOptions } from '@/lib/sim/poster';
import { isScreen } from '@/lib/sim/views';
import { choose, chooseName } from '@/lib/trace/choose';

interface StoryProps extends Pick<PosterOptions, 'story' | 'revision' | 'knobs'> {
  id: string;
}

interface DemoProps extends StoryProps {
  /** The ids of the steps that the clicker stops at, with spaces between. */
  steps?: string;
  /** The step to print, if not the story's still. */
  still?: string;
  /** The types of the views to show, if not all of the story's. The first is the main one. */
  views?: string;
  /** Opens the inspector on the raw text. */
  raw?: boolean;
  /** Shows the story's featured controls without a press of More. It may name others, with spaces between. */
  controls?: boolean | string;
}

export interface SlideProps {
  id: string;
  title: string;
  minutes: number;
  /** Its minutes in the short cut. Without them it is left out of that. */
  short?: number;
  layout?: Layout;
  large?: boolean;
  children?: ReactNode;
}

/** A tag that is read while the site is built, and never drawn. */
export function marker<Props>(name: string, parent: string): (props: Props) => never {
  return () => {
    throw new Error(`<${name}> must stand directly inside ${parent}, on a line of its own.`);
  };
}

export const Demo = marker<DemoProps>('Demo', '<Slide>');
export const Predict = marker<StoryProps>('Predict', '<Slide>');
export const Notes = marker<{ children: ReactNode }>('Notes', '<Slide>');

export function is<Props>(tag: (props: Props) => never): (node: ReactNode) => node is ReactElement<Props> {
  return (node): node is ReactElement<Props> => isValidElement(node) && node.type === tag;
}

/** A story can have two boards, and a slide has room for one. */
function isFirstOfType(view: View, index: number, views: View[]): boolean {
  return views.findIndex(({ type }) => type === view.type) === index;
}

function pickControls(
  { featured, actions, knobs }: DemoPoster['demo'],
  controls: boolean | string,
): string[] {
  if (typeof controls === 'boolean') return controls ? featured : [];
  const known = [...Object.keys(actions), ...Object.keys(knobs), 'revision'];
  return wordsOf(controls).map((id) => chooseName('control', id, known));
}

function wordsOf(list: string): string[] {
  return list.trim().split(/\s+/);
}

async function readDemo({
  id,
  steps,
  still,
  views,
  raw,
  controls = false,
  ...options
}: DemoProps): Promise<SlideDemo> {
  const poster = await makePoster(await loadDemo(id), options);
  const times = Object.fromEntries(poster.recording.steps.map(({ id, at }) => [id, at]));
  const timeOf = (name: string): number => choose('step', name, times);
  const walked = steps ? wordsOf(steps) : undefined;
  walked?.forEach(timeOf);
  const picked = views ? viewsOfTypes(poster, wordsOf(views)).filter(isFirstOfType) : guide(poster).views;
  // A slide has no room for a side pane beside a screen and a picture, so there the inspector opens as a drawer.
  const shown =
    picked.length > 2 && picked.some(isScreen) ? picked.filter(({ type }) => type !== 'inspector') : picked;
  return {
    poster: {
      ...poster,
      demo: { ...poster.demo, featured: pickControls(poster.demo, controls) },
      views: shown,
      stillMs: still ? timeOf(still) : poster.stillMs,
    },
    steps: walked,
    choices: {
      ...((raw || shown.length < picked.length) && { inspect: 'open' }),
      ...(raw && { inspector: 'raw' }),
    },
  };
}

/** Sorts what is inside a `<Slide>` into body, demo and notes, and runs its story. */
export async function readSlide(
  { id, title, minutes, layout, large, children }: SlideProps,
  part: string,
): Promise<Slide> {
  const nodes = Children.toArray(children);
  const [demo, ...moreDemos] = nodes.filter(is(Demo));
  const predict = nodes.find(is(Predict));
  const notes = nodes.find(is(Notes));
  if (!/^[a-z][a-z0-9-]*$/.test(id ?? '')) throw new Error('Its id must be a word such as "long-polling".');
  if (!title) throw new Error('It has no title.');
  if (!notes) throw new Error('It has no <Notes>.');
  if (moreDemos.length > 0) throw new Error('It has room for only one <Demo>.');
  const check = predict && (await readDemo(predict.props)).poster.check;
  if (predict && !check) throw new Error('The story in its <Predict> has no check.');
  return {
    id,
    title,
    part,
    minutes,
    layout,
    large,
    body: nodes
      .filter((node) => node !== demo && node !== notes)
      .map((node) => (check && node === predict ? <Question key="question" check={check} /> : node)),
    notes: (
      <>
        {notes.props.children}
        {check && <Verdict check={check} />}
      </>
    ),
    demo: demo && (await readDemo(demo.props)),
  };
}
