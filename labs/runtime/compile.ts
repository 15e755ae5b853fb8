import { parse, tokTypes, type Program, type Token } from 'acorn';
import { transform, type Transform } from 'sucrase';
import { CODE_FOLDER, CodeError } from './problem';
import type { LabConsole } from './web/console';

export type Exports = Record<string, unknown>;

export interface Import {
  from: string;
  /** The names that it takes and uses as values. Those that are only types are left out. */
  names: string[];
  line: number;
}

export interface Compiled {
  imports: Import[];
  /** Gives the module as a function, in which `console` is this one. */
  withConsole(console: LabConsole): (exports: Exports, require: (from: string) => Exports) => Promise<void>;
}

function rewrite(code: string, step: Transform): string {
  return transform(code, { transforms: [step], disableESTransforms: true, keepUnusedImports: true }).code;
}

function importsOf({ body }: Program, tokens: Token[], code: string): Import[] {
  const uses = new Map<string, number>();
  for (const { type, start, end } of tokens)
    if (type === tokTypes.name) uses.set(code.slice(start, end), (uses.get(code.slice(start, end)) ?? 0) + 1);
  return body.flatMap((node) => {
    if (!('source' in node) || !node.source) return [];
    const specifiers = node.type === 'ImportDeclaration' ? node.specifiers : [];
    const names = specifiers
      .filter(({ local }) => Number(uses.get(local.name)) > 1)
      .flatMap((each) => {
        if (each.type !== 'ImportSpecifier') return each.type === 'ImportDefaultSpecifier' ? 'default' : [];
        return each.imported.type === 'Identifier' ? each.imported.name : String(each.imported.value);
      });
    return { from: String(node.source.value), names, line: Number(node.loc?.start.line) };
  });
}

/**
 * Turns a JavaScript or TypeScript module into a function, and keeps every line where it was.
 * Sucrase lets many syntax errors through, and `eval` would not say where they are, so Acorn checks in between.
 */
export function compile(file: string, text: string): Compiled {
  try {
    const code = rewrite(text, 'typescript');
    const tokens: Token[] = [];
    const tree = parse(code, {
      ecmaVersion: 'latest',
      sourceType: 'module',
      locations: true,
      onToken: tokens,
    });
    const script = `((console) => async function (exports, require) {${rewrite(code, 'imports')}\n})`;
    return {
      imports: importsOf(tree, tokens, code),
      withConsole: (0, eval)(`${script}\n//# sourceURL=${CODE_FOLDER}/${file}`),
    };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const why = message.replace(/\.? \(\d+:\d+\)$/, '');
    throw new CodeError(`Syntax error: ${why}.`, { file, line: loc?.line });
  }
}
