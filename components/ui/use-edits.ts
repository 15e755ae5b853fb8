import { useContext, useState, useSyncExternalStore } from 'react';
import { Drafts } from './drafts';
import { EditStore, NO_EDITS, type Edits } from './edit-store';

/** The reader's edits in one editor. `name` must tell the editor from the others on its page. */
export function useEdits(name: string): [Edits, EditStore] {
  const drafts = useContext(Drafts);
  const [store] = useState(() => new EditStore(() => `${location.pathname} ${name}`, drafts));
  return [useSyncExternalStore(store.subscribe, store.getState, () => NO_EDITS), store];
}
