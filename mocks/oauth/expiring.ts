import type { Clock } from '@/lib/protocol/clock';

export interface Limit {
  most: number;
  lifeMs: number;
}

/** A map that forgets what is too old and, when it is full, its oldest entry. */
export class Expiring<T> {
  readonly #entries = new Map<string, { value: T; until: number }>();

  constructor(
    private readonly clock: Clock,
    private readonly limit: Limit,
  ) {}

  set(key: string, value: T): void {
    this.#entries.set(key, { value, until: this.clock.now() + this.limit.lifeMs });
    const [oldest = key] = this.#entries.keys();
    if (this.#entries.size > this.limit.most) this.delete(oldest);
  }

  get(key: string): T | undefined {
    const entry = this.#entries.get(key);
    return entry && this.clock.now() < entry.until ? entry.value : undefined;
  }

  delete(key: string): void {
    this.#entries.delete(key);
  }
}
