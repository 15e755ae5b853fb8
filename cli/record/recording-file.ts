import { appendFileSync, existsSync, fstatSync, openSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import {
  RECORDING_FORMAT,
  type RecordedEvent,
  type RecordingHeader,
} from '@/lib/diagnose/import/recording-format';
import { awaitsSession } from './discovery-run';
import { newestRecording, numbered } from './numbered-files';
import { printable } from '../terminal/printable';
import { causeOf } from '../terminal/system-error';

/** Hosts keep a server's stderr, so this is where its user will look. */
export function tell(text: string): void {
  process.stderr.write(`wirewalk: ${printable(text)}\n`);
}

/** Only a file's name can take a number. A folder's would lead to a recording beside the folder. */
function refuseUnlessFile(path: string): void {
  const existing = existsSync(path) ? statSync(path) : undefined;
  if (path.endsWith('/') || path.endsWith(sep) || existing?.isDirectory())
    throw new Error(
      `Cannot record to ${path}: it is a folder. Name a file, such as ${join(path, 'run.jsonl')}.`,
    );
  if (existing && !existing.isFile())
    throw new Error(`Cannot record to ${path}: it is a device or a pipe. Name a file, such as run.jsonl.`);
}

/** A host starts a server again with the same arguments, so a name that is taken is no error. */
function openUnused(wanted: string): [path: string, fd: number] {
  for (let number = 1; ; number++) {
    const path = numbered(wanted, number);
    try {
      return [path, openSync(path, 'ax', 0o600)];
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}

function open(wanted: string, header: RecordingHeader): [path: string, fd: number] {
  const newest = newestRecording(wanted);
  return newest && 'command' in header && awaitsSession(newest, header.command)
    ? [newest, openSync(newest, 'a')]
    : openUnused(wanted);
}

/** A recording as it is written. Nothing waits in memory, so a kill loses nothing; and no failure of it reaches the server. */
export class RecordingFile {
  /** The file that is being written, which may have a number that the user didn't give. */
  readonly path: string;
  /** The file's size after our last write. */
  bytes = 0;
  readonly #began = performance.now();
  #fd: number | undefined;
  /** The host has told the server to stop, so its next start may carry on in this file. */
  #dismissed = false;

  constructor(
    path: string,
    header: RecordingHeader,
    /** Called once, if the file cannot be made or cannot grow. */
    private readonly onFailure: (problem: string) => void,
  ) {
    refuseUnlessFile(path);
    const wanted = (this.path = resolve(path));
    try {
      [this.path, this.#fd] = open(wanted, header);
      this.bytes = fstatSync(this.#fd).size;
    } catch (error) {
      this.giveUp(causeOf(error));
    }
    if (this.path !== wanted) tell(`${wanted} exists already, so this run is recorded in ${this.path}.`);
    const { version, ...subject } = header;
    this.#write([{ format: RECORDING_FORMAT, version, began: new Date().toISOString(), ...subject }]);
  }

  add(events: RecordedEvent[]): void {
    const at = Math.round((performance.now() - this.#began) * 1000) / 1000;
    this.#write(events.map((event) => ({ at, ...event })));
    this.#dismissed ||= events.some((event) => 'host' in event);
  }

  giveUp(cause: string): void {
    this.#fd = undefined;
    this.onFailure(`Cannot record to ${this.path}: ${cause}.`);
  }

  get isOpen(): boolean {
    return this.#fd !== undefined;
  }

  #write(lines: object[]): void {
    if (this.#fd === undefined || lines.length === 0) return;
    const bytes = Buffer.from(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
    try {
      // Once the next run is in the file, this server's last words would be read as that run's.
      if (this.#dismissed && fstatSync(this.#fd).size > this.bytes) return;
      appendFileSync(this.#fd, bytes);
      this.bytes += bytes.length;
    } catch (error) {
      this.giveUp(causeOf(error));
    }
  }
}
