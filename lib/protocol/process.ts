import { MAX_MESSAGE_BYTES } from './limits';

// A child process, as the two sides of its pipes see it. A demo simulates one, and the command is one.

export type Signal = 'SIGTERM' | 'SIGKILL';

/** What a parent can do to its child. */
export interface Process {
  write(text: string): void;
  endInput(): void;
  kill(signal: Signal): void;
}

export type Spawn = (events: { stdout(chunk: string): void; exit(how: string): void }) => Process;

export interface Io {
  stdout(text: string): void;
  stderr(text: string): void;
  exit(code: number): void;
}

/** The code inside the child: given its outputs, it returns what to do with its inputs. */
export type Program = (io: Io) => {
  stdin(chunk: string): void;
  endOfInput(): unknown;
  /** With this, SIGTERM does not end the process. */
  onTerminate?(): void;
  /** The process is gone, and its work with it. */
  stop(): void;
};

/** A pipe's chunks are not lines. Of a line over the size limit it keeps just enough to be refused. */
export function splitLines(onLine: (line: string) => void): (chunk: string) => void {
  let unfinished = '';
  return (chunk) => {
    const lines = chunk.split('\n');
    lines[0] = unfinished.length > MAX_MESSAGE_BYTES ? unfinished : unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    for (const line of lines) if (line.length > MAX_MESSAGE_BYTES || line.trim() !== '') onLine(line);
  };
}
