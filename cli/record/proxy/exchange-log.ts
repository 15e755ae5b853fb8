import type { IncomingMessage } from 'node:http';
import type { ExchangeEvent, RecordedBody } from '@/lib/diagnose/import/recording-format';
import { joinHeaders } from '@/lib/diagnose/import/http-parts';
import { isEventStream } from '@/lib/protocol/http';
import { BodyCopy, type BodyOptions } from './body-copy';
import type { Credentials } from './credentials';
import { passedOn, type HeaderPairs } from './headers';

export interface LogOptions extends Omit<BodyOptions, 'onText'> {
  credentials: Credentials;
  write(event: ExchangeEvent): void;
}

/** Writes down one request and its response. A message is written when its body is whole, and a stream as it comes. */
export class ExchangeLog {
  /** Writes the message whose body is still coming. */
  #writePending: ((whole: boolean) => void) | undefined;
  #stream: BodyCopy | undefined;
  #closed = false;

  constructor(private readonly options: LogOptions) {}

  /** `sent` are the headers as the server gets them. */
  request(message: IncomingMessage, sent: HeaderPairs): BodyCopy {
    const { credentials } = this.options;
    const { method = '', url = '' } = message;
    const request = {
      method,
      url: credentials.hideInUrl(url),
      headers: credentials.hideInHeaders(joinHeaders(sent)),
    };
    return this.#await(message, (body) => ({ request, ...body }));
  }

  response(message: IncomingMessage): BodyCopy {
    const { credentials, write } = this.options;
    const headers = credentials.hideInHeaders(joinHeaders(passedOn(message)));
    const response = { status: message.statusCode ?? 0, headers };
    this.flush();
    if (!isEventStream(headers)) return this.#await(message, (body) => ({ response, ...body }));
    write({ response, text: '', streams: true });
    return (this.#stream = new BodyCopy(message, { ...this.options, onText: (chunk) => write({ chunk }) }));
  }

  /** Writes the message that is waiting for its body, if there is one. */
  flush(whole = false): void {
    this.#writePending?.(whole);
    this.#writePending = undefined;
  }

  /** Only the first cause counts: once one side has gone, the proxy itself ends the other. */
  close(closed: 'server' | 'client' | 'network', error?: string): boolean {
    if (this.#closed) return false;
    this.#closed = true;
    this.flush(closed === 'server');
    this.#stream?.finish(false);
    this.options.write({ closed, error });
    return true;
  }

  #await(message: IncomingMessage, toEvent: (body: RecordedBody) => ExchangeEvent): BodyCopy {
    const copy = new BodyCopy(message, this.options);
    this.#writePending = (whole) => this.options.write(toEvent(copy.finish(whole)));
    return copy;
  }
}
