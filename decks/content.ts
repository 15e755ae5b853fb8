import type { Check, Content } from '@/components/slides/deck';
import type { DeckFiles } from './files';
import { highlight } from './highlight';
import { BREAK } from './markdown';
import { atLine } from './mistake';
import { quote } from './quote';
import { runStory } from './read-demo';
import { textOf, type Element, type Tag, type Written } from './tags';

/** What the outline has not taken out by now is in the wrong place. */
const HOMES: Record<string, string> = {
  Part: 'at the top level of the file',
  Slide: 'at the top level of the file, or directly inside a <Part>',
  Notes: 'directly inside a slide',
  Demo: 'directly inside a slide',
};

/** The attributes that Markdown's own elements keep. */
const KEPT = ['start', 'type', 'checked', 'disabled', 'align'];

export async function checkOf({ props }: Tag<'Predict'>): Promise<Check> {
  const { check, recording } = await runStory(props);
  if (!check) throw new Error(`The story "${recording.run.story}" has no question for a <Predict> to ask.`);
  return check;
}

function required({ tag, props }: Element, name: string): string {
  if (!props[name]) throw new Error(`<${tag}> needs "${name}".`);
  return props[name] as string;
}

function checkLink(href: string): string {
  const scheme = URL.canParse(href) && new URL(href).protocol;
  if (scheme && !['http:', 'https:', 'mailto:'].includes(scheme))
    throw new Error(
      `A link cannot start with "${scheme}". Choose from: https:, http:, mailto:, # for a slide, or / for a page of Wirewalk.`,
    );
  return href;
}

async function readElement(element: Element, files: DeckFiles): Promise<Content> {
  const { tag, props } = element;
  if (HOMES[tag]) throw new Error(`<${tag}> must stand ${HOMES[tag]}, on a line of its own.`);
  switch (tag) {
    case BREAK:
      return { tag: 'hr' };
    case 'Predict':
      return { tag, check: await checkOf(element) };
    case 'Address':
      return { tag, path: required(element, 'path') };
    case 'Source': {
      const { region, folded } = (element as Tag<'Source'>).props;
      const file = required(element, 'file');
      const { code, language, title } = quote(file, files.readInside(file).toString(), region);
      return { tag: 'pre', lines: await highlight(code, language), title, folded };
    }
    case 'pre': {
      const [name = ''] = ((element.children[0] as Element).props.className ?? []) as string[];
      const code = textOf(element.children).trimEnd();
      return { tag, lines: await highlight(code, name.replace('language-', '')) };
    }
    case 'img': {
      const { alt = '', width, height } = props as Record<string, string | undefined>;
      return { tag, src: files.imageUrl(required(element, 'src')), alt, width, height };
    }
    case 'a':
      return {
        tag,
        href: checkLink(String(props.href ?? '')),
        children: await readContent(element.children, files),
      };
  }
  const pieces = element.children.filter((child) => typeof child !== 'string' || child.trim());
  if (tag === 'p' && pieces.every((child) => typeof child !== 'string' && child.tag === 'img'))
    return { tag, attributes: { className: 'slide-pictures' }, children: await readContent(pieces, files) };
  const kept = Object.entries(props).filter(([name]) => KEPT.includes(name));
  const children = await readContent(element.children, files);
  return {
    tag,
    ...(kept.length > 0 && { attributes: Object.fromEntries(kept) }),
    ...(children.length > 0 && { children }),
  } as Content;
}

/** Turns what was written into what is drawn: code is highlighted, and images and quoted files are read. */
export async function readContent(nodes: Written[], files: DeckFiles): Promise<Content[]> {
  const content: Content[] = [];
  // One at a time, so that the first mistake in the file is the one that is reported.
  for (const node of nodes)
    content.push(typeof node === 'string' ? node : await atLine(node.line, () => readElement(node, files)));
  return content;
}
