import type { Clock } from '@/lib/protocol/clock';
import { realClock } from '@/mocks/real-world';

interface Timer {
  at: number;
  task(): void;
  callOff?(): void;
}

/** Real time that can stand still. */
export class PausableClock implements Clock {
  readonly #timers = new Set<Timer>();
  #pauses = 0;
  #pausedAt: number | undefined;
  #skippedMs = 0;

  constructor(private readonly real: Clock) {}

  now(): number {
    return (this.#pausedAt ?? this.real.now()) - this.#skippedMs;
  }

  after(ms: number, task: () => void): () => void {
    const timer: Timer = { at: this.now() + ms, task };
    this.#timers.add(timer);
    if (this.#pauses === 0) this.#start(timer);
    return () => {
      this.#timers.delete(timer);
      timer.callOff?.();
    };
  }

  track<T>(work: Promise<T>): Promise<T> {
    return work;
  }

  /** Stands still until `work` has settled. */
  async pauseFor(work: Promise<unknown>): Promise<void> {
    const pausedAt = (this.#pausedAt ??= this.real.now());
    this.#pauses++;
    for (const timer of this.#timers) timer.callOff?.();
    await work.catch(() => {});
    if (--this.#pauses > 0) return;
    this.#skippedMs += this.real.now() - pausedAt;
    this.#pausedAt = undefined;
    for (const timer of this.#timers) this.#start(timer);
  }

  #start(timer: Timer): void {
    timer.callOff = this.real.after(Math.max(0, timer.at - this.now()), () => {
      this.#timers.delete(timer);
      timer.task();
    });
  }
}

/** For every timeout and recorded time. It pauses during a sign-in, so that the server is not blamed for the wait. */
export const commandClock = new PausableClock(realClock);
