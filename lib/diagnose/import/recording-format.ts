// What `wirewalk record` writes: JSON Lines, of which the first is a `RecordingHeader`.
import type { RequestHead, ResponseHead } from '../../trace/format';

export const RECORDING_FORMAT = 'wirewalk-recording';

/** It is written with `format`, and with the time as `began`. A version 1 reader can still open any stdio recording. */
export type RecordingHeader =
  /** `parent` is the id of the process that started the recorder. */
  { version: 1; command: string[]; parent?: number } | { version: 2; url: string };

export type Stream = 'stdin' | 'stdout' | 'stderr';

/** `noBody` stands for a body that was binary, too large or cut short. */
export type RecordedBody = { text: string; noBody?: true };

/** One step of an HTTP request and its response. */
export type ExchangeEvent =
  | ({ request: RequestHead } & RecordedBody)
  /** When `streams` is set, the body follows as chunks. */
  | ({ response: ResponseHead; streams?: true } & RecordedBody)
  | { chunk: string }
  /** `error` says why the network failed. */
  | { closed: 'server' | 'client' | 'network'; error?: string };

/** Each later line is one of these, with `at` in milliseconds since `began`. */
export type RecordedEvent =
  | ({ exchange: number } & ExchangeEvent)
  /** Something that the proxy saw or left out, for the report. */
  | { remark: string }
  /** The signal that stopped the proxy. */
  | { stopped: string }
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
