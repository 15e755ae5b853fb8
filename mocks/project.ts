import { COMMITTED, UNCOMMITTED } from './project-files';

export interface Match {
  path: string;
  line: number;
  text: string;
}

/** A request that the project cannot meet, in words for whoever asked. */
export class ProjectError extends Error {}

const MAX_FILES = 100;

/** A small working tree in memory. Nothing here touches a disk. */
export class Project {
  readonly #files = new Map(Object.entries({ ...COMMITTED, ...UNCOMMITTED }));
  readonly #watchers: ((path: string, created: boolean) => void)[] = [];

  /** Sorted, and only those at or under `within`. */
  paths(within = ''): string[] {
    const base = normalise(within);
    const paths = [...this.#files.keys()].filter(
      (path) => base === '' || path === base || path.startsWith(`${base}/`),
    );
    if (paths.length === 0) throw new ProjectError(`No such file or folder: ${within}`);
    return paths.sort();
  }

  read(path: string): string {
    const text = this.#files.get(normalise(path));
    if (text === undefined) throw new ProjectError(`No such file: ${path}`);
    return text;
  }

  write(path: string, text: string): void {
    const name = normalise(path);
    const created = !this.#files.has(name);
    if (!/^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/.test(name))
      throw new ProjectError(`Not a path inside the project: ${path}`);
    if (created && this.#files.size >= MAX_FILES)
      throw new ProjectError(`The project is full: it holds ${MAX_FILES} files.`);
    this.#files.set(name, text);
    for (const watcher of this.#watchers) watcher(name, created);
  }

  /** What an author does between two saves: one more line at the end. */
  edit(path: string): void {
    const text = this.read(path);
    this.write(path, `${text}Line ${text.split('\n').length}.\n`);
  }

  /** Lines that hold `query`, in any case. */
  search(query: string): Match[] {
    const wanted = query.toLowerCase();
    return this.paths().flatMap((path) =>
      this.read(path)
        .split('\n')
        .flatMap((text, index) =>
          text.toLowerCase().includes(wanted) ? [{ path, line: index + 1, text }] : [],
        ),
    );
  }

  status(within?: string): { path: string; state: 'modified' | 'untracked' }[] {
    return this.paths(within)
      .filter((path) => this.read(path) !== COMMITTED[path])
      .map((path) => ({ path, state: Object.hasOwn(COMMITTED, path) ? 'modified' : 'untracked' }));
  }

  watch(watcher: (path: string, created: boolean) => void): void {
    this.#watchers.push(watcher);
  }
}

/** The project's root is `/project`. */
function normalise(path: string): string {
  return path
    .trim()
    .replace(/^(\/project(\/|$)|\.(\/|$)|\/)/, '')
    .replace(/\/$/, '');
}
