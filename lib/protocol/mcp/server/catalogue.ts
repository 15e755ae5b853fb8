import { invalidParams } from '../../jsonrpc/message';

/** One of a server's lists. It keeps the order of adding, and pages by a cursor that outlives changes. */
export class Catalogue<T> {
  readonly #entries = new Map<string, { place: number; item: T }>();
  #lastPlace = 0;

  constructor(
    private readonly keyOf: (item: T) => string,
    private readonly onChange: () => void,
  ) {}

  get(key: string): T | undefined {
    return this.#entries.get(key)?.item;
  }

  all(): T[] {
    return [...this.#entries.values()].map(({ item }) => item);
  }

  /** Replaces any item with the same key. */
  add(...items: T[]): void {
    for (const item of items) {
      const key = this.keyOf(item);
      this.#entries.set(key, { place: this.#entries.get(key)?.place ?? ++this.#lastPlace, item });
    }
    this.onChange();
  }

  /** Says whether there was such an item. */
  remove(key: string): boolean {
    const removed = this.#entries.delete(key);
    if (removed) this.onChange();
    return removed;
  }

  /** https://modelcontextprotocol.io/specification/2026-07-28/server/utilities/pagination */
  page(cursor: unknown, size: number): { items: T[]; nextCursor: string | undefined } {
    const after = cursor === undefined ? 0 : readCursor(cursor);
    if (!(after <= this.#lastPlace))
      throw invalidParams('This server did not issue that cursor.', ['cursor']);
    const rest = [...this.#entries.values()].filter(({ place }) => place > after);
    const shown = rest.slice(0, size);
    return {
      items: shown.map(({ item }) => item),
      nextCursor: rest.length > size ? btoa(`after ${shown.at(-1)?.place}`) : undefined,
    };
  }
}

function readCursor(cursor: unknown): number {
  try {
    return Number(/^after (\d+)$/.exec(atob(cursor as string))?.[1]);
  } catch {
    return NaN;
  }
}
