import { isObject, type JsonObject } from '../../protocol/jsonrpc/message';
import { headersFrom, splitUrl } from './http-parts';
import { CUT_END, CUT_START, type Importer } from './importer';
import { parseOrNothing } from './json-span';
import { eachLine } from './lines';
import { RECORDING_FORMAT, spawnText, type Stream } from './recording-format';
import { TraceBuilder, type Place } from './trace-builder';
import { UnusedLines } from './unused-lines';

const STREAMS: unknown[] = ['stdin', 'stdout', 'stderr'] satisfies Stream[];
const NO_END =
  'The recording does not show how the server ended: it was still running, or the recorder was killed.';
const PROXY_NO_END =
  'The recording has no end: the proxy was still running, was killed, or could not write any more.';
const NOT_UTF8 =
  'The recording contains the replacement character �. The original bytes may not have been valid UTF-8, which MCP requires.';

const textIn = (value: unknown): string => (typeof value === 'string' ? value : '');

/** Turns a recording into a trace one line at a time, so it can also read a file that is still growing. */
export class RecordingReader {
  readonly #unused: UnusedLines;
  /** The trace's number for each of this run's exchanges. */
  readonly #exchanges = new Map<number, number>();
  /** A long line comes in many pieces, which are joined if nothing came between them. */
  #held: { stream: Stream; text: string; place: Place } | undefined;
  #server: string | undefined;
  #began = 0;
  #latest = 0;
  /** What to remark if this run has no more lines. */
  #unfinished: string | undefined = NO_END;

  constructor(private readonly builder: TraceBuilder) {
    this.#unused = new UnusedLines(builder);
  }

  /** Takes a whole line and its number, from 1. Throws if the recording is from a newer Wirewalk. */
  read(written: string, line: number, isLast = false): void {
    const { builder } = this;
    const event = parseOrNothing(
      written.slice(Math.max(0, written.indexOf('{')), written.lastIndexOf('}') + 1),
    );
    if (!isObject(event)) {
      if (isLast && written.startsWith('{')) builder.remarks.add(CUT_END);
      else if (line === 1 && written.endsWith('}')) builder.remarks.add(CUT_START);
      return this.#unused.add(line, written);
    }
    if (typeof event.at === 'number') this.#latest = this.#began + event.at;
    if (event.format === RECORDING_FORMAT)
      this.#server = typeof event.url === 'string' ? splitUrl(event.url).host : undefined;
    const place = { server: this.#server, line, time: this.#latest };
    if (event.stream !== this.#held?.stream) this.#release();
    this.#unused.flush(place);

    if (event.format === RECORDING_FORMAT) this.#startRun(event, place);
    else if (typeof event.exchange === 'number') this.#readHttp(event.exchange, event, place);
    else if (STREAMS.includes(event.stream) && typeof event.text === 'string') {
      this.#held ??= { stream: event.stream as Stream, text: '', place };
      this.#held.text += event.text;
      if (event.text.endsWith('\n')) this.#release();
    } else if (typeof event.host === 'string')
      builder.send('client', place, { part: 'signal', text: event.host });
    else if (typeof event.ended === 'string')
      builder.send('server', place, { part: 'signal', text: event.ended });
    else if (typeof event.failed === 'string') builder.log(place, event.failed, 'error');
    else if (typeof event.remark === 'string') builder.remarks.add(event.remark);
    if ('ended' in event || 'failed' in event || 'stopped' in event) this.#unfinished = undefined;
  }

  /** Call this when no more lines will come. */
  end(): void {
    this.#release();
    this.#unused.flush();
    if (this.#unfinished) this.builder.remarks.add(this.#unfinished);
  }

  #startRun({ version, command }: JsonObject, place: Place): void {
    if (version !== 1 && version !== 2)
      throw new Error(
        'This recording is not in format version 1 or 2, the ones that this Wirewalk reads. Record it again with this Wirewalk.',
      );
    this.#began = this.#latest;
    this.#exchanges.clear();
    this.#unfinished = version === 1 ? NO_END : PROXY_NO_END;
    if (version === 2) return;
    const words = Array.isArray(command) ? command.filter((word) => typeof word === 'string') : [];
    this.builder.restart();
    this.builder.send('client', place, { part: 'signal', text: spawnText(words) });
  }

  #readHttp(number: number, event: JsonObject, place: Place): void {
    const { builder } = this;
    const { request, response, chunk, closed, error } = event;
    const exchange = this.#exchanges.get(number) ?? builder.newExchange();
    this.#exchanges.set(number, exchange);
    const body = { text: textIn(event.text), ...(event.noBody === true && { noBody: true as const }) };
    if (isObject(request)) {
      const head = {
        method: textIn(request.method),
        url: textIn(request.url),
        headers: headersFrom(request.headers),
      };
      builder.send('client', place, { part: 'request', head, ...body }, { exchange });
    } else if (isObject(response) && typeof response.status === 'number') {
      const head = { status: response.status, headers: headersFrom(response.headers) };
      const streams = event.streams === true && { streams: true as const };
      builder.send('server', place, { part: 'response', head, ...body, ...streams }, { exchange });
    } else if (typeof chunk === 'string')
      builder.send('server', place, { part: 'chunk', text: chunk }, { exchange });
    else if (closed === 'client') builder.send('client', place, { part: 'close', text: '' }, { exchange });
    else if (closed === 'server' || closed === 'network') {
      if (typeof error === 'string') builder.log(place, error, 'error');
      builder.close(exchange, closed);
    }
  }

  #release(): void {
    if (!this.#held) return;
    const { stream, text, place } = this.#held;
    if (stream !== 'stderr' && text.includes('\ufffd')) this.builder.remarks.add(NOT_UTF8);
    this.builder.send(stream === 'stdin' ? 'client' : 'server', place, { part: 'data', stream, text });
    this.#held = undefined;
  }
}

/** What `wirewalk record` writes. Several, one after another, are runs of the same server. */
export const recording: Importer = {
  source: 'a Wirewalk recording',
  sign: /\{"format":"wirewalk-recording"|\{"at":[\d.]{1,20},"(?:stream":"std(?:in|out|err)","text":"|exchange":\d{1,10},"(?:request|response|chunk)":)/,
  read(text, report) {
    const builder = new TraceBuilder();
    const reader = new RecordingReader(builder);
    eachLine(text, report, (written, line, last) => reader.read(written, line, last));
    reader.end();
    return builder.finish(RECORDING_FORMAT);
  },
};
