import type { ReactNode } from 'react';
import { formatMinutes, type DeckLink } from './deck';

/** A link from `deck` to its other cut, or to another deck. */
export function OtherDeck({
  other: { path, title, minutes },
  deck,
}: {
  other: DeckLink;
  deck: DeckLink;
}): ReactNode {
  return (
    <a href={path} className="link py-1">
      {title === deck.title
        ? `The ${minutes ? `${minutes}-minute` : 'full'} version`
        : [title, formatMinutes(minutes)].filter(Boolean).join(', ')}
    </a>
  );
}
