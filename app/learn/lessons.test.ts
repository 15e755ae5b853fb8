import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLabs } from '../lab/labs';
import { attribute, fromFolder, type MdxNode } from '../_site/mdx-text';

const RELEASED_ANCHORS = JSON.parse(readFileSync('test/released/anchors.json', 'utf8'));
const LESSONS = fromFolder('app/learn/_lessons', (slug, nodes) => ({ slug, nodes }));

const flatten = (nodes: MdxNode[] = []): MdxNode[] =>
  nodes.flatMap((node) => [node, ...flatten(node.children)]);
const isFigure = ({ name }: MdxNode) => name === 'Demo' || name === 'Predict';

test.each(LESSONS)('$slug keeps every anchor that it was released with', ({ slug, nodes }) => {
  const anchors = flatten(nodes).map((node) => node.properties?.id ?? attribute(node, 'id'));
  expect((RELEASED_ANCHORS[slug] ?? []).filter((anchor) => !anchors.includes(anchor))).toEqual([]);
});

/** Each `<Try>` with the figure that it would work. A fold's figures count only inside that fold. */
function triesIn(nodes: MdxNode[] = [], above?: MdxNode): [MdxNode, MdxNode | undefined][] {
  return nodes.flatMap((node) => {
    if (isFigure(node)) above = node;
    return node.name === 'Try' ? [[node, above]] : triesIn(node.children, above);
  });
}

test('each button in the prose follows a figure of its own demo', () => {
  const tries = LESSONS.flatMap(({ slug, nodes }) => triesIn(nodes).map((pair) => [slug, ...pair]));
  expect(tries).not.toEqual([]);
  for (const [slug, button, figure] of tries) {
    const hasSettings = button.attributes.some(({ name }) => name === 'knobs' || name === 'revision');
    const actsInFigure = attribute(button, 'action') && !hasSettings;
    for (const name of actsInFigure ? ['id', 'story'] : ['id'])
      expect.soft(attribute(button, name), slug).toBe(figure && attribute(figure, name));
  }
});

test.each(LESSONS)(
  '$slug shows one of its labs, if it has any, and links to the others',
  ({ slug, nodes }) => {
    const own = readLabs().flatMap(({ id, lesson }) => (lesson === slug ? id : []));
    const named = (tag: string, key: string) =>
      flatten(nodes).flatMap((node) => (node.name === tag ? attribute(node, key).split(' ') : []));
    expect(named('Lab', 'id')).toHaveLength(Math.min(1, own.length));
    expect([...named('Lab', 'id'), ...named('Labs', 'ids')]).toEqual(expect.arrayContaining(own));
  },
);
