import type { Input, KnobValues } from '@/lib/sim/demo';
import type { Poster } from '@/lib/sim/poster';
import type { Recording } from '@/lib/sim/recording';
import { countUpTo } from '@/lib/trace/history';
import { Frames } from './frames';
import { stateFor, type PlaybackState } from './playback-state';
import type { Runner, Settings, Source } from '../sources/source';

export type { PlaybackState };

/** Who made a change: a person, or the playback as it plays on and gets more of the same recording. */
export type Cause = 'reader' | 'playback';
type Listener = (change: Partial<PlaybackState>, cause: Cause) => void;

/** How close the cursor may come to the end of an endless run before more is recorded. */
const LOOKAHEAD_MS = 2000;
/** The same at normal speed for a rolling run, whose end is where an act joins it. */
const ROLLING_AHEAD_MS = 200;

/** Moves a cursor over a source's recording, and passes the reader's actions to the source. It knows nothing of React. */
export class Playback {
  /** Whether a player has drawn it yet. */
  shown = false;
  #state: PlaybackState;
  readonly #listeners = new Set<Listener>();
  readonly #frames = new Frames(this);
  #runner: Runner | undefined;
  #queue = Promise.resolve();
  #wantedKnobs: KnobValues | undefined;
  #extending = false;
  #preloading: Promise<void> | undefined;

