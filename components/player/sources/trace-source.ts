import { guide } from '@/lib/sim/guided';
import type { Poster } from '@/lib/sim/poster';
import { Reel, type ReelStart } from '@/lib/sim/reel';
import type { Recording } from '@/lib/sim/recording';
import { countUpTo } from '@/lib/trace/history';
import type { TraceFile } from '@/lib/trace/trace-file';
import type { Pacing } from '../playback/pace';
import type { Playback } from '../playback/playback';
import type { Source } from './source';

const STEP_MS = 600;
/** In a captioned trace a message takes two beats: the wait before it, and its flight. */
const BEAT_MS = 450;

/** Gives every step the same playing time. A log has no flights to stretch, and may have gaps of days. */
export function evenPace(times: Float64Array, endMs: number, stepMs = STEP_MS): Pacing {
  const knot = (index: number): number => (index === 0 ? 0 : (times[index - 1] ?? endMs));
  return {
    length: times.length * stepMs,
    snap: (ms) => knot(countUpTo(times, ms, (at) => at)),
    positionOf(ms) {
      const index = countUpTo(times, ms, (at) => at);
      return (
        stepMs * Math.min(times.length, index + (ms - knot(index)) / (knot(index + 1) - knot(index) || 1))
      );
    },
    timeAt(position) {
      if (position >= times.length * stepMs) return endMs;
      const index = Math.max(0, Math.floor(position / stepMs));
      return knot(index) + (position / stepMs - index) * (knot(index + 1) - knot(index));
    },
  };
}

type ExcerptAt = (ms: number) => Recording | Promise<Recording>;

/** Fetches the excerpt around the cursor as the cursor moves. One that comes while `isUnwanted` says so is dropped. */
export function followCursor(playback: Playback, excerptAt: ExcerptAt, isUnwanted = () => false): void {
  let fetching = false;
  async function follow(): Promise<void> {
    const { cursorMs, soughtMs, recording } = playback.getState();
    const { fromMs = -Infinity, toMs = Infinity } = recording.excerpt ?? {};
    if (fetching || (soughtMs === undefined && cursorMs >= fromMs && cursorMs <= toMs)) return;
    fetching = true;
    const next = await excerptAt(soughtMs ?? cursorMs);
    fetching = false;
    if (isUnwanted()) return;
    const wantedMs = playback.getState().soughtMs;
    // While the slider is dragged, the picture follows an excerpt behind it.
    const landed = soughtMs !== undefined && wantedMs !== undefined;
    const change = landed
      ? { cursorMs: soughtMs, soughtMs: wantedMs === soughtMs ? undefined : wantedMs }
      : {};
    playback.show(next, change, 'playback');
  }
  playback.subscribe(() => void follow());
  void follow();
}

/** An imported log or a saved trace. It accepts no actions, and a long one is given an excerpt at a time. */
export function traceSource({ poster, times, beats }: ReelStart, excerptAt: ExcerptAt): Source {
  const { endMs } = poster.recording;
  return {
    poster,
    pace: beats ? evenPace(beats, endMs, BEAT_MS) : times && evenPace(times, endMs, STEP_MS),
    stepTimes: poster.recording.excerpt && times,
    attach: (playback) => followCursor(playback, excerptAt),
  };
}

/**
 * A trace file that the page holds whole. `title` is for one that has none of its own. Give its player
 * `guided={!poster.uncaptioned}`.
 */
export function fileSource(
  file: TraceFile,
  title: string,
  arrange: (poster: Poster, times?: ArrayLike<number>) => Poster = guide,
): Source {
  const reel = new Reel(file.trace, undefined, file);
  const start = reel.start(title);
  const arranged = arrange(start.poster, start.times);
  // A long trace is held an excerpt at a time. If `arrange` chose another opening step, it needs that step's excerpt.
  const moved = arranged.recording.excerpt && arranged.stillMs !== start.poster.stillMs;
  const poster = moved ? { ...arranged, recording: reel.excerptAt(arranged.stillMs) } : arranged;
  return { ...traceSource({ ...start, poster }, (ms) => reel.excerptAt(ms)), file };
}
