import { textOf } from '../protocol/http';
import { MARK, NETWORK, type Trace } from '../trace/format';
import { readHistory } from '../trace/history';
import { parseRequestText } from '../trace/http-text';
import { VirtualClock } from './clock';
import { RESEND, REWRITE, type Demo, type Handlers, type Input } from './demo';
import { Network } from './network';
import { seededRandom } from './random';
import { Recorder } from './recorder';
import { inputsOf, MAX_ENTRIES, MAX_RUN_MS, storyOf, twinOf, type Run } from './run';
import { findSteps, narrate, type FoundStep } from './steps';

/** A run and what came of it so far. Plain data, so a page can carry one. */
export interface Recording {
  run: Run;
  trace: Trace;
  steps: FoundStep[];
  endMs: number;
  /** The trace of the same inputs in `run.compare`, or with the settings of the story's twin. */
  compared?: Trace;
  /** `more`: the actors are still at work. `limit`: they are, but the run is as long as it may be. */
  ending: 'done' | 'more' | 'limit';
  /** Set if `trace` and `steps` are only the part of a longer trace that serves a cursor between these moments. */
  excerpt?: { fromMs: number; toMs: number; stepsBefore: number; stepCount: number };
}

/** How far past its last input a run is taken at first, if it does not come to rest sooner. */
export const TAIL_MS = 10_000;

/** Plays a run on the virtual clock. It only goes forwards: to change the past, start another. */
export class Simulation {
  readonly #clock = new VirtualClock();
  readonly #recorder = new Recorder(this.#clock);
  readonly #network: Network;
  readonly #handlers: Handlers;
  readonly #inputs: Input[];
  readonly #twin: Simulation | undefined;
  #failure: { error: unknown } | undefined;

  constructor(
    private readonly demo: Demo,
    private readonly run: Run,
    isTwin = false,
  ) {
    const recorder = this.#recorder;
    this.#network = new Network(this.#clock, recorder, run.seed);
    const twin = isTwin ? undefined : twinOf(demo, run);
    this.#twin = twin && new Simulation(demo, twin, true);
    this.#inputs = inputsOf(demo, run);
    this.#handlers = demo.start({
      clock: this.#clock,
      network: this.#network,
      knobs: run.knobs,
      story: run.story,
      revision: run.revision,
      random: (purpose) => seededRandom(run.seed, purpose),
      cast: (...actors) => recorder.actors.push(...actors),
      mark: (actor, name, data) => recorder.mark(actor, name, data),
      setState: (flags) => recorder.mark(NETWORK, MARK.state, flags),
    });
  }

  /** Runs on to `untilMs` at least, unless the run comes to rest first. One call at a time. `report` is told often how far it is, from 0 to 1. */
  async record(untilMs = 0, report?: (share: number) => void): Promise<Recording> {
    const clock = this.#clock;
    const story = storyOf(this.demo, this.run.story);
    const fixedEndMs = this.run.inputs.length === 0 ? story.untilMs : undefined;
    const endMs = Math.min(
      MAX_RUN_MS,
      Math.max(untilMs, fixedEndMs ?? (this.#inputs.at(-1)?.at ?? 0) + TAIL_MS),
    );
    const full = (): boolean => this.#recorder.entries.length >= MAX_ENTRIES;
    const runUntil = (ms: number, done: () => boolean = () => false): Promise<void> =>
      clock.runUntil(ms, () => {
        report?.(clock.now() / endMs);
        return full() || done();
      });

    for (const input of this.#inputs.splice(0)) {
      await runUntil(input.at);
      if (!full()) this.#perform(input).catch((error: unknown) => (this.#failure ??= { error }));
    }
    // Lanes are a race against the clock, so there time goes on while a stream merely stays open.
    const timed = (story.views ?? this.demo.views).some(({ type }) => type === 'lanes');
    await runUntil(endMs, () => !(timed || fixedEndMs || clock.busy));
    if (this.#failure) throw this.#failure.error;

    const trace = this.#recorder.snapshot();
    const ending = full() || clock.now() >= MAX_RUN_MS ? 'limit' : timed || clock.busy ? 'more' : 'done';
    const lastMs =
      ending === 'done'
        ? Math.max(trace.entries.at(-1)?.at ?? 0, this.run.inputs.at(-1)?.at ?? 0)
        : clock.now();
    const twin = await this.#twin?.record(untilMs, report);
    const bothEndMs = Math.max(lastMs, twin?.endMs ?? 0);
    return {
      run: this.run,
      trace,
      compared: twin?.trace,
      steps: this.#findSteps(trace, bothEndMs),
      endMs: bothEndMs,
      ending: ending === 'done' && twin ? twin.ending : ending,
    };
  }

  async #perform({ action, value = '', via }: Input): Promise<void> {
    if (action === REWRITE) return via && this.#network.channel(...via)?.write(value);
    if (action !== RESEND) {
      const handler = this.#handlers[action];
      if (!handler) throw new Error(`The demo has no handler for "${action}".`);
      await handler(value);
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
    const forkMs = run.inputs[0]?.at ?? Infinity;
    const scripted = findSteps(storyOf(demo, run.story).steps, history, run, endMs);
    const acts = run.inputs.map(({ at, action }) => ({ at, label: demo.actions[action]?.label ?? 'Resend' }));
    return [...scripted.filter(({ at }) => at < forkMs), ...narrate(history, demo.notes ?? {}, acts, forkMs)];
  }
}