  constructor(readonly source: Source) {
    const { poster, pace } = source;
    this.#state = {
      ...stateFor(poster, poster.recording, pace),
      cursorMs: poster.stillMs,
      playing: false,
      speed: 1,
    };
    source.attach?.(this);
  }

  readonly getState = (): PlaybackState => this.#state;

  readonly subscribe = (listener: Listener): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Whether the run goes on past what has been recorded. A script ends where its story does. */
  get endless(): boolean {
    const { ending, actedMs } = this.#state.recording;
    return ending === 'more' && actedMs !== undefined;
  }

  get acceptsActions(): boolean {
    return this.source.connect !== undefined && !this.source.watchOnly;
  }

  /** Where the cursor is, or will be once the last jump or `playTo` is over. */
  get headingMs(): number {
    const { target, soughtMs, cursorMs } = this.#state;
    return target?.ms ?? soughtMs ?? cursorMs;
  }

  /** How many of the recording's steps have been reached, counting the one that is being played to. */
  get stepsPassed(): number {
    const { recording, target, cursorMs } = this.#state;
    return countUpTo(recording.steps, target?.ms ?? cursorMs, ({ at }) => at);
  }

  get nextStepMs(): number | undefined {
    const times = this.#stepTimes;
    return times[countUpTo(times, this.headingMs, (at) => at)];
  }

  get previousStepMs(): number | undefined {
    return this.#stepTimes.findLast((at) => at < this.headingMs);
  }

  update(change: Partial<PlaybackState>, cause: Cause = 'reader'): void {
    // Playing to a target ends when it is paused or restarted, or when the reader changes the recording.
    const interrupts = 'playing' in change || ('recording' in change && cause === 'reader');
    const stop = this.#state.target && interrupts && { target: undefined, playing: false };
    const state = { ...this.#state, ...stop, ...change };
    // The cursor is never before the start, which is later than 0 once history has been dropped.
    state.cursorMs = Math.max(state.recording.rolling?.fromMs ?? 0, state.cursorMs);
    this.#state = state;
    for (const listener of this.#listeners) listener(change, cause);
    this.#keepAhead();
    this.#frames.request();
  }

  show(recording: Recording, change: Partial<PlaybackState> = {}, cause?: Cause): void {
    this.#frames.restMs = 0;
    const poster = change.poster ?? this.#state.poster;
    this.update({ ...stateFor(poster, recording, this.source.pace), ...change }, cause);
  }

  showPoster(poster: Poster, notice?: string): void {
    const opening = { poster, cursorMs: poster.stillMs, playing: false, pinned: undefined, notice };
    this.show(poster.recording, opening);
  }

  play(): void {
    const { cursorMs, recording } = this.#state;
    this.update({
      playing: true,
      pinned: undefined,
      cursorMs: cursorMs >= recording.endMs && !this.endless ? 0 : cursorMs,
    });
  }

  /** Plays to a moment without resting, and stops there. It speeds up if that would take longer than `longestMs`. */
  playTo(ms: number, longestMs: number): void {
    const { pace } = this.#state;
    const cursorMs = this.headingMs;
    const speedUp = Math.max(1, (pace.positionOf(ms) - pace.positionOf(cursorMs)) / longestMs);
    this.update({ cursorMs, playing: true, pinned: undefined, target: { ms, speedUp } });
  }

  pause(): void {
    this.update({ playing: false });
  }

  pick(id: number, compared = false): void {
    this.update({ pinned: { id, compared }, playing: false });
  }

  /** Goes to a moment, with this message picked. */
  jumpTo(ms: number, id: number | undefined): void {
    this.seek(ms);
    if (id !== undefined) this.pick(id);
  }

  seek(wantedMs: number): void {
    const { excerpt, trace, endMs } = this.#state.recording;
    const ms = Math.max(0, Math.min(wantedMs, endMs));
    // After a jump out of an excerpt, the picture stays until the next excerpt comes. An empty one would flicker.
    const far = excerpt && (ms < (trace.entries[0]?.at ?? 0) || ms > (trace.entries.at(-1)?.at ?? 0));
    this.#frames.restMs = 0;
    this.update({
      ...(far ? { soughtMs: ms } : { soughtMs: undefined, cursorMs: ms }),
      playing: false,
      pinned: undefined,
    });
  }

  stepForward(): void {
    this.seek(this.nextStepMs ?? Infinity);
  }

  stepBack(): void {
    this.seek(this.previousStepMs ?? 0);
  }

  /** Off screen, a player asks for no frames. It goes on from the same place when it comes back. */
  setOnScreen(onScreen: boolean): void {
    this.shown = true;
    this.#frames.onScreen = onScreen;
    this.#frames.request();
  }

  /** Gets ready for an action that the reader may take soon. A failure is ignored: the action will report it. */
  async preload(): Promise<void> {
    await (this.#preloading ??= this.source.preload?.().catch(() => {}));
  }

  act(action: string, value?: string, via?: Input['via']): Promise<void> {
    return this.#run((runner) => runner.act({ action, value, via }));
  }

  /** Replays the same inputs under another setting. While a slider is dragged, only its newest value is run. */
  setKnobs(knobs: KnobValues): Promise<void> {
    this.#wantedKnobs = { ...this.#wantedKnobs, ...knobs };
    return this.#run((runner) => {
      const wanted = this.#wantedKnobs;
      this.#wantedKnobs = undefined;
      return wanted && runner.replay?.({ knobs: wanted });
    });
  }

  /** Replays the same inputs in another revision, or beside one. */
  rerun(change: Settings): Promise<void> {
    return this.#run((runner) => runner.replay?.(change));
  }

  /** Goes back to the start of the story that is shown, or of another. */
  reset(poster?: Poster): Promise<void> {
    return this.#inTurn(() => this.showPoster(poster ?? this.#state.poster));
  }

  showStory(story: string): Promise<void> {
    return this.#run((runner) => runner.showStory?.(story));
  }

  openLink(link: string): Promise<void> {
    return this.#run((runner) => runner.openLink?.(link));
  }

  get #stepTimes(): Float64Array {
    return this.source.stepTimes ?? Float64Array.from(this.#state.recording.steps, ({ at }) => at);
  }

  get #aheadMs(): number {
    return this.#state.recording.rolling ? ROLLING_AHEAD_MS * this.#state.speed : LOOKAHEAD_MS;
  }

  get #needsMore(): boolean {
    return this.endless && this.#state.cursorMs >= this.#state.recording.endMs - this.#aheadMs;
  }

  #keepAhead(): void {
    const { playing, speed } = this.#state;
    if (this.#extending || !playing || !this.#needsMore) return;
    this.#extending = true;
    // By the time that its turn comes, the change before it may have recorded enough.
    void this.#run((runner) =>
      this.#needsMore ? runner.extend?.(ROLLING_AHEAD_MS * speed) : undefined,
    ).finally(() => (this.#extending = false));
  }

  #run(task: (runner: Runner) => Promise<void> | undefined): Promise<void> {
    return this.#inTurn(async () => {
      this.#runner ??= await this.source.connect?.(this);
      if (this.#runner) await task(this.#runner);
    });
  }

  /** Changes take turns. One that fails leaves the recording as it was, and says why. */
  #inTurn(task: () => void | Promise<void>): Promise<void> {
    return (this.#queue = this.#queue
      .then(task)
      .catch((error: unknown) => this.update({ playing: false, notice: (error as Error).message }))
      .then(() => this.#state.loading && this.update({ loading: undefined })));
  }
}
