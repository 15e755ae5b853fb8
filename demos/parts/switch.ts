import type { World } from '@/lib/sim/demo';

export interface Switch {
  /** Does nothing if it is on already, so a restart never doubles a loop. */
  on(): Promise<void>;
  off(): void;
  /** The handler for a `toggle` action. */
  set(value: string): unknown;
}

/** Work that the reader can start and stop. `flag` is set for as long as it runs. */
export function createSwitch(
  world: World,
  flag: string,
  work: (signal: AbortSignal) => Promise<unknown>,
): Switch {
  let running: AbortController | undefined;

  function off(): void {
    if (!running) return;
    running.abort();
    running = undefined;
    world.setState({ [flag]: false });
  }

  async function on(): Promise<void> {
    if (running) return;
    const own = (running = new AbortController());
    world.setState({ [flag]: true });
    try {
      await work(own.signal);
    } catch (error) {
      if (!own.signal.aborted) throw error;
    }
    if (running === own) off();
  }

  return { on, off, set: (value) => (value === 'off' ? off() : on()) };
}
