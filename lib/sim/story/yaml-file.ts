import { isMap, isNode, isScalar, LineCounter, parseDocument, type Document } from 'yaml';
import type { z } from 'zod';

export type Path = PropertyKey[];

/** Of the forms that a union allows, the author most likely meant the one that has the fewest problems. */
function likeliest(issue: z.core.$ZodIssue): { path: Path; message: string }[] {
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => ({
      path: [...issue.path, key],
      message: `"${key}" is not a key that can go here. ${issue.message}`,
    }));
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) return [issue];
  const cost = (problems: { path: Path }[]): number =>
    problems.reduce((sum, { path }) => sum + (path.length === 0 ? 100 : 1), 0);
  const [best = []] = issue.errors
    .map((issues) => issues.flatMap(likeliest))
    .sort((a, b) => cost(a) - cost(b));
  return best.map(({ path, message }) => ({ path: [...issue.path, ...path], message }));
}

/** Only an error map is shown the schema, which knows the keys that it allows. */
function listKeys(issue: z.core.$ZodRawIssue): string | undefined {
  const { shape } = (issue.inst ?? {}) as Partial<z.ZodObject>;
  if (!shape) return undefined;
  const choices = `The choices are: ${Object.keys(shape).join(', ')}.`;
  if (issue.code === 'unrecognized_keys') return choices;
  return issue.code === 'invalid_type'
    ? `Write keys and values here, as { key: value }. ${choices}`
    : undefined;
}

/** A YAML file that collects its problems, each with the file's name and the line. */
export class YamlFile {
  readonly problems: string[] = [];
  readonly #lines = new LineCounter();
  readonly #document: Document;

  constructor(
    readonly name: string,
    text: string,
  ) {
    this.#document = parseDocument(text, { lineCounter: this.#lines, prettyErrors: false });
    for (const { pos, message } of this.#document.errors) this.#add(pos[0], message);
  }

  /** Its content, if that has the right shape. */
  read<T>(schema: z.ZodType<T>): T | undefined {
    if (this.problems.length > 0) return undefined;
    const { data, error } = schema.safeParse(this.#document.toJS(), { error: listKeys });
    for (const { path, message } of error?.issues.flatMap(likeliest) ?? []) {
      const key = path.findLast((part) => typeof part === 'string');
      const missing = this.#document.getIn(path) === undefined && key !== undefined;
      this.complain(
        path,
        missing ? `"${key}" is missing.` : message.startsWith('"') || !key ? message : `"${key}": ${message}`,
      );
    }
    return data;
  }

  /** Notes a problem with the value at `path`, or if there is none there, with what should hold it. */
  complain(path: Path, message: string): void {
    this.#add(this.#offsetOf(path), message);
  }

  /** From 1. */
  lineOf(path: Path): number {
    return this.#lines.linePos(this.#offsetOf(path)).line;
  }

  /** The comment that follows an unquoted value on its line. */
  commentAfter(path: Path): string | undefined {
    const node = this.#document.getIn(path, true);
    return isScalar(node) && node.type === 'PLAIN' ? (node.comment ?? undefined) : undefined;
  }

  #offsetOf(path: Path): number {
    const holder = this.#document.getIn(path.slice(0, -1), true);
    const key =
      isMap(holder) && holder.items.find((item) => isScalar(item.key) && item.key.value === path.at(-1))?.key;
    const node = key || this.#document.getIn(path, true);
    if (!isNode(node) && path.length > 0) return this.#offsetOf(path.slice(0, -1));
    return (isNode(node) && node.range?.[0]) || 0;
  }

  #add(offset: number, message: string): void {
    this.problems.push(`${this.name}:${this.#lines.linePos(offset).line}: ${message}`);
  }
}
