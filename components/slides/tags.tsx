import { createContext, useContext, useSyncExternalStore, type ReactNode } from 'react';
import { count } from '@/lib/trace/describe';
import { href } from '../ui/href';
import { formatMinutes, isPlanned, partsOf, type Deck } from './deck';

// The tags whose words depend on the cut that is shown, or on where it is served.

export const ShownDeck = createContext<Deck | undefined>(undefined);

export function Agenda(): ReactNode {
  const deck = useContext(ShownDeck);
  return (
    <ol className="slide-agenda">
      {deck &&
        partsOf(deck).map(
          ({ title, minutes }, index) =>
            title && (
              <li key={index}>
                {title} <span>{formatMinutes(minutes) || (isPlanned(deck) && 'Optional')}</span>
              </li>
            ),
        )}
    </ol>
  );
}

export function Length(): ReactNode {
  const deck = useContext(ShownDeck);
  return formatMinutes(deck?.minutes) || count(deck?.slides.length ?? 0, 'slide');
}

function useOrigin(): string {
  return useSyncExternalStore(
    () => () => {},
    () => location.origin,
    () => '',
  );
}

export function Origin(): ReactNode {
  const origin = useOrigin();
  return useContext(ShownDeck)?.site ?? origin;
}

function usePageUrl(path: string): string {
  const origin = useOrigin();
  const site = useContext(ShownDeck)?.site;
  return site ? site + path : origin + href(path);
}

/** A link that leaves the deck opens beside it. A path names a page of Wirewalk. */
export function SlideLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  const page = usePageUrl(to);
  return (
    <a
      href={/^\/(?!\/)/.test(to) ? page : to}
      target={to.startsWith('#') ? undefined : '_blank'}
      className="link"
    >
      {children}
    </a>
  );
}

/** A page of Wirewalk, written out for the room to type. */
export function Address({ path }: { path: string }): ReactNode {
  return (
    <SlideLink to={path}>
      <code>{usePageUrl(path)}</code>
    </SlideLink>
  );
}
