import { SIMULATING, type Demo, type Input } from '@/lib/sim/demo';
import { isSameAnswer } from '@/lib/sim/input-queue';
import { makePoster, type DemoPoster } from '@/lib/sim/poster';
import { runOf, type DemoRecording, type Recording } from '@/lib/sim/recording';
import { planRun, startAfresh, storyOf, type Run } from '@/lib/sim/run';
import { Simulation, TAIL_MS } from '@/lib/sim/simulation';
import { stateAt } from '@/lib/trace/history';
import type { Playback } from '../playback/playback';
import { notFetched } from './demo-source';
import type { Runner, Settings } from './source';
import { timeLimit } from './time-limit';

/** The pause before an act that follows a finished exchange, so the two do not read as one. */
const BREATH_MS = 200;
/** A simulation that is done sooner than this shows no progress bar. */
const QUICK_MS = 400;
const REPORT_EVERY_MS = 50;
/** If what follows an act takes longer than this to simulate, it starts to play before it is complete. */
const FIRST_PART_MS = 30;
const AFRESH = { pinned: undefined, notice: undefined };

/** Where the cursor goes in a replay: to the same step of the story, to the end, or else to the same time. */
function samePlace(cursorMs: number, before: Recording, after: Recording): number {
  const { steps, endMs, ending, actedMs = Infinity } = before;
  // A step after the reader's act is named by its time, so its id says nothing about another run.
  const stepId = steps.find(({ at }) => at === cursorMs && at < actedMs)?.id;
  const atEnd = cursorMs >= (ending === 'done' && actedMs <= cursorMs ? (steps.at(-1)?.at ?? endMs) : endMs);
  return (
    after.steps.find(({ id }) => id === stepId)?.at ?? (atEnd ? after.endMs : Math.min(cursorMs, after.endMs))
  );
}

/** The runner for a demo: it simulates the runs that the reader asks for. */
export class Director implements Runner {
  /** The last simulation that was made here, which can be taken further. */
  #latest: Simulation | undefined;

  constructor(
    private readonly playback: Playback,
    private readonly demo: Demo,
  ) {}

  /** Does something at the cursor. Whatever was to come after it is dropped: the run forks. */
  async act(input: Omit<Input, 'at'>): Promise<void> {
    const { cursorMs, recording } = this.playback.getState();
    const scriptedMs = this.#timeInScript(input);
    if (scriptedMs !== undefined)
      return this.playback.update({ cursorMs: scriptedMs, playing: true, ...AFRESH });
    // A rolling run is too long to replay, so the act joins it at its end.
    const fromMs = recording.rolling ? recording.endMs : cursorMs;
    const atRest = recording.ending === 'done' && cursorMs >= recording.endMs;
    const at = Math.floor(fromMs) + (atRest ? BREATH_MS : 1);
    const before = runOf(recording);
    const inputs = [...before.inputs.filter((earlier) => earlier.at <= fromMs), { at, ...input }];
    const run = planRun(this.demo, { ...before, inputs });
    if (recording.rolling) this.#simulationOf(before)?.goOnAs(run);
    const rolling = recording.rolling !== undefined;
    const isLate = timeLimit(FIRST_PART_MS);
    const forked = await this.#record(run, at, rolling, isLate);
    const mayBePartial = !rolling && isLate();
    this.playback.show(forked, { cursorMs: Math.min(at, forked.endMs), playing: true, ...AFRESH });
    if (mayBePartial) await this.#showMore(forked.run, at);
  }

