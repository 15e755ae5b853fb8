import { href } from '../ui/href';
import { INDEX_PATH, readIndex, type SearchIndex } from './search-index';

let fetching: Promise<SearchIndex> | undefined;

async function download(): Promise<SearchIndex> {
  const response = await fetch(href(INDEX_PATH));
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return readIndex(await response.text());
}

/** Fetches it once. A failure is forgotten, so that it can be tried again. */
export function fetchIndex(): Promise<SearchIndex> {
  return (fetching ??= download().catch((error: unknown) => {
    fetching = undefined;
    throw error;
  }));
}
