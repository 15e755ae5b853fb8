import { readFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { minutesOf, type Slide } from '@/components/slides/deck';
import { choose } from '@/lib/trace/choose';
import { readHeader, type Header } from './header';
import { BREAK, readMarkdown } from './markdown';
import { atLine, Mistake, rethrowIn } from './mistake';
import { is, textOf, type Element, type Tag, type Written } from './tags';
import { checkTimings } from './timings';

/** A slide as it was written, before its demo is run and its files are read. */
export interface WrittenSlide extends Omit<Slide, 'body' | 'notes' | 'demo'> {
  line: number;
  /** Its minutes in the short cut. Without them it is left out of that. */
  short?: number;
  body: Written[];
  notes: Written[];
  demo?: Tag<'Demo'>;
}

export interface Outline extends Pick<Header['settings'], 'minutes' | 'short' | 'site'> {
  title: string;
  summary: string;
  slides: WrittenSlide[];
}

/** A slide may not have an id yet, but has words that one can be made from. */
type Draft = Omit<WrittenSlide, 'id'> & { id?: string; idWords: string };

/** Gives the workshop's slide that has this id. */
type Borrow = (id: string) => WrittenSlide;

function atMostOne<Found extends Element>(found: Found[]): Found | undefined {
  if (found[1])
    throw new Mistake(
      found[1].line,
      `A slide has room for only one <${found[1].tag}>. Start another slide for this one.`,
    );
  return found[0];
}

/** Borrowed slides report any mistake at the line that borrowed them. */
function movedTo<Node extends Written | undefined>(line: number, node: Node): Node {
  return typeof node === 'object'
    ? { ...node, line, children: node.children.map((child) => movedTo(line, child)) }
    : node;
}

function borrowSlide({ line, props: { from = '', ...own }, children }: Tag<'Slide'>, borrow: Borrow): Draft {
  if (!children.every(is('Notes')))
    throw new Mistake(
      line,
      'A borrowed slide can hold only <Notes>, which replace the workshop’s. If it has none, end its tag with />.',
    );
  const { id, body, notes, demo, ...slide } = atLine(line, () => borrow(from));
  return {
    ...slide,
    line,
    idWords: id,
    part: '',
    short: undefined,
    body: body.map((node) => movedTo(line, node)),
    notes: atMostOne(children)?.children ?? notes.map((node) => movedTo(line, node)),
    demo: movedTo(line, demo),
    ...own,
  };
}

function readSlide({ line, props, children }: Tag<'Slide'>): Draft {
  const demo = atMostOne(children.filter(is('Demo')));
  const notes = atMostOne(children.filter(is('Notes')));
  atMostOne(children.filter(is('Predict')));
  const [first] = children;
  const heading = !props.title && typeof first === 'object' && /^h\d$/.test(first.tag) ? first : undefined;
  const title =
    props.title ??
    textOf(heading?.children ?? [], '`')
      .replace(/\s+/g, ' ')
      .trim();
  const body = children.filter((node) => node !== demo && node !== notes && node !== heading);
  return { ...props, line, title, idWords: title, part: '', body, notes: notes?.children ?? [], demo };
}

/** Sorts the top of a file, or the inside of a `<Part>`, into slides. What is not in a `<Slide>` runs to the next `---`. */
function readSlides(nodes: Element[], borrow: Borrow, inPart = false): Draft[] {
  const groups: Element[] = [];
  let loose: Element | undefined;
  for (const node of nodes) {
    if ([BREAK, 'Slide', 'Part'].includes(node.tag)) loose = undefined;
    else if (!loose) groups.push((loose = { tag: 'Slide', line: node.line, props: {}, children: [] }));
    if (loose) loose.children.push(node);
    else if (node.tag !== BREAK) groups.push(node);
  }
  return groups.flatMap((group): Draft[] => {
    const { line } = group;
    if (group.tag === 'Slide') {
      const slide = group as Tag<'Slide'>;
      if (slide.props.from) return [borrowSlide(slide, borrow)];
      const draft = readSlide(slide);
      if (!draft.title && !draft.demo && draft.body.length === 0)
        throw new Mistake(
          line,
          'This slide has nothing to show. Give it a heading or some content. <Notes> go inside the slide that they are for.',
        );
      return [draft];
    }
    const { title, minutes } = (group as Tag<'Part'>).props;
    if (inPart)
      throw new Mistake(line, 'A <Part> cannot be inside another. Close the one above with </Part>.');
    if (!title) throw new Mistake(line, 'A <Part> needs a title, as in <Part title="Resuming">.');
    const slides = readSlides(group.children as Element[], borrow, true);
    atLine(line, () => checkTimings(`The part "${title}"`, minutes, slides));
    return slides.map((slide) => ({ ...slide, part: title }));
  });
}

/** A slide with no id gets one from its title. A number would be taken for a slide's place, so an id starts with a letter. */
function giveIds(drafts: Draft[]): WrittenSlide[] {
  const taken = new Set<string>();
  for (const { id, line } of drafts) {
    if (id && taken.has(id))
      throw new Mistake(line, `An earlier slide has the id "${id}" too. Change one of them.`);
    if (id) taken.add(id);
  }
  return drafts.map(({ idWords, ...draft }, index) => {
    if (draft.id) return { ...draft, id: draft.id };
    const letters = idWords
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\p{M}'’]/gu, '');
    const stem =
      /[a-z].*/s
        .exec(letters)?.[0]
        .match(/[a-z\d]+/g)
        ?.join('-') ?? `slide-${index + 1}`;
    let id = stem;
    for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
    taken.add(id);
    return { ...draft, id };
  });
}

/** A deck that opens with `# A heading` and nothing but paragraphs opens on a title slide. */
function opensOnTitle([first]: Element[], { body, demo }: WrittenSlide): boolean {
  const isWords = (node: Written): boolean =>
    typeof node === 'object' && node.tag === 'p' && textOf([node]).trim() !== '';
  return first?.tag === 'h1' && !demo && body.length <= 2 && body.every(isWords);
}

/** Reads a deck's text into slides, and checks all that can be checked without running a demo or opening a file. */
function parseOutline(text: string, name: string, borrow: Borrow): Outline {
  const { settings, lines, markdown } = readHeader(text.replace(/\r\n?/g, '\n'));
  const nodes = readMarkdown(markdown);
  const slides = giveIds(readSlides(nodes, borrow));
  const [first] = slides;
  if (!first)
    throw new Mistake(
      1,
      'This deck has no slides. Write a heading, such as "# My talk", and put --- between slides.',
    );
  if (opensOnTitle(nodes, first)) first.layout = 'title';

  const cut = slides.flatMap(({ short }) => (short ? [{ minutes: short }] : []));
  atLine(lines.minutes ?? 1, () => checkTimings('The deck', settings.minutes, slides));
  atLine(lines.short ?? 1, () => checkTimings('The short cut', settings.short, cut));
  return {
    title: first.title.replaceAll('`', '') || name,
    summary: '',
    minutes: minutesOf(slides),
    short: minutesOf(cut) || undefined,
    ...settings,
    slides,
  };
}

/** Reads a deck's outline from its file. `workshop` is the file that it borrows slides from. */
export function readOutline(file: string, workshop: string | undefined): Outline {
  let lendable: Record<string, WrittenSlide> | undefined;
  function borrow(id: string): WrittenSlide {
    if (!workshop) throw new Error('The workshop cannot borrow a slide from itself.');
    lendable ??= Object.fromEntries(
      readOutline(workshop, undefined).slides.map((slide) => [slide.id, slide]),
    );
    return choose('workshop slide', id, lendable);
  }
  const text = legacyHookDecode(readFileSync(/* turbopackIgnore: true */ file));
  try {
    return parseOutline(text, basename(file, extname(file)), borrow);
  } catch (cause) {
    rethrowIn(file, cause);
  }
}
