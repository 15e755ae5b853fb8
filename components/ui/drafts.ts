import { createContext } from 'react';

export interface DraftStore {
  get(key: string): string | undefined;
  set(key: string, text: string): void;
}

/** Where the reader's typing is kept. By default that is memory, because the embed promises to use no storage. */
export const Drafts = createContext<DraftStore>(new Map());

/** Tells a figure's drafts from those of the other figures on its page. */
export const DraftScope = createContext('');
