import { PassThrough, type Readable, type Writable } from 'node:stream';
import type { Transport } from '@modelcontextprotocol/client';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { TraceBuilder, type Side } from '@/lib/diagnose/import/trace-builder';
import { isEventStream } from '@/lib/protocol/http';
import type { Packet, Trace } from '@/lib/trace/format';

/** Records real traffic as a trace, as it passes the client. */
export class Tap {
  readonly #builder = new TraceBuilder();
  #line = 0;

  get trace(): Trace {
    const { trace } = this.#builder.finish('tap');
    return { ...trace, entries: [...trace.entries] };
  }

  /** A client's transport to a server's streams. The SDK's line framing on two streams serves either end. */
  stdio(stdin: Writable, stdout: Readable, stderr?: Readable): Transport {
    const [written, read] = [new PassThrough(), new PassThrough()];
    const pass = (from: Readable, stream: 'stdin' | 'stdout' | 'stderr', to?: Writable): void =>
      void from.setEncoding('utf8').on('data', (text: string) => {
        this.#note(stream === 'stdin' ? 'client' : 'server', { part: 'data', stream, text });
        // As on a real pipe, what is written arrives in a later turn.
        setImmediate(() => to?.write(text));
      });
    pass(written, 'stdin', stdin);
    pass(stdout, 'stdout', read);
    if (stderr) pass(stderr, 'stderr');
    return new StdioServerTransport(read, written);
  }

  fetch(
    serve: (request: Request) => Promise<Response>,
  ): (url: string | URL, init?: RequestInit) => Promise<Response> {
    return async (url, init) => {
      const request = new Request(url, init);
      const exchange = this.#builder.newExchange();
      const { pathname, search } = new URL(url);
      const head = {
        method: request.method,
        url: pathname + search,
        headers: Object.fromEntries(request.headers),
      };
      this.#note('client', { part: 'request', head, text: String(init?.body ?? '') }, exchange);
      request.signal.addEventListener('abort', () =>
        this.#note('client', { part: 'close', text: '' }, exchange),
      );
      return this.#response(await serve(request), exchange);
    };
  }

  async #response(response: Response, exchange: number): Promise<Response> {
    const head = { status: response.status, headers: Object.fromEntries(response.headers) };
    if (!response.body || !isEventStream(head.headers)) {
      this.#note('server', { part: 'response', head, text: await response.clone().text() }, exchange);
      return response;
    }
    this.#note('server', { part: 'response', head, text: '', streams: true }, exchange);
    const decoder = new TextDecoder();
    const noting = new TransformStream<Uint8Array, Uint8Array>({
      transform: (bytes, controller) => {
        this.#note('server', { part: 'chunk', text: decoder.decode(bytes, { stream: true }) }, exchange);
        controller.enqueue(bytes);
      },
      flush: () => this.#builder.close(exchange),
    });
    return new Response(response.body.pipeThrough(noting), response);
  }

  #note(from: Side, packet: Packet, exchange?: number): void {
    this.#builder.send(from, { line: ++this.#line, time: performance.now() }, packet, { exchange });
  }
}
