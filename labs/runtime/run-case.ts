import { LAB_MARK, type LabRun, type Problem } from '@/lib/exercise/lab';
import { sleep } from '@/lib/protocol/clock';
import { VirtualClock } from '@/lib/sim/clock';
import { createWorld } from '@/lib/sim/world';
import { shorten } from '@/lib/trace/describe';
import type { Compiled, Exports } from './compile';
import type { Lab, LabCase } from './define-lab';
import { createBudget, LimitedRecorder } from './limits';
import { Modules, type Libraries } from './modules';
import { CodeError, placeOf, problemOf } from './problem';
import type { Stage } from './stage';
import { createConsole, createLibraryConsole, type Write } from './web/console';
import type { Hosts } from './web/fetch';
import { simulateGlobals } from './web/globals';
import { Timers } from './web/timers';
import { watchMcpHandlers } from './watch-mcp-handlers';

const SEED = 1;
const MAX_RUN_MS = 10 * 60_000;
/** After the last case, timers are left to run for this long, to see whether they flood. */
const AFTERWARDS_MS = 60_000;
const MAX_LINE_CHARS = 2000;

export interface CaseListener {
  /** The code threw, and carried on. */
  failed(problem: Problem): void;
  suspected(problem: Problem): void;
  /** The code could not be loaded, or it passed a limit. */
  stopped(problem: Problem, atLimit: boolean): void;
}

/** One run of the learner's code, in a world of its own. */
export class CaseRun {
  readonly #clock = new VirtualClock();
  readonly #spend = createBudget((error) => this.#stop(new CodeError(error.message), true));
  readonly #recorder = new LimitedRecorder(this.#clock, this.#spend);
  readonly #world = createWorld(this.#clock, this.#recorder, { seed: SEED, knobs: {}, revision: undefined });
  readonly #timers = new Timers(
    this.#clock,
    () => this.#spend('timers'),
    (error) => this.#fail(error),
  );
  readonly #hosts: Hosts = new Map();
  readonly #print: Write = (mark, text, origin) =>
    this.#write(mark, { text, ...placeOf(origin, this.lab.files) });
  readonly #libraryConsole = createLibraryConsole(this.#print);
  /** The files that a lab is waiting for. */
  readonly #loading = new Set<string>();
  #stopped = false;
  #ended: LabRun | undefined;

  constructor(
    private readonly lab: Lab,
    private readonly labCase: LabCase<unknown>,
    private readonly listener: CaseListener,
  ) {}

  /** What has happened so far. */
  get record(): LabRun {
    const trace = this.#recorder.snapshot();
    return this.#ended ?? { name: this.labCase.name, trace, endMs: trace.entries.at(-1)?.at ?? 0 };
  }

  async play(files: Map<string, Compiled>, libraries: Libraries): Promise<void> {
    let played = false;
    this.#world.cast(...this.lab.actors);
    await this.#simulate(() => {
      void this.lab.play(this.#stage(files, libraries), this.labCase.input).then(
        () => (played = true),
        (error: unknown) => this.#stop(error),
      );
      return this.#clock.runUntil(MAX_RUN_MS, () => played || this.#stopped);
    });
    for (const file of this.#loading)
      this.#stop(
        new CodeError('This file never finished loading. It awaits something that doesn’t end.', { file }),
      );
    this.#ended = this.record;
  }

  /** Lets the code's timers carry on with no network and no record. Only the limit on timers can end this. */
  async runLeftoverTimers(): Promise<void> {
    if (!this.#timers.waiting) return;
    for (const origin of this.#hosts.keys()) this.#hosts.set(origin, () => new Promise(() => {}));
    const endMs = this.#clock.now() + AFTERWARDS_MS;
    await this.#simulate(() => this.#clock.runUntil(endMs, () => this.#stopped || !this.#timers.waiting));
  }

  async #simulate(work: () => Promise<void>): Promise<void> {
    const restore = simulateGlobals(this.#world, this.#timers, this.#hosts, this.#libraryConsole);
    try {
      await work();
    } catch (error) {
      this.#stop(error);
    } finally {
      restore();
    }
  }

  #stage(files: Map<string, Compiled>, imported: Libraries): Stage {
    const suspect = (error: unknown): void => this.listener.suspected(this.#note(error));
    const libraries = watchMcpHandlers(imported, suspect);
    const modules = new Modules(files, libraries, createConsole(this.#print));
    const load = async <T = Exports>(file: string): Promise<T> => {
      this.#loading.add(file);
      return (await modules.load(file).finally(() => this.#loading.delete(file))) as T;
    };
    return {
      ...this.#world,
      hosts: this.#hosts,
      libraries,
      load,
      start: (file) =>
        void modules
          .load(file)
          .catch((error) => (error instanceof CodeError ? this.#stop(error) : this.#fail(error))),
      async exported<T>(file: string, name: string): Promise<T> {
        const value = (await load(file))[name];
        if (typeof value === 'function') return value as T;
        throw new CodeError(
          `This file must export \`${name}\`. Check its spelling, and that \`export\` is in front of it.`,
          { file },
        );
      },
      sleep: (ms) => sleep(this.#clock, ms),
      onTimer: (listener) => this.#timers.onFired(listener),
      fail: (error) => this.#fail(error),
      suspect,
    };
  }

  #write(mark: string, { text, file, line }: Omit<Problem, 'message'> & { text: string }): void {
    if (this.#ended || this.#stopped) return;
    this.#spend('lines');
    this.#world.mark(this.lab.you, mark, {
      text: shorten(text, MAX_LINE_CHARS),
      ...(file && { file, line }),
    });
  }

  /** Puts an error in the console. */
  #note(error: unknown): Problem {
    const problem = problemOf(error, this.lab.files);
    this.#write(LAB_MARK.error, { ...problem, text: problem.message });
    return problem;
  }

  #fail(error: unknown): void {
    if (!this.#ended && !this.#stopped) this.listener.failed(this.#note(error));
  }

  #stop(error: unknown, atLimit = false): void {
    if (this.#stopped || (this.#ended && !atLimit)) return;
    this.#stopped = true;
    this.listener.stopped(problemOf(error, this.lab.files), atLimit);
  }
}
