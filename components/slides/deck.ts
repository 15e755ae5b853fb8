import type { DemoPoster, Poster } from '@/lib/sim/poster';
import type { TraceFile } from '@/lib/trace/trace-file';
import type { CodeBlockProps } from '../lesson/code-block';
import type { Choices } from '../views/choice';

// A deck is plain data. `decks/` reads it from Markdown, and the components in this folder draw it.

export type Check = NonNullable<DemoPoster['check']>;

/** A piece of a slide's body or notes. */
export type Content =
  | string
  | ({ tag: 'pre' } & CodeBlockProps)
  | { tag: 'img'; src: string; alt: string; width?: string; height?: string }
  | { tag: 'a'; href: string; children: Content[] }
  | { tag: 'Address'; path: string }
  | { tag: 'Predict' | 'Verdict'; check: Check }
  | { tag: string; attributes?: Record<string, unknown>; children?: Content[] };

/** A story or a trace on a slide. */
export interface SlideDemo {
  poster: Poster;
  /** Set if it is a trace, and not one of Wirewalk's demos. */
  file?: TraceFile;
  /** The ids of the steps that the clicker stops at, if not all. */
  steps?: string[];
  choices: Choices;
}

export const LAYOUTS = ['title', 'statement', 'exercise'] as const;

export interface Slide {
  id: string;
  /** Backticks mark code. It is empty if the slide has no title. */
  title: string;
  /** Empty if the slide is in no part. */
  part: string;
  minutes?: number;
  layout?: (typeof LAYOUTS)[number];
  /** Its code, or its demo's messages, are short enough for larger type. */
  large?: boolean;
  body: Content[];
  notes: Content[];
  demo?: SlideDemo;
}

/** What a link to a deck needs. */
export interface DeckLink {
  path: string;
  title: string;
  minutes?: number;
}

/** One cut of a deck: the slides that are shown, with the minutes that they get in it. */
export interface Deck extends DeckLink {
  summary: string;
  /** Where the room finds Wirewalk's pages and endpoints, if not where the deck is. It has no slash at its end. */
  site?: string;
  slides: Slide[];
}

export interface Part {
  title: string;
  minutes?: number;
  slides: Slide[];
}

/** There is no sum unless every piece has minutes. */
export function minutesOf(pieces: { minutes?: number }[]): number | undefined {
  const sum = pieces.reduce((sum, { minutes = NaN }) => sum + minutes, 0);
  // Rounded, so that tenths add up as they do on paper.
  return Number.isNaN(sum) ? undefined : Math.round(1000 * sum) / 1000;
}

/** The sum for those pieces that have minutes. */
export function plannedMinutes(pieces: { minutes?: number }[]): number {
  return minutesOf(pieces.filter(({ minutes }) => minutes !== undefined)) ?? 0;
}

/** Whether the slides' minutes fill the deck's. Any slide without minutes is then an optional one. */
export function isPlanned({ slides, minutes }: Deck): boolean {
  return plannedMinutes(slides) === minutes;
}

/** Each run of slides that are in the same part, or in none. */
export function partsOf({ slides: all }: Deck): Part[] {
  const starts = all.flatMap(({ part }, index) => (part === all[index - 1]?.part ? [] : index));
  return starts.map((start, index) => {
    const slides = all.slice(start, starts[index + 1]);
    return { title: slides[0]?.part ?? '', minutes: minutesOf(slides), slides };
  });
}

/** Every piece of `content` that is not just text, at any depth. */
export function piecesOf(content: Content[]): Exclude<Content, string>[] {
  return content.flatMap((piece) =>
    typeof piece === 'string' ? [] : [piece, ...piecesOf(('children' in piece && piece.children) || [])],
  );
}

/** What to call a slide in a list. One that has no title goes by its demo's. */
export function nameOf({ title, demo }: Slide): string {
  return title || (demo?.poster.title ?? 'Untitled');
}

export function formatMinutes(minutes: number | undefined): string {
  return minutes === undefined ? '' : `${minutes} ${minutes === 1 ? 'minute' : 'minutes'}`;
}
