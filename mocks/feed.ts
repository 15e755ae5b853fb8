export interface StoredEvent {
  id: number;
  /** The name for SSE's `event:` field. */
  type: string | undefined;
  /** JSON as it was published, so that no number is rounded on the way. */
  json: string;
}

const MAX_EVENTS = 1000;
const MAX_CHARS = 8_000_000;

/** One log of events that any number of clients read, each from its own cursor. It keeps only the newest. */
export class Feed {
  readonly #events: StoredEvent[] = [];
  readonly #watchers = new Set<(event: StoredEvent) => void>();
  #chars = 0;
  #lastId = 0;

  get lastId(): number {
    return this.#lastId;
  }

  publish(json: string, type?: string): number {
    const event = { id: ++this.#lastId, type, json };
    this.#events.push(event);
    this.#chars += json.length;
    while (this.#events.length > MAX_EVENTS || this.#chars > MAX_CHARS)
      this.#chars -= this.#events.shift()?.json.length ?? 0;
    for (const watcher of [...this.#watchers]) watcher(event);
    return event.id;
  }

  /** The oldest event after `cursor` that is still kept. */
  next(cursor: number): StoredEvent | undefined {
    return this.#events[Math.max(0, cursor + 1 - (this.#events[0]?.id ?? 0))];
  }

  /** Returns the function that stops watching. */
  watch(watcher: (event: StoredEvent) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }
}
