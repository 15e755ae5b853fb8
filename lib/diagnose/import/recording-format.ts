// What `wirewalk record` writes: JSON Lines, of which the first is `RECORDING` with `began` and `command`.

export const RECORDING = { format: 'wirewalk-recording', version: 1 } as const;

export type Stream = 'stdin' | 'stdout' | 'stderr';

/** Each later line is one of these, with `at` in milliseconds since `began`. */
export type RecordedEvent =
  /** One line with its line break, or as much of one as had come. */
  | { stream: Stream; text: string }
  /** `end of stdin`, or a signal's name. */
  | { host: string }
  /** `exit 0`, or `killed by SIGTERM`. */
  | { ended: string }
  /** The command could not be started. */
  | { failed: string };

/** A chunk's lines, each with its line break if it has one, so that a finding can point at one. */
export function piecesOf(chunk: string): string[] {
  return chunk.match(/[^\n]+\n?|\n/g) ?? [];
}

export function howEnded(code: number | null, signal: string | null): string {
  return signal ? `killed by ${signal}` : `exit ${code}`;
}

/** A command as a person would type it. */
export function commandLine(command: string[]): string {
  return command.map((word) => (/\s|^$/.test(word) ? `"${word}"` : word)).join(' ');
}

/** A process's start, as a trace words it. */
export function spawnText(command: string[]): string {
  return commandLine(['spawn', ...command]);
}
