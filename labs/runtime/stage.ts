import type { World } from '@/lib/sim/demo';
import type { Exports } from './compile';
import type { Libraries } from './modules';
import type { Hosts } from './web/fetch';

/** What a lab's `play` works with: a simulated world, and the learner's code. */
export interface Stage extends World {
  /** What `fetch` and `EventSource` reach. Set an origin such as `https://api.example` to a link from `network.connect`. */
  hosts: Hosts;
  /** The libraries that the learner's files import. */
  libraries: Libraries;
  /** Runs a file, unless it has been run, and waits for its exports. If the file throws, the run ends with that problem. */
  load<T = Exports>(file: string): Promise<T>;
  /** Runs a file that is a program, and may never finish. */
  start(file: string): void;
  /** Loads a file, and returns the function or class that it exports as `name`. */
  exported<T>(file: string, name: string): Promise<T>;
  sleep(ms: number): Promise<void>;
  /** Calls `listener` after each `setTimeout` or `setInterval` that fires from now on. `sleep` doesn't count. */
  onTimer(listener: (threw: boolean) => void): void;
  /** Reports an error from the learner's code. The run goes on, but the lab is not solved. */
  fail(error: unknown): void;
  /** Notes an error that something else caught. If a goal is missed, it is reported as the likely cause. */
  suspect(error: unknown): void;
}
