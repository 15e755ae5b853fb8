import { Parser } from 'acorn';
import { htmlFlow, htmlText, setextUnderline } from 'micromark-core-commonmark';
import { mdxJsx } from 'micromark-extension-mdx-jsx';
import type { Construct, Extension } from 'micromark-util-types';
import { EMPTY_TAGS, HTML_TAGS, TAGS } from './tags';

const LESS_THAN = '<'.charCodeAt(0);
const EQUALS = '='.charCodeAt(0);
/** A name, and what follows it: a slash, an attribute with a value, or anything else that a tag can have there. */
const TAG_START = /<(\/?)([A-Za-z][A-Za-z\d]*)(?:(\s*\/>|\s+[\w-]+=)|(?=[\s>]))/y;

/** Whether the `<` at `offset` starts a tag. In `a < b`, `<your name>` and `Promise<Response>` it is only text. */
function startsTag(source: string, offset: number): boolean {
  TAG_START.lastIndex = offset;
  const [, closing, name, telling] = TAG_START.exec(source) ?? [];
  if (!name) return false;
  const paired = closing
    ? source.lastIndexOf(`<${name}`, offset) >= 0
    : source.includes(`</${name}>`, offset);
  if (Object.hasOwn(HTML_TAGS, name)) return EMPTY_TAGS.includes(name) || paired;
  if (!/^[A-Z]/.test(name)) return false;
  if (closing || telling) return true;
  // After a word it may be a type, as in `Array<Client>`.
  if (/\w/.test(source[offset - 1] ?? ''))
    return source.slice(offset).split('\n', 1).join('').includes(`</${name}>`);
  // A name that is not ours is taken for a misspelled tag if it is closed later.
  return Object.hasOwn(TAGS, name) || paired;
}

/** `construct`, but only where `applies` says so. It has no name, so it survives the disabling of the original. */
function only(applies: (offset: number) => boolean, construct: Construct): Construct {
  return {
    ...construct,
    name: undefined,
    tokenize(effects, ok, nok) {
      return applies(this.now().offset) ? construct.tokenize.call(this, effects, ok, nok) : nok;
    },
  };
}

/** How a deck differs from GitHub's Markdown: it has tags in place of HTML, and `---` never underlines a heading. */
export function deckSyntax(source: string): Extension {
  const tags = mdxJsx({ acorn: Parser, addResult: true });
  const isTag = (offset: number): boolean => startsTag(source, offset);
  const isComment = (offset: number): boolean => source.startsWith('<!--', offset);
  return {
    // What is inside a tag may be indented, so indenting does not make code. A slide has no place for footnotes.
    disable: {
      null: [
        'htmlFlow',
        'htmlText',
        'setextUnderline',
        'codeIndented',
        'gfmFootnoteDefinition',
        'gfmFootnoteCall',
        'gfmPotentialFootnoteCall',
      ],
    },
    flow: {
      [LESS_THAN]: [only(isTag, tags.flow?.[LESS_THAN] as Construct), only(isComment, htmlFlow)],
      [EQUALS]: only(() => true, setextUnderline),
    },
    text: { [LESS_THAN]: [only(isTag, tags.text?.[LESS_THAN] as Construct), only(isComment, htmlText)] },
  };
}
