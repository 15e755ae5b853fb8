import { FEATURES, LATEST, REVISIONS, type Features, type Revision } from '@/lib/protocol/mcp/revisions';
import { specLink, type SpecName } from '@/lib/protocol/specs';

// The reference is data, so that the page and the search index are made from the same words.
// In every text, backticks mark code.

export interface EntryLink {
  label: string;
  /** A URL, or a path within the site. */
  to: string;
}

/** What holds in one revision. */
export interface Standing {
  word: string;
  role?: 'client' | 'server' | 'third' | 'fault' | 'quiet';
}

export interface Entry {
  /** Its anchor. */
  id: string;
  name: string;
  /** A few words beside the name. */
  aside?: string;
  text: string;
  /** Further lines, each with the word that leads it. */
  details?: [lead: string, text: string][];
  links: EntryLink[];
  /** By revision, oldest first. Nothing, where it has no part. */
  standings?: (Standing | undefined)[];
}

export interface Section {
  id: string;
  title: string;
  /** What one of its entries is called. */
  noun: string;
  intro: string[];
  layout: 'table' | 'timeline' | 'beliefs' | 'terms';
  entries: Entry[];
}

export function anchor(prefix: string, name: string): string {
  return [prefix, ...(name.toLowerCase().match(/[a-z0-9]+/g) ?? [])].join('-');
}

export function inEachRevision<T>(read: (features: Features) => T): T[] {
  return REVISIONS.map((revision) => read(FEATURES[revision]));
}

/** The last revision in which something has a standing, which is where its specification is. */
export function newestOf(standings: (Standing | undefined)[]): Revision {
  return REVISIONS[standings.findLastIndex(Boolean)] ?? LATEST;
}

export function toSpec(name: SpecName, revision?: Revision): EntryLink {
  return { label: 'Specification', to: specLink(name, revision).url };
}

export function toStory(demo: string, story: string, label = 'See it run'): EntryLink {
  return { label, to: `/demos/${demo}/#story=${story}` };
}

export function toLesson(slug: string): EntryLink {
  return { label: 'Lesson', to: `/learn/${slug}/` };
}

export interface Span {
  revisions: Revision[];
  standing: Standing | undefined;
}

/** Neighbouring revisions that agree, as one. */
export function spansOf(standings: (Standing | undefined)[]): Span[] {
  const spans: Span[] = [];
  for (const [index, revision] of REVISIONS.entries()) {
    const [last, standing] = [spans.at(-1), standings[index]];
    if (last && last.standing?.word === standing?.word) last.revisions.push(revision);
    else spans.push({ revisions: [revision], standing });
  }
  return spans;
}
