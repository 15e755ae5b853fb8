import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { unwatchFile, watchFile } from 'node:fs';
import type { Saved } from '@/components/slides/deck-page';
import { openDeck } from './open-deck';
import { pagesOf } from './page';

/** Polling also sees a file that is missing at first, or that an editor replaces as it saves. */
const POLL_MS = 200;

/** A deck that is read again whenever it, or a file that it names, is saved. */
export class WatchedDeck extends EventEmitter<{ saved: [Saved] }> {
  /** Those of the last deck that could be read. */
  pages = new Map<string, string>();
  saved: Saved = { version: '' };
  readonly #watched = new Set<string>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly file: string) {
    super();
  }

  /** It rejects if the deck has a mistake now. Later mistakes are reported in `saved`. */
  start(): Promise<void> {
    return (this.#queue = this.#read());
  }

  async #read(): Promise<void> {
    const needed = new Set<string>();
    const cuts = await openDeck(this.file, (path) => {
      needed.add(path);
      if (!this.#watched.has(path)) watchFile(path, { interval: POLL_MS, persistent: false }, this.#onChange);
      this.#watched.add(path);
    });
    for (const path of this.#watched) if (!needed.has(path) && this.#watched.delete(path)) unwatchFile(path);
    const version = createHash('sha256').update(JSON.stringify(cuts)).digest('hex');
    this.pages = pagesOf(cuts, version);
    this.saved = { version };
  }

  readonly #onChange = (): void => {
    const reread = async (): Promise<void> => {
      const { version, mistake } = this.saved;
      await this.#read().catch(({ message }: Error) => (this.saved = { version, mistake: message }));
      if (this.saved.version !== version || this.saved.mistake !== mistake) this.emit('saved', this.saved);
    };
    this.#queue = this.#queue.then(reread, reread);
  };
}
