import { spawnSync } from 'node:child_process';
import spawn from 'cross-spawn';
import { howEnded, piecesOf, spawnText } from '@/lib/diagnose/import/recording-format';
import type { Spawn } from '@/lib/protocol/process';
import { exitOnSignals } from './signals';
import type { Tap } from './tap';
import { whyNotStarted } from '../terminal/system-error';

/** Windows has no process groups, and no signal but to kill. */
const GROUPED = process.platform !== 'win32';

/** Starts a real server, recorded. It leads a group of its own, so that what it starts, as `npx` does, ends with it. */
export function tappedSpawn(command: string[], tap: Tap, stop: AbortController): Spawn {
  const [program = '', ...args] = command;
  return (events) => {
    exitOnSignals();
    tap.spawn(spawnText(command));
    const child = spawn(program, args, { detached: GROUPED, windowsHide: true });
    const kill = (signal: NodeJS.Signals): void => {
      if (!child.pid) return;
      try {
        if (GROUPED) process.kill(-child.pid, signal);
        // Windows soon gives a dead process's id to another.
        else if (child.exitCode === null) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
      } catch {
        // Nothing of it is left.
      }
    };
    const sweep = (): void => kill('SIGKILL');
    process.on('exit', sweep);
    child.on('exit', () => {
      process.off('exit', sweep);
      sweep();
    });
    child.on('error', (error) => stop.abort(new Error(whyNotStarted(program, error), { cause: error })));
    child.on('close', (code, signal) => {
      const text = howEnded(code, signal);
      tap.flushStderr();
      tap.send('server', { part: 'signal', text });
      events.exit(text);
    });
    // Its end is told by `close`.
    child.stdin.on('error', () => {});
    child.stderr.setEncoding('utf8').on('data', (text: string) => tap.stderr(text));
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      for (const line of piecesOf(text)) tap.send('server', { part: 'data', stream: 'stdout', text: line });
      // Nobody waits for an answer now, and parsing the rest of a flood would only delay the report.
      if (!stop.signal.aborted) events.stdout(text);
    });
    return {
      write(text) {
        tap.send('client', { part: 'data', stream: 'stdin', text });
        child.stdin.write(text);
      },
      endInput() {
        tap.send('client', { part: 'signal', text: 'end of stdin' });
        child.stdin.end();
      },
      kill,
    };
  };
}
