import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { pathToFileURL } from 'node:url';

export const PATH_STAND_IN = '/path/to';
/** A path starts here, and not in the middle of a URL or of a longer path. */
const START = String.raw`(?<=^|[^\w./-]|\\[nrt]|file://)`;
const ANY_PATH = new RegExp(String.raw`${START}(?:/[^\s/\\"'\`:,;<>()[\]{}]+){2,}`, 'g');

/** How a folder is written as it is, in JSON, in JSON inside JSON, and in a URL. */
function spellingsOf(folder: string): string[] {
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  return [folder, inJson(folder), inJson(inJson(folder)), pathToFileURL(folder).pathname];
}

/** Takes this computer's folders out of text. A file keeps its name, as in `/path/to/server.js`. */
export class LocalPaths {
  /** Those that were taken out. */
  readonly found = new Set<string>();
  /** These may have spaces in them. A folder as short as `/app` could be a URL's path, so it is left to `ANY_PATH`. */
  readonly #known: RegExp[];

  constructor(folders = [process.cwd(), homedir()]) {
    this.#known = folders
      .filter((folder) => folder.split(/[\\/]/).filter(Boolean).length > 1)
      .flatMap(spellingsOf)
      .map(
        (spelling) =>
          new RegExp(String.raw`${spelling.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![\w-])`, 'g'),
      );
  }

  hide(text: string): string {
    const replace = (path: string, name = ''): string => (this.found.add(path), PATH_STAND_IN + name);
    return this.#known
      .reduce((rest, folder) => rest.replace(folder, (path) => replace(path)), text)
      .replace(ANY_PATH, (path) => {
        const parts = path.split('/');
        const isLocal =
          !path.startsWith(PATH_STAND_IN) && existsSync(parts.slice(0, 3).join('/').replace(/\.$/, ''));
        return isLocal ? replace(path, `/${parts.at(-1)}`) : path;
      });
  }
}
