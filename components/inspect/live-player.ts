import type { Input } from '@/lib/sim/demo';
import type { Poster } from '@/lib/sim/poster';
import type { ReelStart } from '@/lib/sim/reel';
import type { Recording } from '@/lib/sim/recording';
import type { Pacing } from '../player/playback/pace';
import { Playback, type Cause, type PlaybackState } from '../player/playback/playback';
import type { Runner, Source } from '../player/sources/source';
import { evenPace, followCursor } from '../player/sources/trace-source';

interface LivePlayerOptions {
  excerptAt(ms: number): Promise<Recording>;
  /** Without it, the traffic can only be watched. */
  resend?(text: string): Promise<void>;
  onLiveChange(live: boolean): void;
}

/** Reset shows this recording. It serves no moment, so the real start is then fetched. */
function placeholderFor(recording: Recording): Recording {
  const excerpt = { fromMs: Infinity, toMs: Infinity, stepsBefore: 0, stepCount: 0 };
  return { ...recording, trace: { ...recording.trace, entries: [] }, steps: [], excerpt };
}

function posterFor({ title, recording }: Poster): Poster {
  return {
    title,
    question: 'Each message appears here as it is sent.',
    views: [{ type: 'sequence' }],
    recording: placeholderFor(recording),
    stillMs: 0,
  };
}

/** The source of a trace that is still growing. It stays at the newest message until the reader goes anywhere else. */
export class LivePlayer implements Source {
  readonly poster: Poster;
  readonly playback: Playback;
  readonly watchOnly: boolean;
  pace: Pacing | undefined;
  stepTimes: Float64Array | undefined;
  #live = true;
  #newest: ReelStart;

  constructor(
    first: ReelStart,
    private readonly options: LivePlayerOptions,
  ) {
    this.#newest = first;
    this.poster = posterFor(first.poster);
    this.watchOnly = !options.resend;
    this.playback = new Playback(this);
    this.grow(first);
    this.playback.subscribe((change, cause) => this.#watch(change, cause));
    followCursor(this.playback, options.excerptAt, () => this.#live);
  }

  async connect(): Promise<Runner> {
    return {
      act: async ({ value = '' }: Pick<Input, 'value'>) => {
        await this.options.resend?.(value);
        this.goLive();
      },
    };
  }

  grow(newest: ReelStart): void {
    const { endMs } = newest.poster.recording;
    const times = newest.times ?? new Float64Array();
    this.#newest = newest;
    this.stepTimes = times;
    this.pace = evenPace(times, endMs);
    if (this.#live) return this.goLive();
    // Only the length changes, so the diagram stays just as the reader has scrolled it.
    const { recording } = this.playback.getState();
    const { fromMs = -Infinity, toMs = Infinity, stepsBefore = 0 } = recording.excerpt ?? {};
    const excerpt = { fromMs, toMs: Math.min(toMs, recording.endMs), stepsBefore, stepCount: times.length };
    this.playback.update({ recording: { ...recording, endMs, excerpt }, pace: this.pace }, 'playback');
  }

  goLive(): void {
    const { poster, notice } = this.playback.getState();
    const { title, recording } = this.#newest.poster;
    this.playback.show(
      recording,
      {
        poster: title === poster.title ? poster : posterFor(this.#newest.poster),
        cursorMs: recording.endMs,
        soughtMs: undefined,
        pinned: undefined,
        playing: false,
        notice: this.#live ? notice : undefined,
      },
      'playback',
    );
    this.#setLive(true);
  }

  /** Holds the picture still. */
  hold(): void {
    this.#setLive(false);
  }

  #watch(change: Partial<PlaybackState>, cause: Cause): void {
    const { recording, pinned, playing } = this.playback.getState();
    const atEnd = this.playback.headingMs >= recording.endMs && !pinned && !playing;
    const moved = cause === 'reader' ? 'pinned' in change : 'playing' in change && !('recording' in change);
    if (!moved) return;
    if (atEnd) this.goLive();
    else this.hold();
  }

  #setLive(live: boolean): void {
    if (live !== this.#live) this.options.onLiveChange((this.#live = live));
  }
}
