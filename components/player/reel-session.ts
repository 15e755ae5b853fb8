import type { ReelStart } from '@/lib/sim/reel';
import type { Recording } from '@/lib/sim/simulation';
import { countUpTo } from '@/lib/trace/history';
import type { Pacing } from './pace';
import { Session } from './session';

const STEP_MS = 600;

/** Gives every step the same playing time. A log has no flights to stretch, and may have gaps of days. */
function evenPace(times: Float64Array, endMs: number): Pacing {
  const knot = (index: number): number => (index === 0 ? 0 : (times[index - 1] ?? endMs));
  return {
    length: times.length * STEP_MS,
    snap: (ms) => knot(countUpTo(times, ms, (at) => at)),
    positionOf(ms) {
      const index = countUpTo(times, ms, (at) => at);
      return (
        STEP_MS * Math.min(times.length, index + (ms - knot(index)) / (knot(index + 1) - knot(index) || 1))
      );
    },
    timeAt(position) {
      if (position >= times.length * STEP_MS) return endMs;
      const index = Math.max(0, Math.floor(position / STEP_MS));
      return knot(index) + (position / STEP_MS - index) * (knot(index + 1) - knot(index));
    },
  };
}

/** Plays a recorded trace, and fetches the excerpt around the cursor as that moves. */
export class ReelSession extends Session {
  readonly #pace: Pacing;
  #fetching = false;

  constructor(
    { poster, times }: ReelStart,
    private readonly excerptAt: (ms: number) => Recording | Promise<Recording>,
  ) {
    super(poster);
    this.#pace = times ? evenPace(times, poster.recording.endMs) : this.getState().pace;
    this.subscribe(() => void this.#follow());
    this.update({ pace: this.#pace });
  }

  override show(...[recording, change]: Parameters<Session['show']>): void {
    super.show(recording, { ...change, pace: this.#pace });
  }

  async #follow(): Promise<void> {
    const {
      cursorMs,
      recording: { excerpt },
    } = this.getState();
    if (this.#fetching || !excerpt || (cursorMs >= excerpt.fromMs && cursorMs <= excerpt.toMs)) return;
    this.#fetching = true;
    const recording = await this.excerptAt(cursorMs);
    this.#fetching = false;
    this.show(recording);
  }
}
