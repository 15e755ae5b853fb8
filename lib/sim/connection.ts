import { sleep, type Clock } from '../protocol/clock';
import type { Http, HttpRequest, HttpResponse } from '../protocol/http';
import type { Packet } from '../trace/format';
import { Inbox } from './inbox';
import type { Recorder } from './recorder';

/** What a client gets when its connection breaks. */
export class NetworkError extends Error {}

/** The way from a client to a server, as one connection sees it. */
export interface Route {
  from: string;
  to: string;
  host: Http;
  clock: Clock;
  recorder: Recorder;
  flightMs(): number;
  chunkChars: number | undefined;
  /** Resolves when it is this exchange's turn to put something on the wire. */
  turn(exchange: number): Promise<void>;
}

/** The pause between the pieces of a split chunk, so that each can be seen. */
const PIECE_GAP_MS = 30;

/** One HTTP exchange on the simulated network, from the request to the last chunk. */
export class Connection {
  readonly response: Promise<HttpResponse>;
  readonly #inbox = new Inbox();
  readonly #server = new AbortController();
  /** Functions that lose a packet that is on its way. */
  readonly #inFlight = new Set<() => void>();
  /** Packets keep their order in each direction, whatever the jitter. */
  readonly #lastArrival = { up: 0, down: 0 };
  #resolve!: (response: HttpResponse) => void;
  #reject!: (error: unknown) => void;
  #clientDone = false;
  #serverDone = false;

  constructor(
    private readonly id: number,
    private readonly route: Route,
    private readonly request: HttpRequest,
    private readonly onDone: () => void,
  ) {
    this.response = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    const { method, url, headers, body = '', signal } = request;
    signal?.addEventListener('abort', this.#hangUp);
    this.#transmit(
      'up',
      { part: 'request', head: { method, url, headers }, text: body },
      () => void this.#serve(),
    );
  }

  /** Loses whatever is on its way. Both ends learn of it at once; on a real network that can take minutes. */
  cut(): void {
    for (const lose of this.#inFlight) lose();
    this.#endServer('network');
    this.#endClient(new NetworkError('The connection was cut.'));
  }

  readonly #hangUp = (): void => {
    if (!this.#serverDone) this.#transmit('up', { part: 'close', text: '' }, () => this.#endServer('client'));
    this.#endClient(this.request.signal?.reason);
  };

  async #serve(): Promise<void> {
    try {
      const { status, headers, body } = await this.route.host({
        ...this.request,
        signal: this.#server.signal,
      });
      if (typeof body === 'string') {
        await this.#reply({ part: 'response', head: { status, headers }, text: body }, () => {
          this.#resolve({ status, headers, body });
          this.#endClient();
        });
        return this.#endServer('server');
      }
      await this.#reply({ part: 'response', head: { status, headers }, text: '', streams: true }, () =>
        this.#resolve({ status, headers, body: this.#inbox }),
      );
      for await (const chunk of body) {
        for (const [index, text] of split(chunk, this.route.chunkChars).entries()) {
          if (index > 0) await sleep(this.route.clock, PIECE_GAP_MS, this.#server.signal);
          await this.#reply({ part: 'chunk', text }, () => this.#inbox.put(text));
        }
      }
      await this.#finish();
    } catch {
      // To its client, a server that fails in mid-answer is a broken connection.
      await this.#finish(new NetworkError('The server broke off.'));
    }
  }

  async #reply(packet: Packet, arrive: () => void): Promise<void> {
    await this.route.turn(this.id);
    this.#server.signal.throwIfAborted();
    this.#transmit('down', packet, arrive);
  }

  async #finish(error?: NetworkError): Promise<void> {
    await this.route.turn(this.id);
    if (this.#serverDone) return;
    this.#endServer('server');
    this.route.clock.after(this.#delay('down'), () => this.#endClient(error));
  }

  #transmit(way: 'up' | 'down', packet: Packet, arrive: () => void): void {
    const { from, to, recorder, clock } = this.route;
    const id =
      way === 'up' ? recorder.sent(this.id, from, to, packet) : recorder.sent(this.id, to, from, packet);
    const lose = (): void => {
      callOff();
      this.#inFlight.delete(lose);
      recorder.ended(id, 'dropped');
    };
    const callOff = clock.after(this.#delay(way), () => {
      if (way === 'down' && this.#clientDone) return lose();
      this.#inFlight.delete(lose);
      recorder.ended(id, 'delivered');
      arrive();
    });
    this.#inFlight.add(lose);
  }

  #delay(way: 'up' | 'down'): number {
    const now = this.route.clock.now();
    this.#lastArrival[way] = Math.max(this.#lastArrival[way], now + this.route.flightMs());
    return this.#lastArrival[way] - now;
  }

  #endServer(by: 'server' | 'client' | 'network'): void {
    if (this.#serverDone) return;
    this.#serverDone = true;
    this.route.recorder.closed(this.id, by);
    if (by !== 'server') this.#server.abort();
  }

  #endClient(error?: unknown): void {
    if (this.#clientDone) return;
    this.#clientDone = true;
    this.request.signal?.removeEventListener('abort', this.#hangUp);
    if (error) this.#reject(error);
    this.#inbox.end(error);
    this.onDone();
  }
}

/** Splits between characters. A real network can split inside one too, which the text decoder hides. */
function split(chunk: string, chars: number | undefined): string[] {
  return chars ? (chunk.match(new RegExp(`.{1,${chars}}`, 'gsu')) ?? []) : [chunk];
}
