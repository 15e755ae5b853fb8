import { loadDemos } from '@/demos/registry';
import { readLabs, readPlayground } from '../lab/labs';
import { loadOutlines } from '../slides/decks';
import { exported, fromFolder } from './mdx-text';
import { demoPage, labPage, lessonPage, PAGES, type PageInfo } from './page-info';

/** Every page that has a social card of its own. */
export async function loadPages(): Promise<PageInfo[]> {
  const lessons = fromFolder('app/learn/_lessons', (slug, nodes) =>
    lessonPage({ slug, name: exported(nodes, 'name'), summary: exported(nodes, 'summary') }),
  );
  return [
    ...Object.values(PAGES),
    ...lessons,
    ...[...readLabs(), readPlayground()].map(labPage),
    ...(await loadDemos()).map(demoPage),
  ];
}

/** Each deck, and its short cut if it has one. */
export function deckPaths(): string[] {
  return loadOutlines().flatMap(({ paths, short }) => (short ? [paths.whole, paths.short] : [paths.whole]));
}
