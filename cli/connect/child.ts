import { spawnSync } from 'node:child_process';
import type { Writable } from 'node:stream';
import spawn from 'cross-spawn';
import { exitOnSignals } from './signals';

/** Windows has no process groups, and no signal but to kill. */
const GROUPED = process.platform !== 'win32';

export interface ChildEvents {
  stdout(text: string): void;
  stderr(text: string): void;
  error(error: Error): void;
  close(code: number | null, signal: NodeJS.Signals | null): void;
}

export interface Child {
  stdin: Writable;
  kill(signal: NodeJS.Signals): void;
  /** Hears what has happened so far, and then the rest. */
  listen(events: ChildEvents): void;
}

const startedEarly = new WeakMap<string[], Child>();

/** It leads a group of its own, so that what it starts, as `npx` does, ends with it. It never outlives this process. */
function start([program = '', ...args]: string[]): Child {
  exitOnSignals();
  const child = spawn(program, args, { detached: GROUPED, windowsHide: true });
  /** Its group's id may belong to another process by now. */
  let swept = false;
  const kill = (signal: NodeJS.Signals): void => {
    if (!child.pid || swept) return;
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
    swept = true;
  });

  let listener: ChildEvents | undefined;
  const held: ((events: ChildEvents) => void)[] = [];
  const tell = (event: (events: ChildEvents) => void): unknown =>
    listener ? event(listener) : held.push(event);
  child.on('error', (error) => tell((events) => events.error(error)));
  child.on('close', (code, signal) => tell((events) => events.close(code, signal)));
  // Its end is told by `close`.
  child.stdin.on('error', () => {});
  for (const pipe of ['stdout', 'stderr'] as const)
    child[pipe].setEncoding('utf8').on('data', (text: string) => tell((events) => events[pipe](text)));
  return {
    stdin: child.stdin,
    kill,
    // The client sends its first message in this turn, and expects to hear nothing before then.
    listen: (events) =>
      setImmediate(() => {
        listener = events;
        for (const event of held.splice(0)) event(events);
      }),
  };
}

/** A server takes longer to start than all the rest of a probe, so a command can start it before loading its own code. */
export function startEarly(command: string[]): void {
  if (command[0]) startedEarly.set(command, start(command));
}

/** The process that `startEarly` started for this very array, or else a new one. */
export function childFor(command: string[]): Child {
  const child = startedEarly.get(command) ?? start(command);
  startedEarly.delete(command);
  return child;
}
