import { useSyncExternalStore } from 'react';
import { NOTHING_KEPT, ProgressStore, type Kept } from './progress-store';

/** Everything on a page shares this store, so the page stays consistent even when storage is denied. */
export const progressStore = new ProgressStore(() => localStorage);

let watchingStorage = false;

function subscribe(listener: () => void): () => void {
  if (!watchingStorage) {
    watchingStorage = true;
    progressStore.refresh();
    addEventListener('storage', progressStore.refresh);
    // A page that the Back button restores has missed every `storage` event since the reader left it.
    addEventListener('pageshow', progressStore.refresh);
  }
  return progressStore.subscribe(listener);
}

/** The reader's progress. It is empty in the built HTML, and fills in once the page is live. */
export function useProgress(store = progressStore): Kept {
  return useSyncExternalStore(
    store === progressStore ? subscribe : store.subscribe,
    store.getState,
    () => NOTHING_KEPT,
  );
}
