import { parseExpressionAt, type Expression } from 'acorn';
import levenshtein from 'fast-levenshtein';
import { isMap, parseDocument, type Node } from 'yaml';
import { literalOf } from './literal';
import { atLine, Mistake } from './mistake';
import { minutes, readValue, siteUrl, text, type Values } from './values';

const SETTINGS = { title: text, summary: text, minutes, short: minutes, site: siteUrl };

/** A file may also start with `---` to mean a slide, so front matter must begin with a key. */
const FRONT_MATTER = /^---[ \t]*\n(?=[a-z][\w-]*:\s)([^]*?)^(?:---|\.\.\.)[ \t]*$/m;
const EXPORT = /^\s*export\s+const\s+deck\s*=\s*/;

export interface Header {
  settings: Values<typeof SETTINGS>;
  /** The line of each setting. */
  lines: Record<string, number>;
  /** The file with its header blanked, so that its lines keep their numbers. */
  markdown: string;
}

interface Written {
  entries: { name: string; value: unknown; offset: number }[];
  end: number;
}

function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split('\n').length;
}

function readFrontMatter(source: string): Written | undefined {
  const found = FRONT_MATTER.exec(source);
  if (found?.index !== 0) return undefined;
  const start = source.indexOf('\n') + 1;
  const { contents, errors } = parseDocument(found[1] ?? '', { prettyErrors: false });
  if (errors[0])
    throw new Mistake(
      lineAt(source, start + errors[0].pos[0]),
      `The front matter is not valid YAML: ${errors[0].message}. If a value has a colon in it, put it in quotes.`,
    );
  const entries = (isMap<Node, Node | null>(contents) ? contents.items : []).map(({ key, value }) => ({
    name: String(key),
    value: value?.toJSON(),
    offset: start + (key.range?.[0] ?? 0),
  }));
  return { entries, end: found[0].length };
}

function readExport(source: string): Written | undefined {
  const start = EXPORT.exec(source)?.[0].length;
  if (start === undefined) return undefined;
  let object: Expression;
  try {
    // Without a semicolon, the parser would read a tag that follows as a comparison.
    const header = source.replace(/\}(?=[ \t]*\n\s*\n(?!\s*\w+:))/g, '};');
    object = parseExpressionAt(header, start, { ecmaVersion: 'latest' });
  } catch (cause) {
    const { pos, message } = cause as SyntaxError & { pos: number };
    throw new Mistake(lineAt(source, pos), `"export const deck" cannot be read: ${message}.`, { cause });
  }
  const value = atLine(lineAt(source, start), () => literalOf(object));
  if (object.type !== 'ObjectExpression')
    throw new Mistake(lineAt(source, start), `"deck" must be an object, such as { title: 'Streams' }.`);
  const entries = Object.entries(value as object).map(([name, value], index) => ({
    name,
    value,
    offset: object.properties[index]?.start ?? start,
  }));
  return { entries, end: object.end + (source[object.end] === ';' ? 1 : 0) };
}

/** Other tools keep their own keys in front matter, such as `author`. Only a likely slip for one of ours is a mistake. */
function isOurs(name: string): boolean {
  return Object.keys(SETTINGS).some(
    (known) => levenshtein.get(name.toLowerCase(), known) <= (known.length > 4 ? 2 : 0),
  );
}

/** Reads a deck's settings from its front matter, or from `export const deck = { … }`. It may have neither. */
export function readHeader(source: string): Header {
  const { entries, end } = readFrontMatter(source) ?? readExport(source) ?? { entries: [], end: 0 };
  const ours = entries
    .filter(({ name }) => isOurs(name))
    .map((entry) => ({ ...entry, line: lineAt(source, entry.offset) }));
  return {
    settings: Object.fromEntries(
      ours.map(({ name, value, line }) => [
        name,
        atLine(line, () => readValue('setting', SETTINGS, name, value)),
      ]),
    ),
    lines: Object.fromEntries(ours.map(({ name, line }) => [name, line])),
    markdown: source.slice(0, end).replace(/[^\n]/g, '') + source.slice(end),
  };
}
