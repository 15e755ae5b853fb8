import type { Clock } from '@/lib/protocol/clock';

type Task = (...args: unknown[]) => void;

/** `setTimeout` and its relatives, on the simulated clock. As in Node, a timer takes at least a millisecond. */
export class Timers {
  readonly #pending = new Map<number, () => void>();
  readonly #listeners: ((threw: boolean) => void)[] = [];
  #lastId = 0;

  constructor(
    private readonly clock: Clock,
    /** Called each time a timer is set. It can throw to refuse. */
    private readonly onSet: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  get waiting(): boolean {
    return this.#pending.size > 0;
  }

  /** Calls `listener` after each timer that fires from now on. */
  onFired(listener: (threw: boolean) => void): void {
    this.#listeners.push(listener);
  }

  readonly globals = {
    setTimeout: (task: Task, ms?: number, ...args: unknown[]): number => this.#add(task, ms, args, false),
    setInterval: (task: Task, ms?: number, ...args: unknown[]): number => this.#add(task, ms, args, true),
    clearTimeout: (id: number): void => this.#clear(id),
    clearInterval: (id: number): void => this.#clear(id),
  };

  #add(task: Task, ms: unknown, args: unknown[], repeats: boolean): number {
    if (typeof task !== 'function')
      throw new TypeError('A timer needs a function. Pass the function itself, without calling it.');
    const id = ++this.#lastId;
    const delay = Number(ms) >= 1 && Number(ms) < 2 ** 31 ? Number(ms) : 1;
    const set = (): void => {
      this.onSet();
      this.#pending.set(id, this.clock.after(delay, fire));
    };
    const fire = (): void => {
      this.#pending.delete(id);
      let threw = false;
      try {
        if (repeats) set();
        task(...args);
      } catch (error) {
        threw = true;
        this.onError(error);
      }
      for (const listener of this.#listeners) listener(threw);
    };
    set();
    return id;
  }

  #clear(id: number): void {
    this.#pending.get(id)?.();
    this.#pending.delete(id);
  }
}
