'use client';

import { createContext, useContext, useSyncExternalStore, type ReactNode } from 'react';
import { href } from '../ui/href';
import { formatMinutes, partsOf, type Deck } from './deck';

// The tags whose words depend on the cut that is shown, or on where it is served.

export const ShownDeck = createContext<Deck | undefined>(undefined);

export function Agenda(): ReactNode {
  const deck = useContext(ShownDeck);
  return (
    <ol className="slide-agenda">
      {deck &&
        partsOf(deck).map(({ title, minutes }) => (
          <li key={title}>
            {title} <span>{formatMinutes(minutes)}</span>
          </li>
        ))}
    </ol>
  );
}

export function Length(): ReactNode {
  return formatMinutes(useContext(ShownDeck)?.minutes ?? 0);
}

export function Origin(): ReactNode {
  return useSyncExternalStore(
    () => () => {},
    () => location.origin,
    () => '',
  );
}

/** A page of this site, written out for the room to type. It opens beside the deck. */
export function Address({ path }: { path: string }): ReactNode {
  return (
    <a href={href(path)} target="_blank" className="link">
      <code>
        <Origin />
        {href(path)}
      </code>
    </a>
  );
}
