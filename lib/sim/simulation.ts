import { textOf } from '../protocol/http';
import { forget } from '../trace/forget';
import type { Trace } from '../trace/format';
import { countUpTo, readHistory } from '../trace/history';
import { parseRequestText } from '../trace/http-text';
import { VirtualClock } from './clock';
import { RESEND, REWRITE, type Demo, type Handlers, type Input } from './demo';
import { unlessExpected } from './expected';
import { NO_FIX, withClosingStep } from './fixes';
import { InputQueue } from './input-queue';
import { narrate, type Act } from './narrate';
import type { Network } from './network';
import { Recorder } from './recorder';
import type { DemoRecording } from './recording';
import { inputsOf, isRace, longestMs, MAX_ENTRIES, storyOf, twinOf, type Run } from './run';
import { findSteps, type FoundStep } from './steps';
import { createWorld } from './world';

/** How far past its last input a run is taken at first, if it does not come to rest sooner. */
export const TAIL_MS = 10_000;
/** The same for a run with a fix, which may wait longer or try twice. */
const FIX_TAIL_MS = 300_000;
/** A race that drops its history keeps this many entries, and lets a third more gather before it drops again. */
const KEPT_ENTRIES = 1500;

/** Plays a run on the virtual clock. It only goes forwards: to change the past, start another. */
export class Simulation {
  readonly #clock = new VirtualClock();
  readonly #recorder = new Recorder(this.#clock);
  readonly #network: Network;
  readonly #handlers: Handlers;
  readonly #inputs: Input[];
  readonly #queue: InputQueue;
  /** What the reader did, and when it took effect. An answer to a question that was never asked is left out. */
  readonly #acts: Act[] = [];
  readonly #twin: Simulation | undefined;
  #failure: { error: unknown } | undefined;
  #forgottenMs = 0;
  /** Whether it drops history as it goes, and is simulated no further than it is asked to be. */
  rolling = false;