  async replay(change: Settings): Promise<void> {
    const { playback } = this;
    const { recording: before, history, cursorMs: fromMs } = playback.getState();
    const run = runOf(before);
    const wanted = { ...run, ...change, knobs: { ...run.knobs, ...change.knobs } };
    if (before.rolling) {
      const inputs = startAfresh(this.demo, stateAt(history, fromMs));
      return playback.show(await this.#record({ ...wanted, inputs }), {
        cursorMs: 0,
        ...AFRESH,
      });
    }
    const recording = await this.#record(wanted, playback.endless ? before.endMs : 0);
    playback.show(recording, {
      cursorMs: samePlace(playback.getState().cursorMs, before, recording),
      ...AFRESH,
    });
  }

  /** Simulates more of an endless run. A rolling one goes on by only `aheadMs`, to stay by the cursor. */
  async extend(aheadMs: number): Promise<void> {
    const { playback } = this;
    if (!playback.endless) return;
    const { recording, cursorMs } = playback.getState();
    const { endMs, rolling } = recording;
    const run = runOf(recording);
    // A run that another window made has no simulation here yet.
    const own = this.#simulationOf(run);
    own?.forgetBefore(cursorMs);
    const rolls = own?.rolling ?? rolling !== undefined;
    await this.#showMore(run, endMs + (rolls ? aheadMs : TAIL_MS), rolls);
  }

  async showStory(story: string): Promise<void> {
    this.playback.showPoster(await this.#poster(story));
  }

  async openLink(link: string): Promise<void> {
    // Checking a link takes the JSON Schema validator, which would be a third of the engine.
    const { decodeShared } = await import('@/lib/sim/share').catch(notFetched);
    try {
      const { run, cursorMs, changed } = await decodeShared(link, this.demo);
      const poster = await this.#poster(run.story);
      const recording = await this.#record(run, cursorMs);
      this.playback.show(recording, {
        poster,
        cursorMs: Math.min(cursorMs, recording.endMs),
        playing: false,
        pinned: undefined,
        notice: changed
          ? 'This demo has changed since the link was made, so the run may differ from what was shared.'
          : undefined,
      });
    } catch (error) {
      const notice = `${(error as Error).message} Here is the demo as it starts.`;
      this.playback.showPoster(await this.#poster(), notice);
    }
  }

  /** When the story gives this same answer next, if it does. The story can then carry on, with its own captions. */
  #timeInScript({ action, value }: Omit<Input, 'at'>): number | undefined {
    const { cursorMs, recording } = this.playback.getState();
    const { story, inputs } = runOf(recording);
    const next = storyOf(this.demo, story).script.find(({ at }) => at > cursorMs);
    const isNext = inputs.length === 0 && next?.action === action && this.demo.actions[action]?.dialog;
    return isNext && isSameAnswer(next.value, value) ? next.at : undefined;
  }

  async #showMore(run: Run, untilMs: number, rolling = false): Promise<void> {
    const longer = await this.#record(run, untilMs, rolling);
    // Another window may have replaced the run in the meantime.
    if (this.playback.getState().recording.run === run) this.playback.show(longer, {}, 'playback');
  }

  #poster(story?: string): Promise<DemoPoster> {
    const asPuzzle = this.playback.source.poster.puzzle !== undefined;
    return makePoster(this.demo, { story, asPuzzle, allControls: true, report: this.#reporter() });
  }

  /** Shows the progress of one piece of work. */
  #reporter(): (label: string, share: number) => void {
    let fromMs = performance.now() + QUICK_MS;
    return (label, share) => {
      if (label === SIMULATING && performance.now() < fromMs) return;
      fromMs = performance.now() + REPORT_EVERY_MS;
      this.playback.update({ loading: { label, share }, notice: undefined });
    };
  }

  #simulationOf(run: Run): Simulation | undefined {
    return this.#latest?.run === run ? this.#latest : undefined;
  }

  /** Takes the last run further, or simulates another from its start. */
  async #record(
    wanted: Run,
    untilMs?: number,
    rolling = false,
    shouldPause?: () => boolean,
  ): Promise<DemoRecording> {
    const report = this.#reporter();
    const reportShare = (share: number): void => report(SIMULATING, share);
    const own = this.#simulationOf(wanted);
    if (own) return own.record(untilMs, reportShare);
    const run = planRun(this.demo, wanted);
    await this.demo.prepare?.(run.knobs, report);
    const simulation = new Simulation(this.demo, run);
    simulation.rolling = rolling;
    const recording = await simulation.record(run.inputs.length > 0 ? untilMs : 0, reportShare, shouldPause);
    this.#latest = simulation;
    return recording;
  }
}
