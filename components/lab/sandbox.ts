import { loadScript } from '@/components/ui/load-script';
import type { Files, LabJob, LabResult } from '@/lib/exercise/lab';
import { LIBRARIES, librariesFor, type LibraryName } from '@/lib/exercise/libraries';
import { readResult } from '@/lib/exercise/read-result';
import { MAX_CASES } from '@/lib/exercise/sandbox-messages';
import { SandboxFrame } from './sandbox-frame';

/** How long the code may take over one case, in real time. */
const CASE_MS = 2500;
/** How long a worker that has been used may take to show that it is idle. */
const IDLE_MS = 500;

const ENDLESS =
  'Your code was stopped, because it ran for too long without finishing. Look for a loop that never ends.';

/** The text of each of the runtime's scripts, by URL. All the labs on a page share them. */
const scripts = new Map<string, Promise<string>>();

function scriptAt(url: string): Promise<string> {
  const script = scripts.get(url) ?? loadScript<string>(url);
  scripts.set(url, script);
  script.catch(() => scripts.delete(url));
  return script;
}

const failure = (message: string): LabResult => ({ runs: [], verdicts: [], problem: { message } });

/** Runs lab code where it can reach nothing. It keeps its worker from one run to the next, unless a run spoils it. */
export class Sandbox {
  #frame: SandboxFrame | undefined;
  #loaded: LibraryName[] = [];
  #used = false;
  #closings = 0;
  /** One thing is done at a time. */
  #queue: Promise<unknown> = Promise.resolve();

  /** `runtimeUrl` is the folder of the runtime's scripts, with a slash at its end. `worker` is from `workerOf`. */
  constructor(
    private readonly runtimeUrl: string,
    private readonly worker: string,
  ) {}

  /** Gets ready to run these files, but runs none of their code. */
  warm(files: Files): void {
    this.#inTurn(() => this.#prepare(files)).catch(() => {});
  }

  /** It never rejects: whatever goes wrong is the result's `problem`. */
  run(job: LabJob): Promise<LabResult> {
    return this.#inTurn(async () => this.#runOn(await this.#prepare(job.files), job)).catch(
      (error: Error) => {
        // A frame that `warm` failed to start is kept until now, so that a run doesn't wait for a second refusal.
        this.#discard();
        return failure(error.message);
      },
    );
  }

  /** Ends the worker, and drops any work that is waiting. A later `run` starts another. */
  close(): void {
    this.#closings++;
    this.#inTurn(async () => this.#discard(), true).catch(() => {});
  }

  #inTurn<T>(work: () => Promise<T>, always = false): Promise<T> {
    const closings = this.#closings;
    const turn = this.#queue.then(() => {
      if (closings !== this.#closings && !always) throw new Error('The lab was closed.');
      return work();
    });
    this.#queue = turn.catch(() => {});
    return turn;
  }

  #discard(): void {
    this.#frame?.close();
    this.#frame = undefined;
    this.#loaded = [];
    this.#used = false;
  }

  async #prepare(files: Files): Promise<SandboxFrame> {
    // The last run may have left work behind that keeps the worker busy.
    if (this.#frame && this.#used && !(await isIdle(this.#frame))) this.#discard();
    const names = librariesFor(files).filter((name) => !this.#loaded.includes(name));
    const [frame, ...libraries] = await Promise.all([
      this.#startFrame(),
      ...names.map(async (name) => ({
        name,
        text: await scriptAt(`${this.runtimeUrl}${LIBRARIES[name]}.js`),
      })),
    ]);
    if (libraries.length > 0) await ask(frame, libraries);
    this.#loaded.push(...names);
    return frame;
  }

  async #startFrame(): Promise<SandboxFrame> {
    const parts = ['compilers', this.worker].map((name) => scriptAt(`${this.runtimeUrl}${name}.js`));
    const script = (await Promise.all(parts)).join('\n');
    const frame = (this.#frame ??= new SandboxFrame(script));
    await frame.started;
    return frame;
  }

  #runOn(frame: SandboxFrame, job: LabJob): Promise<LabResult> {
    this.#used = true;
    return new Promise((resolve) => {
      const finish = (result: LabResult, spoiled: boolean): void => {
        clearTimeout(watchdog);
        frame.onMessage = () => {};
        resolve(result);
        if (!spoiled) return;
        this.#discard();
        this.warm(job.files);
      };
      const watch = (): ReturnType<typeof setTimeout> =>
        setTimeout(() => finish(failure(ENDLESS), true), CASE_MS);
      let watchdog = watch();
      let cases = 0;
      frame.onMessage = (message) => {
        if (message.type === 'case' && cases++ < MAX_CASES) {
          clearTimeout(watchdog);
          watchdog = watch();
        } else if (message.type === 'result') {
          try {
            finish(readResult(message.json), message.spoiled);
          } catch (error) {
            finish(
              failure(`Your code changed the lab’s own record of the run. ${(error as Error).message}`),
              true,
            );
          }
        }
      };
      frame.send({ scripts: [], job });
    });
  }
}

function ask(frame: SandboxFrame, libraries: { name: LibraryName; text: string }[]): Promise<true> {
  return new Promise((resolve) => {
    frame.onMessage = () => resolve(true);
    frame.send({ scripts: libraries });
  });
}

function isIdle(frame: SandboxFrame): Promise<boolean> {
  return Promise.race([ask(frame, []), new Promise<false>((resolve) => setTimeout(resolve, IDLE_MS, false))]);
}
