import { judge, type Verdict } from '@/lib/exercise/goal';
import { VirtualClock } from '@/lib/sim/clock';
import { unlessExpected } from '@/lib/sim/expected';
import { narrate } from '@/lib/sim/narrate';
import type { Poster } from '@/lib/sim/poster';
import { Recorder } from '@/lib/sim/recorder';
import { MAX_ENTRIES } from '@/lib/sim/run';
import { createWorld } from '@/lib/sim/world';
import type { Trace } from '@/lib/trace/format';
import { readHistory } from '@/lib/trace/history';
import type { Challenge, Stage } from './challenge';
import { NOTES } from './stages';

/** Far more than any answer needs, and little enough to be judged at once. */
export const MAX_BOX_CHARS = 10_000;
/** What has not happened by then is not judged. */
const LONGEST_MS = 10_000;

export interface Attempt {
  texts: string[];
  poster: Poster;
  verdicts: Verdict[];
}

/** Sends the texts on a simulated network, and records until nobody has more to do. */
async function record(stage: Stage, texts: string[]): Promise<{ trace: Trace; endMs: number }> {
  const clock = new VirtualClock();
  const recorder = new Recorder(clock);
  const world = createWorld(clock, recorder, { seed: 1, knobs: { latencyMs: 40 }, revision: stage.revision });
  const name = (side: string, usual: string): string => (side === stage.side ? 'You' : usual);
  world.cast(
    { id: 'client', name: name('client', 'Client'), role: 'client' },
    { id: 'server', name: name('server', 'Server'), role: 'server' },
  );
  let failure: { error: unknown } | undefined;
  // Nothing can wait for the stage to finish, because an answer that is wrong may leave it waiting for ever.
  void stage
    .play(world, texts)
    .catch(unlessExpected)
    .catch((error: unknown) => (failure = { error }));
  await clock.runUntil(LONGEST_MS, () => !clock.busy || recorder.entries.length >= MAX_ENTRIES);
  if (failure) throw failure.error;
  const trace = recorder.snapshot();
  return { trace, endMs: clock.busy ? clock.now() : (trace.entries.at(-1)?.at ?? 0) };
}

/** Runs one text for each box against the challenge's peer. It rejects, with a message for people, if they cannot be sent. */
export async function attempt(challenge: Challenge, texts: string[]): Promise<Attempt> {
  if (texts.some((text) => text.length > MAX_BOX_CHARS))
    throw new Error(`A box takes at most ${MAX_BOX_CHARS.toLocaleString('en')} characters.`);
  const { title, stage } = challenge;
  const { trace, endMs } = await record(stage, texts);
  const history = readHistory(trace);
  const steps = narrate(history, NOTES, [{ at: 0, label: 'Send' }], 0);
  return {
    texts,
    poster: {
      title,
      question: '',
      views: stage.views ?? [{ type: 'sequence' }, { type: 'inspector' }],
      notes: NOTES,
      recording: { trace, steps, endMs, ending: 'done', revision: stage.revision, actedMs: 0 },
      stillMs: endMs,
    },
    verdicts: challenge.goals.map((goal) => judge(goal, history, undefined)),
  };
}
