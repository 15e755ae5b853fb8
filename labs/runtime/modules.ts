import { LIBRARY_NAMES, SUBPATHS, type LibraryName } from '@/lib/exercise/libraries';
import type { Compiled, Exports, Import } from './compile';
import { CodeError, type Place } from './problem';
import type { LabConsole } from './web/console';

export type Libraries = Partial<Record<LibraryName, Exports>>;

const MAX_LISTED_EXPORTS = 8;

const quoted = (names: string[]): string => names.map((name) => `'${name}'`).join(', ');

/** The files of one run. Each runs once, when it is first loaded or imported. */
export class Modules {
  readonly #started = new Map<string, { exports: Exports; done: Promise<void> }>();

  constructor(
    private readonly files: Map<string, Compiled>,
    private readonly libraries: Libraries,
    private readonly console: LabConsole,
  ) {}

  /** `importers` are the files that are waiting for this one. In a cycle, a file doesn't wait for them in turn. */
  async load(file: string, importers: string[] = []): Promise<Exports> {
    let module = this.#started.get(file);
    if (!module) {
      const exports: Exports = {};
      module = { exports, done: Promise.resolve().then(() => this.#run(file, exports, importers)) };
      this.#started.set(file, module);
    }
    if (!importers.includes(file)) await module.done;
    return module.exports;
  }

  async #run(file: string, exports: Exports, importers: string[]): Promise<void> {
    const compiled = this.files.get(file);
    if (!compiled) throw new CodeError(`This lab needs a file called ${file}.`);
    const chain = [...importers, file];
    for (const each of compiled.imports) {
      const own = this.#fileAt(each.from);
      if (own) await this.load(own, chain);
      const imported = this.#require(each.from, file, { file, line: each.line });
      if (!own || !chain.includes(own)) checkNames(each, imported, file);
    }
    await compiled.withConsole(this.console)(exports, (from) => this.#require(from, file));
  }

  #fileAt(from: string): string | undefined {
    return [...this.files.keys()].find((file) => from === `./${file}`);
  }

  #require(from: string, importer: string, place?: Place): Exports {
    const own = this.#fileAt(from);
    const parent = SUBPATHS.get(from);
    const library = parent ?? LIBRARY_NAMES.find((name) => name === (from === 'zod/v4' ? 'zod' : from));
    const exports = own ? this.#started.get(own)?.exports : library && this.libraries[library];
    if (exports) return parent ? (exports[from] as Exports) : exports;
    if (own || library)
      throw new CodeError(`Import '${from}' with an import statement at the top of the file.`);
    const others = [...this.files.keys()].filter((file) => file !== importer).map((file) => `./${file}`);
    throw new CodeError(
      `There is no module '${from}' here. This code can import ${quoted([...others, ...LIBRARY_NAMES])}.`,
      place,
    );
  }
}

function checkNames({ from, names, line }: Import, exports: Exports, file: string): void {
  const missing = names.find((name) => !(name in exports));
  if (missing === undefined) return;
  const all = Object.keys(exports);
  const near = all.length > MAX_LISTED_EXPORTS ? all.filter((name) => sameLetters(name, missing)) : all;
  const what = missing === 'default' ? 'no default export' : `no export called '${missing}'`;
  const advice = near.length > 0 ? ` It does export ${quoted(near)}.` : '';
  throw new CodeError(`'${from}' has ${what}.${advice}`, { file, line });
}

function sameLetters(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
