import { splitLines, type Program, type Spawn } from '@/lib/protocol/process';
import type { PipeVisit } from './recorded';

/** The server's side of a visit. It answers only the line that came next in the recording. */
export function recordedProgram({ stderr, turns, exitCode }: PipeVisit, onRefuse: () => void): Program {
  return (io) => {
    let next = 0;
    io.stderr(stderr);
    return {
      stdin: splitLines((line) => {
        const turn = turns[next];
        if (turn?.stdin !== `${line}\n`) return onRefuse();
        next++;
        for (const text of turn.stdout) io.stdout(text);
      }),
      endOfInput: () => io.exit(exitCode),
      stop() {},
    };
  };
}

/** The client's side: it writes each line once the replies to those before it are in. */
export async function replayVisit({ turns }: PipeVisit, spawn: Spawn, started: Promise<void>): Promise<void> {
  let heard = 0;
  let due = 0;
  let wake = (): void => {};
  const change = (): Promise<void> => new Promise((resolve) => (wake = resolve));
  const child = spawn({
    stdout() {
      heard++;
      wake();
    },
    exit: () => wake(),
  });
  await started;
  for (const { stdin, stdout } of turns) {
    child.write(stdin);
    due += stdout.length;
    while (heard < due) await change();
  }
  child.endInput();
  await change();
}
