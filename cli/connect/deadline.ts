import { once } from 'node:events';
import { commandClock } from './command-clock';

/** The part of the whole time that one step has, where the client can go on without its answer. */
const STEP_SHARE = 1 / 3;

/** The server did not answer in time. The message is how long it had. */
export class Silence extends Error {
  constructor(ms: number) {
    super(`${Number((ms / 1000).toFixed(1))} s`);
  }
}

/** The time that a server has. */
export class Deadline {
  /** Aborts when the time is up, or when something else ends the work, such as a flood. */
  readonly stop = new AbortController();
  readonly stepMs: number;
  readonly #stopped = once(this.stop.signal, 'abort');
  #callOff: (() => void) | undefined;

  constructor(private readonly ms: number) {
    this.stepMs = ms * STEP_SHARE;
    this.restart();
  }

  /** Gives the server the whole time again. */
  restart(): void {
    this.lift();
    this.#callOff = commandClock.after(this.ms, () => this.stop.abort(new Silence(this.ms)));
  }

  /** Stops the clock, for a connection that stays open. */
  lift(): void {
    this.#callOff?.();
  }

  /** Waits for `work`, or rejects when `stop` aborts. */
  wait<T>(work: Promise<T>): Promise<T> {
    return Promise.race([work, this.#stopped.then(() => Promise.reject(this.stop.signal.reason))]);
  }

  /** As `wait`, but for at most one step's time. */
  step<T>(work: Promise<T>): Promise<T> {
    const late = new Promise<never>((_, reject) =>
      commandClock.after(this.stepMs, () => reject(new Silence(this.stepMs))),
    );
    return this.wait(Promise.race([work, late]));
  }
}
