import { useContext, useSyncExternalStore } from 'react';
import { Drafts, DraftScope } from '../ui/drafts';
import { subscribeToNothing } from '../ui/use-early-text';
import { useChoice } from './choice';

const KEY_PREFIX = 'wirewalk.draft.v1';

/** Text that the reader can change, and that is still there after its field is closed or the page is reloaded. */
export function useDraft(name: string, initial: string): [string, (text: string) => void] {
  const drafts = useContext(Drafts);
  const scope = useContext(DraftScope);
  const key = (): string => `${KEY_PREFIX} ${location.pathname} ${scope} ${name}`;
  const kept = useSyncExternalStore(
    subscribeToNothing,
    () => drafts.get(key()),
    () => undefined,
  );
  const [text, setText] = useChoice(`field:${name}`, kept ?? initial);
  function type(typed: string): void {
    drafts.set(key(), typed);
    setText(typed);
  }
  return [text, type];
}
