import type { DraftStore } from '@/components/ui/drafts';

/** Keeps text in memory, and in the tab's storage where the browser allows it. */
export class TabStore implements DraftStore {
  readonly #memory = new Map<string, string>();

  get(key: string): string | undefined {
    try {
      return this.#memory.get(key) ?? sessionStorage.getItem(key) ?? undefined;
    } catch {
      // Storage is denied.
      return undefined;
    }
  }

  set(key: string, text: string): void {
    this.#memory.set(key, text);
    try {
      sessionStorage.setItem(key, text);
    } catch {
      // Storage is denied or full, so the text lasts as long as the page.
    }
  }
}
