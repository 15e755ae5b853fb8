// Chooses what `npm test` covers. The choice is worked out from the demos, so a new view or kind of control
// joins it by itself. `npm run test:full` runs everything.
import { loadDemos } from '../demos/registry';
import type { Action, Demo, Knob } from '../lib/sim/demo';

/**
 * Picks a few items that have every feature between them. It takes the item that adds the most features,
 * and repeats. Of two that add as many, it takes the smaller.
 */
export function cover<T>(
  items: T[],
  featuresOf: (item: T) => string[],
  sizeOf: (item: T) => number = () => 0,
): T[] {
  const missing = new Set(items.flatMap(featuresOf));
  const gainOf = (item: T) => new Set(featuresOf(item).filter((feature) => missing.has(feature))).size;
  const chosen: T[] = [];
  while (missing.size > 0) {
    const [best] = items.toSorted((a, b) => gainOf(b) - gainOf(a) || sizeOf(a) - sizeOf(b));
    chosen.push(best);
    for (const feature of featuresOf(best)) missing.delete(feature);
  }
  return chosen;
}

/** The fields that any action may have. Every other field, such as `toggle`, makes a different control. */
const COMMON_FIELDS = ['label', 'tone', 'when', 'unless'];

function kindOfAction(action: Action): string {
  const fields = Object.keys(action).filter((field) => !COMMON_FIELDS.includes(field));
  return fields.sort().join() || 'button';
}

function kindOfKnob(knob: Knob): string {
  return 'options' in knob ? 'options' : 'range';
}

/** A demo's page opens on its first story. That story either has a twin, or can be compared with another revision. */
function waysToCompare(demo: Demo): string[] {
  const { revisions = demo.revisions, twin } = Object.values(demo.stories)[0];
  return revisions.length < 2 ? [] : [twin ? 'twin' : 'revisions'];
}

const demos = await loadDemos();
const stories = demos.flatMap((demo) =>
  Object.entries(demo.stories).map(([id, { views = demo.views, steps, twin, compare }]) => ({
    demo: demo.id,
    id,
    // Two runs side by side are drawn in place of the story's own views.
    views: twin || compare ? ['side by side'] : views.map(({ type }) => type),
    stepCount: steps.length,
  })),
);

function demosCovering(featuresOf: (demo: Demo) => string[]): string[] {
  const sizeOf = ({ actions, knobs }: Demo) => Object.keys({ ...actions, ...knobs }).length;
  return cover(demos, featuresOf, sizeOf).map(({ id }) => id);
}

export function storiesCoveringViews(demoId: string): string[] {
  const own = stories.filter(({ demo }) => demo === demoId);
  return cover(own, ({ views }) => views).map(({ id }) => id);
}

export const EVERYDAY = {
  /** These stories show every type of view. */
  stories: cover(
    stories,
    ({ views }) => views,
    ({ stepCount }) => stepCount,
  ),
  /** These demos have every kind of action. */
  actions: demosCovering(({ actions }) => Object.values(actions).map(kindOfAction)),
  /** These demos have every kind of knob. */
  knobs: demosCovering(({ knobs }) => Object.values(knobs).map(kindOfKnob)),
  /** These demos have every way of showing two runs side by side. */
  comparisons: demosCovering(waysToCompare),
  /** The smallest demo, for tests of what every demo has in common. */
  smallest: demosCovering(() => ['any']),
};
