import { statSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { RecordingReader } from '@/lib/diagnose/import/recording';
import { TraceBuilder } from '@/lib/diagnose/import/trace-builder';
import { SERVER } from '@/lib/diagnose/live/messages';
import { META, metaOf } from '@/lib/protocol/mcp/modern/wire';
import { isRevision } from '@/lib/protocol/mcp/revisions';
import { describe } from '@/lib/trace/describe';
import type { Entry, Sent } from '@/lib/trace/format';
import { fieldsOf } from '@/lib/trace/meaning/words';
import { newestRecording } from '../record/numbered-files';
import { causeOf } from '../terminal/system-error';
import { LIMITS, nameIn, type Feed } from './feed';
import { GrowingFile } from './growing-file';

/** Watching for changes does not work on every disk, or for a folder that does not exist yet. */
const POLL_MS = 100;
/** A shorter file may be a recording whose first line is half written. */
const LEAST_BYTES = 30;
const NOT_A_RECORDING = 'it was not written by "wirewalk record". For any other log, use "wirewalk check"';
const TOO_LONG = 'it is longer than this page can keep. Use "wirewalk check" for the rest';

/** Each file may have its own name for the server, but they are all runs of the same one. */
function withOneServer(entry: Entry): Entry {
  if (entry.type === 'mark') return { ...entry, actor: SERVER };
  if (entry.type !== 'sent') return entry;
  return entry.from === 'client' ? { ...entry, to: SERVER } : { ...entry, from: SERVER };
}

/** Gives a feed the recording that `record --out path` is writing, and then each later one, as the host starts the server again. */
export class Follower {
  readonly #builder = new TraceBuilder();
  readonly #reader = new RecordingReader(this.#builder);
  /** By path. An earlier run may still write its last words, which is no reason to go back to it. */
  readonly #opened = new Map<string, GrowingFile>();
  #file: GrowingFile | undefined;
  #line = 0;
  #bytes = 0;

  constructor(
    private readonly path: string,
    private readonly feed: Feed,
  ) {}

  async follow(): Promise<void> {
    for (;;) {
      const busy = this.#step();
      if (this.feed.entryCount > 2 * LIMITS.packets || this.#bytes > LIMITS.chars)
        return this.#report(TOO_LONG);
      await delay(busy ? 0 : POLL_MS);
    }
  }

  /** Reads on, or moves to a newer file once this one has been read. Returns whether there may be more to read. */
  #step(): boolean {
    try {
      return this.#read() || this.#moveOn();
    } catch (error) {
      this.#report(causeOf(error).replace(/\.$/, ''));
      return false;
    }
  }

  #read(): boolean {
    const file = this.#file;
    if (!file || file.replaced) return false;
    const before = file.bytes;
    const lines = file.read();
    this.#bytes += file.bytes - before;
    for (const line of lines ?? []) this.#reader.read(line, ++this.#line);
    for (const entry of this.#builder.entries.slice(this.feed.entryCount)) {
      this.feed.add(withOneServer(entry));
      if (entry.type === 'sent') this.#learnFrom(entry);
    }
    return lines !== undefined;
  }

  #moveOn(): boolean {
    const newest = newestRecording(this.path);
    if (!newest) {
      const size = statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
      if (!this.#file && size >= LEAST_BYTES) this.#report(NOT_A_RECORDING);
      return false;
    }
    const known = this.#opened.get(newest);
    if (known && !known.replaced) return false;
    this.#file = new GrowingFile(newest);
    this.#opened.set(newest, this.#file);
    known?.close();
    this.feed.changeSession({ target: newest, status: 'connected', problem: undefined });
    return true;
  }

  /** The server's name and revision are in its answer to `initialize` or `server/discover`. */
  #learnFrom(packet: Sent): void {
    if (!packet.text.includes('serverInfo')) return;
    const result = fieldsOf(fieldsOf(describe(packet).json).result);
    const { serverInfo = metaOf(result)[META.serverInfo], supportedVersions, protocolVersion } = result;
    const revision = [protocolVersion, supportedVersions].flat().filter(isRevision).sort().at(-1);
    if (revision) this.feed.changeSession({ ...nameIn(serverInfo), revision });
  }

  #report(cause: string): void {
    const problem = `Cannot follow ${this.feed.session.target}: ${cause}.`;
    if (problem !== this.feed.session.problem) this.feed.changeSession({ status: 'stopped', problem });
  }
}
