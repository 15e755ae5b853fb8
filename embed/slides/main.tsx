// The script of the page that `wirewalk slides` serves or writes.
import { useEffect, useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import type { DeckPage } from '@/components/slides/deck-page';
import { Slideshow } from '@/components/slides/slideshow';
import { ThemeButton } from '@/components/ui/theme-button';
import { loadDemo } from '@/demos/registry';
import { followSaves, keepPlace } from './follow-saves';

// The page is above `embed/`, where the embed's own frame is inside it.
__webpack_public_path__ = 'embed/';
Object.assign(self, { WIREWALK_ROOT: new URL('.', location.href).href.slice(0, -1) });

const page = JSON.parse(document.querySelector('#deck')?.textContent ?? '') as DeckPage;
const deck = { ...page.deck, site: page.deck.site ?? location.origin };

/** A mistake in the file that was just saved. The last deck that could be read stays under it. */
function Mistake(): ReactNode {
  const [message, setMessage] = useState<string>();
  useEffect(() => followSaves(page, setMessage), []);
  return (
    message && (
      <div
        role="alert"
        className="fixed inset-x-3 bottom-3 z-30 mx-auto max-h-[60dvh] max-w-3xl overflow-y-auto rounded-lg border border-fault bg-panel p-4 text-sm/5.5 shadow-[0_4px_18px_#0002] print:hidden"
      >
        <p className="font-semibold text-fault">The deck has a mistake, so this is its last good version.</p>
        <p className="mt-1 [overflow-wrap:anywhere]">{message}</p>
      </div>
    )
  );
}

keepPlace(deck);
createRoot(document.querySelector('#slides') as HTMLElement).render(
  <>
    <Slideshow deck={deck} others={page.others} load={loadDemo}>
      <ThemeButton />
    </Slideshow>
    <Mistake />
  </>,
);
