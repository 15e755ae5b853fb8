import { loadDemo } from '@/demos/registry';
import { planRun, storyOf } from '@/lib/sim/run';
import { attribute, readMdx, tagsNamed, textOf, type MdxNode } from './mdx-text';

const WORDS_PER_MINUTE = 200;
/** Enough to read a step's caption and look at what changed. */
const SECONDS_PER_STEP = 8;

const FOLDED_TAGS = ['Deeper', 'Older'];
const FIGURE_TAGS = ['Demo', 'Predict'];

function withoutFolded(nodes: MdxNode[]): MdxNode[] {
  return nodes
    .filter(({ name = '' }) => !FOLDED_TAGS.includes(name))
    .map((node) => ({ ...node, children: node.children && withoutFolded(node.children) }));
}

async function stepsIn(figure: MdxNode): Promise<number> {
  const demo = await loadDemo(attribute(figure, 'id'));
  const { story } = planRun(demo, { story: attribute(figure, 'story') || undefined });
  return storyOf(demo, story).steps.length;
}

/** The minutes that it takes to read an MDX file's main text and step through its figures. A lab gives its own time. */
export async function readingMinutes(file: string): Promise<number> {
  const main = withoutFolded(readMdx(file));
  const words = textOf(main).match(/\S*[\p{L}\d]\S*/gu)?.length ?? 0;
  const figures = await Promise.all(FIGURE_TAGS.flatMap((tag) => tagsNamed(tag, main)).map(stepsIn));
  const steps = figures.reduce((sum, each) => sum + each, 0);
  return Math.round(words / WORDS_PER_MINUTE + (steps * SECONDS_PER_STEP) / 60);
}

/** It is 0 for a page with next to nothing to read, such as the challenges. */
export function lessonMinutes(slug: string): Promise<number> {
  return readingMinutes(`app/learn/_lessons/${slug}.mdx`);
}

/** A path's length. Long ones are rounded to ten minutes, because this is only an estimate. */
export function formatMinutes(minutes: number): string {
  if (minutes < 60) return `${minutes} min`;
  const rounded = Math.round(minutes / 10) * 10;
  return `${Math.floor(rounded / 60)} h${rounded % 60 > 0 ? ` ${rounded % 60} min` : ''}`;
}
