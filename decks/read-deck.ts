import type { Deck, Slide } from '@/components/slides/deck';
import { checkOf, readContent } from './content';
import type { DeckFiles } from './files';
import { atLine, rethrowIn } from './mistake';
import { readOutline, type WrittenSlide } from './outline';
import { readDemo } from './read-demo';
import { is } from './tags';

export interface DeckSource {
  file: string;
  /** The file that `<Slide from>` borrows from. */
  workshop: string;
  files: DeckFiles;
  /** Where the whole deck and its short cut are shown. */
  paths: { whole: string; short: string };
}

async function readSlide(written: WrittenSlide, files: DeckFiles): Promise<Slide> {
  const { id, title, part, minutes, layout, large, demo } = written;
  const body = await readContent(written.body, files);
  const shown = demo && (await atLine(demo.line, () => readDemo(demo.props, files)));
  const notes = await readContent(written.notes, files);
  const predict = written.body.find(is('Predict'));
  if (predict) notes.push({ tag: 'Verdict', check: await checkOf(predict) });
  return { id, title, part, minutes, layout, large, body, notes, demo: shown };
}

/** Reads a deck into plain data: the whole deck, and its short cut if it has one. A mistake names its file and line. */
export async function readDeck({ file, workshop, files, paths }: DeckSource): Promise<[Deck, ...Deck[]]> {
  const { slides: written, short, ...info } = readOutline(file, workshop);
  const slides: Slide[] = [];
  const cut: Slide[] = [];
  for (const one of written) {
    const slide = await readSlide(one, files).catch((cause: unknown) => rethrowIn(file, cause));
    slides.push(slide);
    if (one.short) cut.push({ ...slide, minutes: one.short });
  }
  const whole = { ...info, path: paths.whole, slides };
  return short ? [whole, { ...info, path: paths.short, minutes: short, slides: cut }] : [whole];
}
