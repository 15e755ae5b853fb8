import { useId, useLayoutEffect, useSyncExternalStore } from 'react';

export const subscribeToNothing = () => (): void => {};

function textIn(id: string): string | undefined {
  return (globalThis.document?.getElementById(id) as HTMLTextAreaElement | null | undefined)?.value;
}

/**
 * Props for a text area or input that keep what the reader typed before the page's scripts arrived. React writes `value`
 * into a text area as it hydrates, so at that moment `value` must be the text that is already there.
 */
export function useEarlyText(
  value: string,
  onChange: (value: string) => void,
): { id: string; value: string } {
  const id = useId();
  const hydrating = useSyncExternalStore(
    subscribeToNothing,
    () => false,
    () => true,
  );
  useLayoutEffect(() => {
    const typed = hydrating ? textIn(id) : undefined;
    if (typed !== undefined && typed !== value) onChange(typed);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The text is handed over only once.
  }, []);
  return { id, value: hydrating ? (textIn(id) ?? value) : value };
}
