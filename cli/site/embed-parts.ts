import { pick } from '../args/suggest';
import { readSiteFile, siteFiles } from './built-site';

/** From `scripts/embed-parts.mjs`. A name that ends in a slash stands for all of that folder. */
interface Parts {
  always: string[];
  demos: Record<string, string[]>;
  labs: Record<string, string[]>;
}

export interface EmbedParts {
  demos: string[];
  labs: string[];
  /** The files of the site that the embed needs for those, and for any trace. */
  files: string[];
}

const FRAMES = ['embed/index.html', 'embed/frame.html'];

function readIds(kind: string, list: string, known: string[]): string[] {
  const words = list.match(/[^\s,]+/g) ?? [];
  if (words.length === 0)
    throw new Error(`--${kind}s needs ids with commas between them, or "all" or "none".`);
  const ids = words.map((word) => pick(kind, word, [...known, 'all', 'none']));
  return known.filter((id) => ids.includes(id) || ids.includes('all'));
}

/** Each list is as the user typed it: ids with commas between them, `all` or `none`. */
export function findEmbedParts(demoList = 'none', labList = 'none'): EmbedParts {
  const parts = JSON.parse(String(readSiteFile('embed/parts.json'))) as Parts;
  const demos = readIds('demo', demoList, Object.keys(parts.demos));
  const labs = readIds('lab', labList, Object.keys(parts.labs));
  const wanted = new Set([
    ...parts.always,
    ...demos.flatMap((id) => parts.demos[id]),
    ...labs.flatMap((id) => parts.labs[id]),
  ]);
  const files = siteFiles().filter((file) => wanted.has(file) || wanted.has(file.replace(/\/.*/, '/')));
  return { demos, labs, files };
}

/** Tells the frame's page what was exported, so that it can explain what is missing. Other files stay as they are. */
export function withContents({ demos, labs }: EmbedParts, file: string, bytes: Buffer): Buffer {
  return FRAMES.includes(file)
    ? Buffer.from(String(bytes).replace('<body>', `<body data-demos="${demos}" data-labs="${labs}">`))
    : bytes;
}
