import { REFERENCE } from '@/components/reference/sections';
import type { Place } from '@/components/search/search-index';
import { loadDemos } from '@/demos/registry';
import { LOG_SOURCES } from '@/lib/diagnose/import/sources';
import { TRACKS, type LabInfo } from '@/lib/exercise/lab';
import { textOf as textOfSlide } from '@/decks/tags';
import type { Demo } from '@/lib/sim/demo';
import { readLabs, readPlayground } from '../lab/labs';
import { loadOutlines } from '../slides/decks';
import { attribute, exported, fromFolder, tagsNamed, textOf, type MdxNode } from './mdx-text';

const WEIGHTS = { reference: 1.2, lesson: 1, lab: 0.8, demo: 0.8, slide: 0.5 };

/** Joins texts, and takes out the backticks that mark their code. */
function plain(...texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join(' ').replaceAll('`', '').replaceAll('\n', ' ');
}

/** Its opening, each section, and each folded section that has an anchor. */
function lessonPlaces(slug: string, nodes: MdxNode[]): Place[] {
  const name = exported(nodes, 'name');
  const sections = [{ anchor: '', title: name, body: [] as MdxNode[] }];
  const folds: typeof sections = [];
  for (const node of nodes) {
    if (node.tagName === 'h2' || node.tagName === 'h3')
      sections.push({ anchor: `#${node.properties?.id}`, title: textOf([node]), body: [] });
    else if ((node.name === 'Deeper' || node.name === 'Older') && attribute(node, 'id'))
      folds.push({
        anchor: `#${attribute(node, 'id')}`,
        title: plain(attribute(node, 'title') || 'In older versions of MCP'),
        body: node.children ?? [],
      });
    else if (node.name === 'Recap') sections.push({ anchor: '#recap', title: 'Recap', body: [node] });
    else sections.at(-1)?.body.push(node);
  }
  const opening = plain(exported(nodes, 'title'), exported(nodes, 'summary'));
  return [...sections, ...folds].map(({ anchor, title, body }) => ({
    path: `/learn/${slug}/${anchor}`,
    trail: anchor ? `Lesson · ${name}` : 'Lesson',
    title,
    text: anchor ? textOf(body) : `${opening} ${textOf(body)}`,
    weight: WEIGHTS.lesson,
  }));
}

function slidePlaces({ paths, slides }: ReturnType<typeof loadOutlines>[number]): Place[] {
  return slides.map(({ id, title, body, notes }) => ({
    path: `${paths.whole}#${id}`,
    trail: 'Slide',
    title: plain(title),
    text: textOfSlide([...body, ...notes])
      .replace(/\s+/g, ' ')
      .trim(),
    weight: WEIGHTS.slide,
  }));
}

function demoPlaces({ id, title, summary, stories }: Demo): Place[] {
  const weight = WEIGHTS.demo;
  return [
    { path: `/demos/${id}/`, trail: 'Demo', title: plain(title), text: plain(summary), weight },
    ...Object.entries(stories).map(([name, story]) => ({
      path: `/demos/${id}/#story=${name}`,
      trail: plain('Demo ·', title),
      title: plain(story.title),
      // A caption that is worded from the run has no text until then.
      text: plain(
        story.question,
        ...story.steps.map(({ wording }) => (wording.includes('{') ? '' : wording)),
      ),
      weight,
    })),
  ];
}

function labPlace({ id, title, summary, track, text }: LabInfo): Place {
  return {
    path: `/lab/${id}/`,
    trail: plain('Lab', track && `· ${TRACKS[track]}`),
    title,
    text: plain(summary, ...text.map((block) => ('code' in block ? undefined : block.paragraph))),
    weight: WEIGHTS.lab,
  };
}

function referencePlaces(): Place[] {
  const weight = WEIGHTS.reference;
  return REFERENCE.flatMap(({ id, title, noun, intro, entries }) => [
    { path: `/reference/#${id}`, trail: 'Reference', title, text: plain(...intro), weight },
    ...entries.map(({ id, name, aside, text, details = [] }) => ({
      path: `/reference/#${id}`,
      trail: `Reference · ${noun}`,
      title: plain(name),
      text: plain(
        aside && `${aside.charAt(0).toUpperCase()}${aside.slice(1)}.`,
        text,
        ...details.map((detail) => detail.join(': ')),
      ),
      weight,
    })),
  ]);
}

const TRAFFIC: Place = {
  path: '/traffic/',
  trail: 'Traffic',
  title: 'Paste a log and find the bug',
  text: plain('Where to find a log.', ...LOG_SOURCES.map(({ name, where }) => `${name}: ${where}`)),
  weight: WEIGHTS.reference,
};

/** A story is also found by what the lessons call it, which is often the symptom that it shows. */
function withLinkWords(place: Place, links: MdxNode[]): Place {
  const names = links
    .filter((link) => link.properties?.href === place.path)
    .map((link) => `${textOf([link])}.`);
  return { ...place, text: plain(place.text, ...new Set(names)) };
}

/** Everything that search can find. */
export async function loadPlaces(): Promise<Place[]> {
  const lessons = fromFolder('app/learn/_lessons', (slug, nodes) => ({
    places: lessonPlaces(slug, nodes),
    links: tagsNamed('a', nodes),
  }));
  const links = lessons.flatMap((lesson) => lesson.links);
  return [
    TRAFFIC,
    ...referencePlaces(),
    ...lessons.flatMap(({ places }) => places),
    ...[...readLabs(), readPlayground()].map(labPlace),
    ...(await loadDemos()).flatMap(demoPlaces).map((place) => withLinkWords(place, links)),
    ...loadOutlines().flatMap(slidePlaces),
  ];
}
