import type { Clock } from '../clock';
import { SSE_TYPE, type HttpHeaders } from '../http';
import { MAX_MESSAGE_BYTES } from '../limits';

export interface SseFields {
  comment?: string;
  retry?: number;
  id?: string;
  event?: string;
  data?: string;
}

const LINE_BREAK = /\r\n|\r|\n/;

/** One block of a stream: https://html.spec.whatwg.org/multipage/server-sent-events.html#parsing-an-event-stream */
export function formatSse({ comment, retry, id, event, data }: SseFields): string {
  if (/[\r\n\0]/.test(`${id}${event}`))
    throw new TypeError('An event id or name cannot hold a line break or NUL.');
  const field = (name: string, value: string | number | undefined): string =>
    value === undefined
      ? ''
      : `${value}`
          .split(LINE_BREAK)
          .map((line) => `${name}: ${line}\n`)
          .join('');
  return `${field('', comment)}${field('retry', retry)}${field('id', id)}${field('event', event)}${field('data', data)}\n`;
}

export interface SseWriterOptions {
  clock: Clock;
  /** The request's signal: it aborts when the client leaves. */
  signal: AbortSignal;
  /** How long the stream may be silent before a comment shows that it lives. */
  keepAliveMs?: number;
  /** Whether to ask proxies not to buffer. Only a lesson would say no. */
  unbuffered?: boolean;
  /** Called when the reader has caught up and `ready` is true again. */
  onDrain?: () => void;
}

const COMFORTABLE_BYTES = 16_384;
/** A reader this far behind is cut off, or it would hold our memory for as long as it liked. */
const MAX_BACKLOG_BYTES = 2 * MAX_MESSAGE_BYTES;
const encoder = new TextEncoder();

/** The server's end of an event stream. */
export class SseWriter {
  readonly response: Response;
  readonly #closed = new AbortController();
  #controller!: ReadableStreamDefaultController<Uint8Array>;
  #callOffKeepAlive: (() => void) | undefined;

  constructor(private readonly options: SseWriterOptions) {
    const body = new ReadableStream<Uint8Array>(
      {
        start: (controller) => void (this.#controller = controller),
        pull: () => options.onDrain?.(),
        cancel: () => this.#release(),
      },
      new ByteLengthQueuingStrategy({ highWaterMark: COMFORTABLE_BYTES }),
    );
    const headers: HttpHeaders = { 'Content-Type': SSE_TYPE, 'Cache-Control': 'no-store' };
    if (options.unbuffered ?? true) headers['X-Accel-Buffering'] = 'no';
    this.response = new Response(body, { headers });
    this.#restartKeepAlive();
    if (options.signal.aborted) this.close();
    else options.signal.addEventListener('abort', () => this.close(), { signal: this.#closed.signal });
  }

  /** Whether the stream is open and its reader is keeping up. */
  get ready(): boolean {
    return !this.#closed.signal.aborted && (this.#controller.desiredSize ?? 0) > 0;
  }

  /** Runs `task` when the stream ends, whichever side ends it. */
  onClose(task: () => void): void {
    if (this.#closed.signal.aborted) task();
    else this.#closed.signal.addEventListener('abort', task);
  }

  send(fields: SseFields): void {
    if (this.#closed.signal.aborted) return;
    if ((this.#controller.desiredSize ?? 0) < -MAX_BACKLOG_BYTES) return this.close();
    this.#restartKeepAlive();
    this.#controller.enqueue(encoder.encode(formatSse(fields)));
  }

  close(): void {
    if (this.#closed.signal.aborted) return;
    this.#controller.close();
    this.#release();
  }

  #release(): void {
    this.#callOffKeepAlive?.();
    this.#closed.abort();
  }

  #restartKeepAlive(): void {
    const { clock, keepAliveMs = 15_000 } = this.options;
    this.#callOffKeepAlive?.();
    this.#callOffKeepAlive = clock.after(keepAliveMs, () => this.send({ comment: 'keep-alive' }), {
      background: true,
    });
  }
}
