import type { HttpExchange } from '@/lib/diagnose/conversation';
import { piecesOf } from '@/lib/diagnose/import/recording-format';
import { TraceBuilder, type Side } from '@/lib/diagnose/import/trace-builder';
import { readConversations } from '@/lib/diagnose/read-conversations';
import type { Entry, Packet, Trace } from '@/lib/trace/format';
import { commandClock } from './command-clock';

const MAX_LINE_CHARS = 1_000_000;
const USUAL_LIMITS = { packets: 100_000, chars: 50_000_000 };

/** The record of our own traffic with a server. Past its limits it records no more, and aborts `stop`. */
export class Tap {
  readonly #builder = new TraceBuilder();
  readonly #listeners = new Set<(entry: Entry) => void>();
  #chars = 0;
  #packets = 0;
  #told = 0;
  #finished = false;
  /** The line of stderr that has not ended yet. */
  #stderr = '';

  constructor(
    /** Set by each connection that records here. */
    public stop?: AbortController,
    private readonly limits = USUAL_LIMITS,
  ) {}

  /** Hears each entry from now on, until the returned function is called. */
  subscribe(listener: (entry: Entry) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  get entries(): readonly Entry[] {
    return this.#builder.entries;
  }

  get full(): boolean {
    return this.#packets > this.limits.packets || this.#chars > this.limits.chars;
  }

  /** As it stands so far. */
  get trace(): Trace {
    return this.#builder.finish('probe').trace;
  }

  newExchange(): number {
    return this.#builder.newExchange();
  }

  remark(text: string): void {
    this.#builder.remarks.add(text);
  }

  send(from: Side, packet: Packet, exchange?: number): void {
    if (this.#finished) return;
    this.#chars += packet.text.length;
    this.#builder.send(from, { line: ++this.#packets, time: commandClock.now() }, packet, { exchange });
    this.#tell();
    if (this.full) this.overflow();
  }

  /** Stops recording, because the server has sent too much. */
  overflow(): void {
    this.#finished = true;
    this.stop?.abort(
      new Error(
        'The server kept sending far more data than expected, so Wirewalk stopped. Check the server for an endless loop.',
      ),
    );
  }

  /** A new process has pipes of its own. */
  spawn(text: string): void {
    if (this.#packets > 0) this.#builder.restart();
    this.send('client', { part: 'signal', text });
  }

  /** Python writes one line in several pieces, and an error is recognised only in a whole line. */
  stderr(text: string): void {
    for (const piece of piecesOf(text)) {
      this.#stderr += piece;
      if (piece.endsWith('\n') || this.#stderr.length > MAX_LINE_CHARS) this.flushStderr();
    }
  }

  flushStderr(): void {
    if (this.#stderr) this.send('server', { part: 'data', stream: 'stderr', text: this.#stderr });
    this.#stderr = '';
  }

  /** An error on our own side, which the checker reads as it would a host's. */
  logError(text: string): void {
    if (!this.#finished) this.#builder.log({ line: this.#packets, time: commandClock.now() }, text, 'error');
    this.#tell();
  }

  close(exchange: number, by: 'server' | 'network'): void {
    if (!this.#finished) this.#builder.close(exchange, by);
    this.#tell();
  }

  /** What follows, such as our own ending of the server, is no evidence against it. */
  finish(): { trace: Trace; remarks: string[] } {
    this.flushStderr();
    this.#finished = true;
    return this.#builder.finish('probe');
  }

  #tell(): void {
    for (let entry; (entry = this.#builder.entries[this.#told]);) {
      this.#told++;
      for (const listener of this.#listeners) listener(entry);
    }
  }
}

/** In the order that their requests were sent. */
export function exchangesIn(trace: Trace): HttpExchange[] {
  return readConversations(trace)
    .flatMap(({ exchanges }) => exchanges)
    .sort((a, b) => (a.request?.id ?? 0) - (b.request?.id ?? 0));
}
