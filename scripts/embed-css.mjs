import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { compile, Polyfills } from '@tailwindcss/node';
import { Scanner } from '@tailwindcss/oxide';
import { transformSync } from 'esbuild';

const PLAYER_SOURCES = ['embed/*.tsx', 'embed/frame/*.tsx', 'components/{player,ui,views}/**/*.tsx'];
/** All of the player but the views that a demo can add to its sequence diagram. See `embed/frame/styles.ts`. */
const DIAGRAM_SOURCES = [
  ...PLAYER_SOURCES.slice(0, -1),
  'components/{player,ui,views/inspector}/**/*.tsx',
  'components/views/{any-view,arrow,compare-view,findings,progress-view,scroller,sequence-*}.tsx',
];
const LAB_SOURCES = ['embed/lab/*.tsx', 'components/{calls,exercises,lab,playground}/*.tsx'];
const SLIDE_SOURCES = ['embed/slides/*.tsx', 'components/{lesson,slides}/*.tsx'];

/** Every word in these files that may be a class name. */
function classesIn(patterns) {
  return new Scanner({
    sources: patterns.map((pattern) => ({ base: resolve('.'), pattern, negated: false })),
  }).scan();
}

export const playerClasses = () => classesIn(PLAYER_SOURCES);
export const diagramClasses = () => classesIn(DIAGRAM_SOURCES);
export const slideClasses = () => classesIn([...PLAYER_SOURCES, ...SLIDE_SOURCES]);
export const labClasses = () => classesIn([...PLAYER_SOURCES, ...LAB_SOURCES]);

/** The polyfills stand in for `@property` and `color-mix()`, which every browser in docs/conformance.md has. */
export async function cssFor(classes, sheet = 'embed/embed.css') {
  const options = { base: dirname(resolve(sheet)), polyfills: Polyfills.None, onDependency() {} };
  const compiler = await compile(readFileSync(sheet, 'utf8'), options);
  return minify(compiler.build(classes));
}

export function minify(styles) {
  return transformSync(styles, { loader: 'css', minify: true, legalComments: 'none' }).code;
}