  constructor(
    private readonly demo: Demo,
    public run: Run,
    isTwin = false,
  ) {
    const world = createWorld(this.#clock, this.#recorder, run);
    this.#network = world.network;
    const twin = isTwin ? undefined : twinOf(demo, run);
    this.#twin = twin && new Simulation(demo, twin, true);
    this.#inputs = inputsOf(demo, run);
    this.#queue = new InputQueue(this.#clock, demo.actions, (input) => {
      if (input.at >= this.#forkMs)
        this.#acts.push({ at: this.#clock.now(), label: demo.actions[input.action]?.label ?? 'Resend' });
      this.#perform(input).catch((error: unknown) => (this.#failure ??= { error }));
    });
    this.#handlers = demo.start({
      ...world,
      story: run.story,
      fix: storyOf(demo, run.story).puzzle?.fixes[run.fix ?? '']?.with ?? {},
      setState: (demoState) => {
        world.setState(demoState);
        if (demoState.dialog !== undefined) this.#queue.dialogChanged(demoState.dialog);
      },
    });
  }

  /** When the reader takes over from the story's script. */
  get #forkMs(): number {
    return this.run.inputs[0]?.at ?? Infinity;
  }

  /**
   * Runs on to `untilMs` at least, unless the run comes to rest first. One call at a time. `report` is told often how far it
   * is, from 0 to 1. After the last input, `shouldPause` can stop it early. Another call then goes on from there.
   */
  async record(
    untilMs = 0,
    report?: (share: number) => void,
    shouldPause?: () => boolean,
  ): Promise<DemoRecording> {
    const clock = this.#clock;
    const story = storyOf(this.demo, this.run.story);
    const fixedEndMs = this.run.inputs.length === 0 && !this.run.fix ? story.untilMs : undefined;
    const limitMs = longestMs(this.demo, this.run.story);
    const tailMs = this.rolling ? 0 : this.run.fix ? FIX_TAIL_MS : TAIL_MS;
    const lastInputMs = inputsOf(this.demo, this.run).at(-1)?.at ?? 0;
    const endMs = Math.min(limitMs, Math.max(untilMs, fixedEndMs ?? lastInputMs + tailMs));
    const full = (): boolean => this.#recorder.entries.length >= MAX_ENTRIES;
    const runUntil = (ms: number, done: () => boolean = () => false): Promise<void> =>
      clock.runUntil(ms, () => {
        report?.(clock.now() / endMs);
        if (full() || this.rolling) this.forgetBefore(untilMs);
        // One instant can fill a trace, as when hours of queued polls are called off.
        if (full() && this.rolling) this.#forget(clock.now());
        return full() || done();
      });

    for (const input of this.#inputs.splice(0)) {
      this.#queue.nextInputMs = input.at;
      await runUntil(input.at);
      if (!full()) this.#queue.add(input);
    }
    this.#queue.nextInputMs = Infinity;
    const timed = isRace(this.demo, this.run.story);
    await runUntil(endMs, () => !(timed || fixedEndMs || clock.busy) || shouldPause?.() === true);
    if (this.#failure) throw this.#failure.error;

    const trace = this.#recorder.snapshot();
    const ending = full() || clock.now() >= limitMs ? 'limit' : timed || clock.busy ? 'more' : 'done';
    const lastMs =
      ending === 'done'
        ? Math.max(trace.entries.at(-1)?.at ?? 0, this.run.inputs.at(-1)?.at ?? 0)
        : clock.now();
    const twin = await this.#twin?.record(untilMs, report, shouldPause);
    const bothEndMs = Math.max(lastMs, twin?.endMs ?? 0);
    return {
      run: this.run,
      revision: this.run.revision,
      actedMs: this.run.inputs[0]?.at,
      trace,
      compared: twin?.trace,
      steps: this.#findSteps(trace, bothEndMs),
      endMs: bothEndMs,
      ending: ending === 'done' && twin ? twin.ending : ending,
      ...(this.#forgottenMs > 0 && {
        rolling: {
          fromMs: this.#forgottenMs,
          due: [...this.#recorder.due].map(([id, at]) => ({ type: 'delivered', at, id })),
        },
      }),
    };
  }

  /** Lets a race that has grown long drop its oldest history, but none that is needed to show `cursorMs`. */
  forgetBefore(cursorMs: number): void {
    const { entries } = this.#recorder;
    const gathered = entries.length - countUpTo(entries, this.#forgottenMs, ({ at }) => at);
    if (gathered < (KEPT_ENTRIES * 4) / 3 || this.#twin || !isRace(this.demo, this.run.story)) return;
    const ms = Math.min(cursorMs - TAIL_MS, (entries.at(-KEPT_ENTRIES)?.at ?? 0) - 1);
    if (ms > this.#forgottenMs) this.#forget(ms);
  }

  #forget(ms: number): void {
    this.#recorder.entries = forget(this.#recorder.snapshot(), ms);
    this.#forgottenMs = ms;
    this.rolling = true;
  }

  /** Goes on as `run`, which is this run with one more input, later than all that has been recorded. */
  goOnAs(run: Run): void {
    this.run = run;
    this.#inputs.push(...run.inputs.slice(-1));
  }

  async #perform({ action, value = '', via }: Input): Promise<void> {
    if (action === REWRITE) return via && this.#network.channel(...via)?.write(value);
    if (action !== RESEND) {
      const handler = this.#handlers[action];
      if (!handler) throw new Error(`The demo has no handler for "${action}".`);
      await Promise.resolve(handler(value)).catch(unlessExpected);
      return;
    }
    const http = via && this.#network.link(...via);
    // Nobody but the reader waits for this answer, and the trace shows them how it ended.
    await http?.(parseRequestText(value))
      .then(textOf)
      .catch(() => {});
  }

  #findSteps(trace: Trace, endMs: number): FoundStep[] {
    const { demo, run } = this;
    const history = readHistory(trace);
    if (run.fix) {
      const symptom = run.fix === NO_FIX ? storyOf(demo, run.story).question : undefined;
      return withClosingStep(narrate(history, demo.notes ?? {}, this.#acts, 0), history, endMs, symptom);
    }
    const scripted =
      this.#forgottenMs > 0 ? [] : findSteps(storyOf(demo, run.story).steps, history, run, endMs);
    const narrated = narrate(history, demo.notes ?? {}, this.#acts, this.#forkMs);
    return [...scripted, ...narrated].filter(({ at }) => at >= this.#forgottenMs);
  }
}
