// A browser's own `Request` and `Response` read their bodies outside the simulation, at a moment that differs
// from run to run. These use only promises, so the same code always gives the same trace.

type Bytes = Uint8Array<ArrayBuffer>;
export type Content = Bytes | ReadableStream<Bytes> | null;

/** Reads a stream to its end. `onStart` is given a function that cancels it. */
export async function* bytesOf(
  stream: ReadableStream<Bytes>,
  onStart?: (cancel: () => void) => void,
): AsyncIterable<Bytes> {
  const reader = stream.getReader();
  onStart?.(() => void reader.cancel().catch(() => {}));
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    if (!ArrayBuffer.isView(read.value))
      throw new TypeError(
        'A body’s stream must carry bytes, and this one carried something else. To send text, add .pipeThrough(new TextEncoderStream()) after the stream.',
      );
    yield read.value;
  }
}

function contentOf(body: unknown, headers: Headers): Content {
  if (body === null || body === undefined) return null;
  if (body instanceof ReadableStream) return body;
  if (body instanceof ArrayBuffer) return new Uint8Array(body.slice(0));
  if (ArrayBuffer.isView(body)) return new Uint8Array(body.buffer, body.byteOffset, body.byteLength).slice();
  if (body instanceof Blob || body instanceof FormData)
    throw new TypeError('In a lab, a body is text, bytes or a stream. It can’t be a Blob or FormData.');
  const type = body instanceof URLSearchParams ? 'application/x-www-form-urlencoded' : 'text/plain';
  if (!headers.has('Content-Type')) headers.set('Content-Type', `${type};charset=UTF-8`);
  return new TextEncoder().encode(String(body));
}

/** What a request and a response have in common. */
export class Body {
  readonly headers: Headers;
  #content: Content;
  #used = false;

  constructor(body: unknown, headers: HeadersInit | undefined) {
    this.headers = new Headers(headers);
    this.#content = contentOf(body, this.headers);
  }

  /** Uses up a body, and returns what it holds. */
  static take(body: Body): Content {
    if (body.bodyUsed) throw new TypeError('The body has already been read. A body can be read only once.');
    body.#used = body.#content !== null;
    return body.#content;
  }

  /** What a body holds, in a form that leaves the body readable. */
  static copy(body: Body): Content {
    const content = Body.take(body);
    body.#used = false;
    if (!(content instanceof ReadableStream)) return content;
    const [kept, copy] = content.tee();
    body.#content = kept;
    return copy;
  }

  get body(): ReadableStream<Bytes> | null {
    const content = this.#content;
    if (content === null || content instanceof ReadableStream) return content;
    return (this.#content = new ReadableStream({
      start(controller) {
        controller.enqueue(content);
        controller.close();
      },
    }));
  }

  get bodyUsed(): boolean {
    return this.#used || (this.#content instanceof ReadableStream && this.#content.locked);
  }

  async bytes(): Promise<Bytes> {
    const content = Body.take(this);
    if (!(content instanceof ReadableStream)) return content ?? new Uint8Array();
    const chunks: Bytes[] = [];
    for await (const chunk of bytesOf(content)) chunks.push(chunk);
    const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
    let offset = 0;
    for (const chunk of chunks) whole.set(chunk, (offset += chunk.length) - chunk.length);
    return whole;
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    return (await this.bytes()).buffer;
  }

  async text(): Promise<string> {
    return new TextDecoder().decode(await this.bytes());
  }

  async json(): Promise<unknown> {
    return JSON.parse(await this.text());
  }
}
