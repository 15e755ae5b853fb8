import { createHash } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { filesIn } from '@/scripts/files-in.mjs';
import { causeOf } from '../terminal/system-error';
import { findSite } from './built-site';

const MANIFEST_VERSION = 1;
/** The folder that holds the new files until all are written. The number is the id of the writing process. */
const PARTIAL = /^wirewalk-export\.\d+\.partial$/;

type Hashes = Record<string, string>;

/** It lists the files that were written, so that the next export replaces those and nothing else. */
interface Manifest {
  version: number;
  files: Hashes;
  /** The earlier export's files, while they are being replaced. */
  earlier?: Hashes;
}

function hashOf(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** What an earlier export wrote there that nobody has changed since. */
function findOurs(target: string, manifest: string): Hashes {
  const path = join(target, manifest);
  if (!existsSync(path)) return {};
  let written: [string, string][];
  try {
    const { version, files, earlier = {} } = JSON.parse(readFileSync(path, 'utf8')) as Manifest;
    if (version !== MANIFEST_VERSION) throw new Error(`Its version is ${version}.`);
    written = [...Object.entries(files), ...Object.entries(earlier)];
  } catch (cause) {
    throw new Error(`${path} is damaged, or from a newer Wirewalk. Export to a new folder.`, { cause });
  }
  const present = new Set(filesIn(target));
  return Object.fromEntries(
    written.filter(([file, hash]) => present.has(file) && hash === hashOf(readFileSync(join(target, file)))),
  );
}

function attempt(path: string, write: () => unknown): void {
  try {
    write();
  } catch (cause) {
    throw new Error(`Cannot write ${path}: ${causeOf(cause)}. Fix that, and export again.`, { cause });
  }
}

/** A smaller export would otherwise leave the folders of a larger one behind. */
function removeWithEmptyFolders(target: string, file: string): void {
  rmSync(join(target, file));
  for (
    let folder = dirname(file);
    folder !== '.' && readdirSync(join(target, folder)).length === 0;
    folder = dirname(folder)
  )
    rmdirSync(join(target, folder));
}

/**
 * Writes files into a folder that may hold an earlier export and the user's own files, and returns its full path.
 * Nothing is replaced until every new file is on the disk, so a failure leaves the earlier export whole.
 */
export function writeFolder(
  folder: string,
  manifest: string,
  names: string[],
  read: (name: string) => Buffer,
): string {
  const target = resolve(folder);
  if (`${target}${sep}`.startsWith(findSite()))
    throw new Error('That folder is the built site itself, or inside it. Choose another folder.');
  if (existsSync(target) && !statSync(target).isDirectory())
    throw new Error(`${target} is a file, not a folder. Choose a folder to export to.`);

  const files = Object.fromEntries(names.map((name) => [name, hashOf(read(name))]));
  const earlier = findOurs(target, manifest);
  const inTheWay = names.find((name) => {
    const path = join(target, name);
    return (
      !earlier[name] &&
      existsSync(path) &&
      (!statSync(path).isFile() || hashOf(readFileSync(path)) !== files[name])
    );
  });
  if (inTheWay)
    throw new Error(
      `Nothing was written, because the export would replace your ${join(target, inTheWay)}. Choose a separate folder, such as ${join(folder, 'wirewalk')}.`,
    );

  const listing = (more?: Partial<Manifest>) => () =>
    JSON.stringify({ version: MANIFEST_VERSION, files, ...more });
  // In this order, the manifest on disk lists every file of ours, wherever the export is interrupted.
  const writes: [name: string, content: () => Buffer | string][] = [
    [manifest, listing({ earlier })],
    ...names.map((name): (typeof writes)[number] => [name, () => read(name)]),
    [manifest, listing()],
  ];
  const partial = join(target, `wirewalk-export.${process.pid}.partial`);
  attempt(target, () => mkdirSync(target, { recursive: true }));
  try {
    attempt(target, () => mkdirSync(partial, { recursive: true }));
    for (const [index, [name, content]] of writes.entries())
      attempt(join(target, name), () => {
        mkdirSync(dirname(join(target, name)), { recursive: true });
        accessSync(dirname(join(target, name)), constants.W_OK);
        writeFileSync(join(partial, String(index)), content());
      });
    for (const [index, [name]] of writes.entries()) {
      if (index === writes.length - 1)
        for (const old in earlier) if (!files[old]) removeWithEmptyFolders(target, old);
      attempt(join(target, name), () => renameSync(join(partial, String(index)), join(target, name)));
    }
  } finally {
    for (const name of readdirSync(target))
      if (PARTIAL.test(name)) rmSync(join(target, name), { recursive: true });
  }
  return target;
}
