import type { Expression } from 'acorn';
import type { Parents, RootContent } from 'hast';
import { fromMarkdown, type Extension, type Handle } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import {
  mdxJsxFromMarkdown,
  type MdxJsxFlowElementHast,
  type MdxJsxTextElementHast,
} from 'mdast-util-mdx-jsx';
import { toHast } from 'mdast-util-to-hast';
import { gfm } from 'micromark-extension-gfm';
import { choose } from '@/lib/trace/choose';
import { literalOf } from './literal';
import { atLine, Mistake } from './mistake';
import { deckSyntax } from './syntax';
import { BLOCK_TAGS, EMPTY_TAGS, HTML_TAGS, TAGS, type Element, type Written } from './tags';
import { readValue, type Kinds } from './values';

type WrittenTag = MdxJsxFlowElementHast | MdxJsxTextElementHast;

/** Inside these, white space between elements means nothing. */
const HOLDERS = /^(root|table|thead|tbody|tr|ul|ol|blockquote)$/;

/** The element that `---` makes. Other rules, such as `***`, make an `hr`. */
export const BREAK = 'break';

function kindsOf(name: string): Kinds {
  return HTML_TAGS[name] ?? choose<Kinds>('tag', name, TAGS);
}

/** Reads tags. An unknown one is refused as soon as it ends, before it is blamed for not being closed. */
function tagsFromMarkdown(source: string): Extension {
  const { exit, ...extension } = mdxJsxFromMarkdown();
  const checked: Handle = function (token) {
    const tag = this.data.mdxJsxTag;
    const name = tag?.name ?? '';
    atLine(token.start.line, () => kindsOf(name));
    const closedNext = source.slice(token.end.offset).trimStart().startsWith(`</${name}>`);
    if (tag && !tag.close && !closedNext && EMPTY_TAGS.includes(name)) tag.selfClosing = true;
    exit?.[token.type]?.call(this, token);
  };
  return { ...extension, exit: { ...exit, mdxJsxFlowTag: checked, mdxJsxTextTag: checked } };
}

/** The parser's own messages speak of its tokens and of MDX. */
function explain(cause: unknown): unknown {
  const { reason, line = 1, ruleId } = cause as { reason?: string; line?: number; ruleId?: string };
  if (reason === undefined) return cause;
  const open = /closing tag (?:for )?`<\/?(\w+)>`(?: \((\d+):)?/.exec(
    reason.replace(/^Unexpected closing tag/, ''),
  );
  const message = open
    ? `This <${open[1]}> is not closed where it should be. Add </${open[1]}>. If it holds more than one paragraph, put both tags on lines of their own.`
    : ruleId === 'unexpected-closing-slash'
      ? 'This closing tag has no opening tag. Remove it, or open the tag above.'
      : ruleId === 'acorn'
        ? 'The value in these braces cannot be read. Write it like minutes={2} or knobs={{ latencyMs: 300 }}.'
        : reason.includes('before attribute value')
          ? 'This tag cannot be read. Put each value in quotes or braces, as in src="diagram.png" or minutes={2}.'
          : `This tag cannot be read. ${reason.replace(/ \(note: .*\)$/, '')}.`;
  return new Mistake(Number(open?.[2] ?? line), message, { cause });
}

function readAttributes({ name: tag, attributes }: WrittenTag, line: number): Element['props'] {
  const kinds = kindsOf(tag ?? '');
  return Object.fromEntries(
    attributes.map((attribute) =>
      atLine(attribute.position?.start.line ?? line, () => {
        if (attribute.type !== 'mdxJsxAttribute')
          throw new Error('A deck runs no code, so write out each attribute, as in title="Streams".');
        if (Object.keys(kinds).length === 0) throw new Error(`<${tag}> takes no attributes.`);
        const { name, value } = attribute;
        const statement = typeof value === 'object' && value?.data?.estree?.body[0];
        const given = statement
          ? literalOf((statement as unknown as { expression: Expression }).expression)
          : (value ?? true);
        return [name, readValue(`<${tag}> attribute`, kinds, name, given)];
      }),
    ),
  );
}

const isBlank = (node: Written): boolean => typeof node === 'string' && !node.trim();
const isBlock = (node: Written): boolean => typeof node !== 'string' && BLOCK_TAGS.includes(node.tag);

/** Markdown puts a tag that is opened and closed on one line into a paragraph. This takes block tags out again. */
function splitParagraph(paragraph: Element): Written[] {
  const pieces: Element[] = [];
  for (const node of paragraph.children) {
    const last = pieces.at(-1);
    if (isBlock(node)) pieces.push(node as Element);
    else if (last?.tag === 'p') last.children.push(node);
    else if (!isBlank(node)) pieces.push({ ...paragraph, children: [node] });
  }
  return pieces;
}

function readChildren(parent: Parents, source: string, line: number): Written[] {
  const children = parent.children.flatMap((child) => readNode(child, source, line));
  return HOLDERS.test(parent.type === 'element' ? parent.tagName : parent.type)
    ? children.filter((child) => !isBlank(child))
    : children;
}

function readNode(node: RootContent, source: string, outerLine: number): Written[] {
  const { start, end } = node.position ?? {};
  const line = start?.line ?? outerLine;
  if (node.type === 'text') return [node.value];
  if (node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') {
    const tag = { tag: node.name ?? '', line, props: readAttributes(node, line) };
    const children = readChildren(node, source, line);
    // On a line of its own, `<img>` is a paragraph, as `![]()` is.
    if (node.type === 'mdxJsxFlowElement' && tag.tag === 'img')
      return [{ tag: 'p', line, props: {}, children: [{ ...tag, children }] }];
    const oneLine = node.type === 'mdxJsxTextElement' && BLOCK_TAGS.includes(tag.tag);
    return [
      { ...tag, children: oneLine ? splitParagraph({ tag: 'p', line, props: {}, children }) : children },
    ];
  }
  if (node.type !== 'element') return [];
  const { tagName: tag, properties: props } = node;
  const element = { tag, line, props, children: readChildren(node, source, line) };
  if (tag === 'hr' && source[start?.offset ?? 0] === '-') return [{ ...element, tag: BREAK }];
  if (tag !== 'p') return [element];
  // This is how MDX writes a comment.
  return /^\{\/\*[^]*\*\/\}$/.test(source.slice(start?.offset, end?.offset)) ? [] : splitParagraph(element);
}

/** Parses a deck's Markdown, and checks each tag's name and attributes. */
export function readMarkdown(source: string): Element[] {
  let tree;
  try {
    tree = fromMarkdown(source, {
      extensions: [gfm({ singleTilde: false }), deckSyntax(source)],
      mdastExtensions: [gfmFromMarkdown(), tagsFromMarkdown(source)],
    });
  } catch (cause) {
    throw explain(cause);
  }
  const html = toHast(tree, { passThrough: ['mdxJsxFlowElement', 'mdxJsxTextElement'] });
  return readChildren(html as Parents, source, 1) as Element[];
}
