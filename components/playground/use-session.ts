import { useRef, useState } from 'react';
import type { Files, LabInfo, Problem } from '@/lib/exercise/lab';
import type { Answer, Call } from '@/lib/exercise/playground';
import { readSession, type Session } from '@/lib/exercise/read-playground';
import { LATEST, type Revision } from '@/lib/protocol/mcp/revisions';
import { useResultPlayer, type ResultPlayer } from '../lab/use-result-player';
import { useRunner } from '../lab/use-runner';

interface LiveSession {
  /** From the newest run that reached its end. */
  session?: Session;
  revision: Revision;
  running: boolean;
  problem?: Problem;
  /** The files of the newest run. */
  ranFiles: Files;
  player: ResultPlayer;
  /** Each of these runs `files` from the start, and makes the calls so far. */
  run(files: Files, revision?: Revision): void;
  call(files: Files, call: Call): void;
  answer(files: Files, answer: Answer): void;
  clearCalls(files: Files): void;
  /** Drops the calls, and runs nothing. */
  forget(): void;
}

/** The calls that the user has made, and what came of them. */
export function useSession(lab: LabInfo, runtimeUrl: string): LiveSession {
  const { result, ranFiles, running, run } = useRunner(lab, runtimeUrl);
  const player = useResultPlayer(lab);
  const [session, setSession] = useState(() => readSession(lab.opening));
  const [revision, setRevision] = useState(LATEST);
  // A call is kept only once a run with it has ended. Otherwise one endless call would stop every later run too.
  const kept = useRef<Call[]>([]);
  const asked = useRef<Call[]>([]);

  async function play(files: Files, calls: Call[], fromLastCall: boolean, wanted = revision): Promise<void> {
    asked.current = calls;
    setRevision(wanted);
    const made = await run(files, { revision: wanted, calls });
    if (!made) return;
    const next = readSession(made);
    if (next) {
      kept.current = next.made.flatMap(({ index }) => calls[index] ?? []);
      setSession(next);
    }
    asked.current = kept.current;
    // The reply follows the player's cursor, which must move even if the diagram is off the screen.
    player.playback.setOnScreen(true);
    player.showResult(made, fromLastCall ? next?.made.at(-1)?.at : 0);
  }

  function forget(): void {
    asked.current = kept.current = [];
  }

  return {
    session,
    revision,
    running,
    problem: result.problem,
    ranFiles,
    player,
    run: (files, wanted) => void play(files, asked.current, false, wanted),
    call: (files, call) => void play(files, [...asked.current, call], true),
    answer(files, answer) {
      const last = kept.current.at(-1);
      if (last)
        void play(
          files,
          kept.current.with(-1, { ...last, answers: [...(last.answers ?? []), answer] }),
          true,
        );
    },
    clearCalls(files) {
      forget();
      void play(files, [], false);
    },
    forget() {
      forget();
      setSession(undefined);
    },
  };
}
