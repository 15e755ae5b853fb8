import http, { type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import https from 'node:https';
import { Transform } from 'node:stream';
import { whyUnreachable } from '@/cli/connect/cause';
import { refuse } from '@/cli/serve/refuse';
import type { RecordedEvent } from '@/lib/diagnose/import/recording-format';
import { MAX_LOG_BYTES } from '@/lib/diagnose/limits';
import { SSE_TYPE } from '@/lib/protocol/http';
import type { RecordingFile } from '../recording-file';
import type { BodyCopy } from './body-copy';
import type { Credentials } from './credentials';
import { movingEndpoint } from './endpoint-event';
import { ExchangeLog } from './exchange-log';
import { passedOn, throughProxy } from './headers';

/** The last body to be written must still leave the file small enough for `check`. */
const USUAL_LIMITS = { bodyBytes: 30_000_000, fileBytes: MAX_LOG_BYTES * 0.65, silenceMs: 30_000 };

export interface ProxyOptions {
  target: URL;
  /** The proxy's own origin. */
  origin: string;
  file: RecordingFile;
  credentials: Credentials;
  /** Prints a line for the user. */
  tell(text: string): void;
  limits?: Partial<typeof USUAL_LIMITS>;
}

/** Passes each chunk on once it is in the copy, so that the file never has an answer before its question. */
function copyingTo(copy: BodyCopy, onEnd: () => void, change = (chunk: Buffer): Buffer => chunk): Transform {
  return new Transform({
    transform: (chunk: Buffer, _encoding, done) =>
      void copy.write(chunk).then(() => done(null, change(chunk)), done),
    flush: (done) => (onEnd(), done()),
  });
}

/** Passes requests to one origin and its responses back, and records both. It follows no redirect. */
export class RecordingProxy {
  requests = 0;
  readonly #open = new Set<ExchangeLog>();
  readonly #remarks = new Set<string>();
  readonly #limits: typeof USUAL_LIMITS;

  constructor(private readonly options: ProxyOptions) {
    this.#limits = { ...USUAL_LIMITS, ...options.limits };
  }

  readonly forward: RequestListener = (request, response) => {
    const { target, tell } = this.options;
    const { method, url: path = '' } = request;
    if (!path.startsWith('/'))
      return refuse(
        response,
        400,
        `This proxy reaches only ${target.origin}. Use its URL in place of the server’s, and not as an HTTP proxy.`,
      );
    const name = `${method} ${path.split('?', 1)[0]}`;
    const log = this.#startLog(name);
    const headers = passedOn(request, { host: () => target.host, origin: () => target.origin });
    // The address comes only from `target`. A connection for each request can't fail for having been idle too long.
    const outgoing = (target.protocol === 'https:' ? https : http).request(target, {
      method,
      path,
      headers: headers.flat(),
      agent: false,
    });
    outgoing.setNoDelay();
    const { silenceMs } = this.#limits;
    const silence = setTimeout(
      () =>
        tell(
          `The server has not answered ${name} after ${silenceMs / 1000} seconds. The proxy is still waiting.`,
        ),
      silenceMs,
    );
    let answer: IncomingMessage | undefined;

    const fail = (error: NodeJS.ErrnoException): void => {
      // A server may answer early, and close while the request is still being sent.
      if (answer?.complete) return;
      // A GET stream has no natural end, and a client just opens it again.
      const logged =
        answer && method === 'GET'
          ? undefined
          : `fetch failed: ${answer ? 'other side closed' : error.message || error.code}`;
      if (!log.close('network', logged)) return;
      const why = answer
        ? 'The connection to the server broke in the middle of its response.'
        : (whyUnreachable(error) ?? `The server could not be reached: ${error.message}.`);
      tell(`${name} failed at ${target.origin}. ${why}`);
      if (response.headersSent) response.destroy();
      else refuse(response, 502, `The Wirewalk proxy got no response from ${target.origin}. ${why}`);
    };
    outgoing.on('error', fail).on('close', () => answer ?? fail(new Error('it sent no HTTP response')));
    outgoing.on('response', (incoming) => {
      try {
        this.#sendHead(incoming, response, name);
      } catch (error) {
        // Node reads some status lines that it refuses to write.
        return fail(error as Error);
      }
      answer = incoming.on('error', fail);
      if (incoming.headers['content-type']?.startsWith(SSE_TYPE)) clearTimeout(silence);
      const copy = log.response(incoming);
      incoming
        .pipe(copyingTo(copy, () => log.close('server'), this.#changeFor(request, incoming)))
        .pipe(response);
    });
    response.on('close', () => {
      clearTimeout(silence);
      log.close('client');
      this.#open.delete(log);
      outgoing.destroy();
      // What is left of the request would block the next one on this connection.
      request.unpipe().resume();
    });
    request.pipe(copyingTo(log.request(request, headers), () => answer ?? log.flush(true))).pipe(outgoing);
  };

  /** Writes what is known of the messages that are still on their way. */
  flush(): void {
    for (const log of this.#open) log.flush();
  }

  #startLog(name: string): ExchangeLog {
    const exchange = ++this.requests;
    const maxBytes = this.#limits.bodyBytes;
    const log = new ExchangeLog({
      credentials: this.options.credentials,
      maxBytes,
      write: (event) => this.#write({ exchange, ...event }),
      onLost: (why) =>
        this.#remark(
          why === 'too large'
            ? `A body of ${name} went past ${maxBytes / 1e6} MB. The rest was passed on, but not recorded. If you didn’t expect that much, check the server for an endless loop.`
            : `A body of ${name} could not be decoded by its Content-Encoding. It was passed on, but not recorded.`,
        ),
    });
    this.#open.add(log);
    return log;
  }

  #sendHead(incoming: IncomingMessage, response: ServerResponse, name: string): void {
    const { statusCode = 0, statusMessage, headers } = incoming;
    const { target } = this.options;
    // The client gets the server's headers, and none of ours. Node frames the body again.
    for (const own of response.getHeaderNames()) response.removeHeader(own);
    response.sendDate = false;
    for (const [key, value] of passedOn(incoming, {
      location: this.#moved,
      'transfer-encoding': () => undefined,
    }))
      response.appendHeader(key, value);
    response.writeHead(statusCode, statusMessage).flushHeaders();

    const { location = '' } = headers;
    const to = URL.canParse(location, target) ? new URL(location, target).origin : target.origin;
    if (statusCode >= 300 && statusCode < 400 && to !== target.origin)
      this.#remark(
        `The server redirects ${name} to ${to}. The proxy reaches only ${target.origin}, so what the client sends there is not recorded.`,
      );
    if (statusCode === 401 && /resource_metadata=/i.test(headers['www-authenticate'] ?? ''))
      this.#remark(
        'The server asks for an OAuth sign-in. A client refuses to sign in through a proxy unless the server’s metadata names the proxy’s URL as its resource. If signing in fails, send a token in an Authorization header from the host’s config.',
      );
  }

  /** A stream's bytes can be changed only if they are not compressed or counted. */
  #changeFor(
    { method }: IncomingMessage,
    { headers }: IncomingMessage,
  ): ((chunk: Buffer) => Buffer) | undefined {
    const isPlainStream =
      headers['content-type']?.startsWith(SSE_TYPE) &&
      !headers['content-encoding'] &&
      !headers['content-length'];
    return method === 'GET' && isPlainStream ? movingEndpoint(this.#moved) : undefined;
  }

  readonly #moved = (url: string): string => throughProxy(url, this.options.target, this.options.origin);

  #remark(remark: string): void {
    if (this.#remarks.has(remark)) return;
    this.#remarks.add(remark);
    this.options.tell(remark);
    this.#write({ remark });
  }

  #write(event: RecordedEvent): void {
    const { file } = this.options;
    file.add([event]);
    if (file.isOpen && file.bytes > this.#limits.fileBytes)
      file.giveUp(
        `it has passed ${this.#limits.fileBytes / 1e6} MB, which is nearly as much as check can read`,
      );
  }
}
