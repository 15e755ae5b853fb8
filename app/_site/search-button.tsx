'use client';

import { useLayoutEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { isTyping } from '@/components/ui/keys';

/** Every page carries this, so its looks and words come from the server, and the dialog is fetched when it is wanted. */
export function SearchButton({
  failure,
  ...button
}: ComponentProps<'button'> & { failure: ReactNode }): ReactNode {
  const [shown, show] = useState<ReactNode>();

  function open(): void {
    import('@/components/search/search-dialog').then(
      ({ SearchDialog }) => show(<SearchDialog onClose={() => show(null)} />),
      () => show(failure),
    );
  }

  // An ordinary effect runs a moment after the page is live, and would miss a key pressed in between.
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== (event.ctrlKey || event.metaKey ? 'k' : '/') || isTyping(event)) return;
      event.preventDefault();
      open();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  return (
    <>
      <button {...button} onClick={open} />
      {shown}
    </>
  );
}
