import MiniSearch, { type Options } from 'minisearch';

/** A place that search can lead to. Its texts are plain. */
export interface Place {
  /** Its path within the site, with any anchor. No two places share one. */
  path: string;
  /** What kind of place it is, and what it is part of. */
  trail: string;
  title: string;
  text: string;
  /** Scales its score: a slide says again what a lesson says better. */
  weight: number;
}

export type SearchIndex = MiniSearch<Place>;

export const INDEX_PATH = '/search-index.json';

/** Punctuation only parts words, so `tools/call`, `Mcp-Session-Id` and `-32602` are found however they are written. */
export const WORD = /[\p{L}\p{N}]+/gu;

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

const OPTIONS: Options<Place> = {
  idField: 'path',
  fields: ['title', 'trail', 'text'],
  storeFields: ['trail', 'title', 'text', 'weight'],
  tokenize: wordsOf,
};

export function writeIndex(places: Place[]): string {
  const index = new MiniSearch(OPTIONS);
  index.addAll(places);
  return JSON.stringify(index);
}

export function readIndex(json: string): SearchIndex {
  return MiniSearch.loadJSON(json, OPTIONS);
}
