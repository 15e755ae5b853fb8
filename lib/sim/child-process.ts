import type { Process, Program, Spawn } from '../protocol/process';
import { split, type Channel, type Pipe } from './pipe';

/** Runs `program` at the far end of `pipe`. Starting it, its three streams, signals and its exit all show in the trace. */
export function startProcess(
  pipe: Pipe,
  command: string,
  program: Program,
  parent: Parameters<Spawn>[0],
  chunkChars?: number,
): Process & Channel {
  let running: ReturnType<Program> | undefined;
  let ended = false;
  const alive = (): boolean => !ended;

  function end(how: string): void {
    if (ended) return;
    ended = true;
    running?.stop();
    pipe.send('down', { part: 'signal', text: how }, () => parent.exit(how));
  }
  function stdout(chunk: string): void {
    if (!ended)
      for (const text of split(chunk, chunkChars))
        pipe.send('down', { part: 'data', stream: 'stdout', text }, () => parent.stdout(text));
  }
  function stderr(text: string): void {
    if (!ended) pipe.send('down', { part: 'data', stream: 'stderr', text });
  }

  pipe.send(
    'up',
    { part: 'signal', text: `spawn ${command}` },
    () => (running = program({ stdout, stderr, exit: (code) => end(`exit ${code}`) })),
  );
  return {
    write: (text) =>
      pipe.send('up', { part: 'data', stream: 'stdin', text }, () => running?.stdin(text), alive),
    endInput: () =>
      pipe.send('up', { part: 'signal', text: 'end of stdin' }, () => void running?.endOfInput(), alive),
    kill: (signal) =>
      pipe.send(
        'up',
        { part: 'signal', text: signal },
        () =>
          signal === 'SIGTERM' && running?.onTerminate ? running.onTerminate() : end(`killed by ${signal}`),
        alive,
      ),
    cut() {
      if (ended) return;
      pipe.loseAll();
      end('crashed');
    },
  };
}
