import {
  flag,
  flagOrWords,
  knobs,
  layout,
  minutes,
  sitePath,
  slideId,
  text,
  words,
  type Kinds,
  type Values,
} from './values';

const STORY = { id: text, story: text, revision: text, knobs };

/** The tags that a deck can use, with their attributes. `outline.ts` and `content.ts` say what each one does. */
export const TAGS = {
  Part: { title: text, minutes },
  Slide: { id: slideId, title: text, minutes, short: minutes, layout, large: flag, from: text },
  Notes: {},
  Answers: {},
  Demo: { ...STORY, trace: text, steps: words, still: text, views: words, controls: flagOrWords, raw: flag },
  Predict: STORY,
  Agenda: {},
  Length: {},
  Address: { path: sitePath },
  Origin: {},
  Source: { file: text, region: text, folded: text },
  Client: {},
  Server: {},
  Third: {},
  Fault: {},
} satisfies Record<string, Kinds>;

export type TagName = keyof typeof TAGS;

/** The HTML that a deck can use. Any other is shown as text. */
export const HTML_TAGS: Record<string, Kinds> = {
  ...Object.fromEntries(
    'b br code del em i kbd mark small strong sub sup u'.split(' ').map((tag) => [tag, {}]),
  ),
  a: { href: text },
  img: { src: text, alt: (value) => String(value), width: text, height: text },
};

/** These hold nothing, so they need no slash at their end. */
export const EMPTY_TAGS = ['br', 'img', 'Demo', 'Predict', 'Agenda', 'Length', 'Address', 'Origin', 'Source'];

/** These stand between paragraphs, even if they are written on one line. */
export const BLOCK_TAGS = ['Part', 'Slide', 'Notes', 'Answers', 'Demo', 'Predict', 'Agenda', 'Source'];

/** A tag as it was written, or an element that Markdown made. */
export interface Element<Props = Record<string, unknown>> {
  tag: string;
  line: number;
  props: Props;
  children: Written[];
}

export type Written = string | Element;

export type Tag<Name extends TagName> = Element<Values<(typeof TAGS)[Name]>>;

export function is<Name extends TagName>(name: Name): (node: Written) => node is Tag<Name> {
  return (node): node is Tag<Name> => typeof node !== 'string' && node.tag === name;
}

/** The words in `nodes`. `mark` goes around those that are code. */
export function textOf(nodes: Written[], mark = ''): string {
  return nodes
    .map((node) => {
      if (typeof node === 'string') return node;
      const inner = textOf(node.children, mark);
      if (node.tag === 'code') return mark + inner + mark;
      return /^(p|li|t[dh]|h\d|br|pre)$/.test(node.tag) ? ` ${inner} ` : inner;
    })
    .join('');
}
