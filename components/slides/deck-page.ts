import type { Deck, DeckLink } from './deck';

// What `wirewalk slides` and its page say to each other.

/** What the page carries. */
export interface DeckPage {
  deck: Deck;
  others: DeckLink[];
  /** Set only while the deck is being served. */
  version?: string;
}

/** The stream on which the server sends a `Saved` at once, and again after each save. */
export const SAVES_PATH = '/deck-saves';

export interface Saved {
  /** Of the last deck that could be read. */
  version: string;
  mistake?: string;
}
