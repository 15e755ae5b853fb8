import type { DraftStore } from './drafts';

const KEY_PREFIX = 'wirewalk.edits.v1';

export interface Edits {
  /** Each edit is listed beside the example that it began from, so looking at another example loses nothing. */
  edits: Record<string, string>;
  /** The name of the example or edit that the reader chose. */
  chosen?: string;
}

export const NO_EDITS: Edits = { edits: {} };

/** Keeps an editor's text as JSON, under one key of a `DraftStore`. */
export class EditStore {
  #state: Edits | undefined;
  readonly #listeners = new Set<() => void>();

  /** `name` is a function, because it holds the page's address, which the server does not have. */
  constructor(
    private readonly name: () => string,
    private readonly drafts: DraftStore,
  ) {}

  readonly getState = (): Edits => (this.#state ??= this.#read());

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  choose(chosen: string | undefined): void {
    this.#set({ ...this.getState(), chosen });
  }

  /** Typing in an edit changes it. Typing in an example starts a new edit. */
  type(shown: string, text: string): void {
    const { edits } = this.getState();
    let chosen = shown;
    for (let copy = 1; !(shown in edits) && (chosen === shown || chosen in edits); copy++)
      chosen = `${shown}, edited${copy > 1 ? ` ${copy}` : ''}`;
    this.#set({ edits: { ...edits, [chosen]: text }, chosen });
  }

  get #key(): string {
    return `${KEY_PREFIX} ${this.name()}`;
  }

  #read(): Edits {
    try {
      const { edits, chosen } = JSON.parse(this.drafts.get(this.#key) ?? '') as Edits;
      if (Object.values(edits).some((text) => typeof text !== 'string')) return NO_EDITS;
      return { edits, chosen: chosen !== undefined && chosen in edits ? chosen : undefined };
    } catch {
      // Nothing is stored yet, or it is not JSON.
      return NO_EDITS;
    }
  }

  #set(state: Edits): void {
    this.#state = state;
    this.drafts.set(this.#key, JSON.stringify(state));
    for (const listener of this.#listeners) listener();
  }
}
