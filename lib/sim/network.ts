import type { Clock } from '../protocol/clock';
import type { Http, HttpRequest, HttpResponse } from '../protocol/http';
import { MARK, NETWORK } from '../trace/format';
import { Connection, type Route } from './connection';
import { seededRandom } from './random';
import type { Recorder } from './recorder';

export interface LinkOptions {
  /** One way. */
  latencyMs: number;
  /** Each packet takes up to this much longer, by the seed. */
  jitterMs?: number;
  /** Splits what a stream sends into pieces of this many characters. */
  chunkChars?: number;
  /** Further requests wait in the client, as they do in a browser on HTTP/1.1. */
  maxConnections?: number;
}

interface Link {
  route: Route;
  http: Http;
  open: Set<Connection>;
}

/** Carries HTTP between actors on the virtual clock, and records all of it. TCP, TLS and DNS are left out. */
export class Network {
  readonly #links: Link[] = [];
  #lastExchange = 0;
  #waitingTurn: { exchange: number; go: () => void }[] = [];

  constructor(
    private readonly clock: Clock,
    private readonly recorder: Recorder,
    private readonly seed: number,
  ) {}

  /** Lays a link from one actor to another, whose requests `host` answers, and returns the client's end. */
  connect(
    from: string,
    to: string,
    host: Http,
    { latencyMs, jitterMs = 0, chunkChars, maxConnections = Infinity }: LinkOptions,
  ): Http {
    const { clock, recorder } = this;
    const random = seededRandom(this.seed, `jitter ${from} ${to}`);
    const flightMs = (): number => latencyMs + Math.round(random() * jitterMs);
    const route: Route = {
      from,
      to,
      host,
      clock,
      recorder,
      flightMs,
      chunkChars,
      turn: (exchange) => this.#turn(exchange),
    };
    const open = new Set<Connection>();
    const queue = new Set<() => void>();

    const admit = (): void => {
      for (const go of queue) {
        if (open.size >= maxConnections) return;
        go();
      }
    };
    const send = (request: HttpRequest): Promise<HttpResponse> => {
      const connection: Connection = new Connection(++this.#lastExchange, route, request, () => {
        open.delete(connection);
        if (queue.size > 0) clock.after(0, admit);
      });
      open.add(connection);
      return connection.response;
    };
    const http: Http = (request) =>
      new Promise((resolve, reject) => {
        const { method, url, signal } = request;
        signal?.throwIfAborted();
        if (open.size < maxConnections && queue.size === 0) return resolve(send(request));
        recorder.mark(from, MARK.queued, { request: `${method} ${url}`, open: open.size });
        const dequeue = (): void => {
          queue.delete(go);
          recorder.mark(from, MARK.dequeued);
        };
        const leave = (): void => {
          dequeue();
          reject(signal?.reason);
        };
        const go = (): void => {
          dequeue();
          signal?.removeEventListener('abort', leave);
          resolve(send(request));
        };
        signal?.addEventListener('abort', leave);
        queue.add(go);
      });
    this.#links.push({ route, http, open });
    return http;
  }

  /** The client's end of a link that has been laid. */
  link(from: string, to: string): Http | undefined {
    return this.#links.find(({ route }) => route.from === from && route.to === to)?.http;
  }

  /** Breaks every open connection, or only those that `from` made. New ones can be made at once. */
  cut(from?: string): void {
    this.recorder.mark(NETWORK, MARK.cut);
    for (const { route, open } of this.#links) {
      if (from === undefined || route.from === from) for (const connection of [...open]) connection.cut();
    }
  }

  /**
   * Engines take different numbers of promise steps to move a chunk through a stream, so answers
   * made in the same instant can be ready in any order. They go on the wire by exchange instead.
   */
  #turn(exchange: number): Promise<void> {
    if (this.#waitingTurn.length === 0) {
      this.clock.after(0, () => {
        const waiting = this.#waitingTurn.sort((a, b) => a.exchange - b.exchange);
        this.#waitingTurn = [];
        for (const { go } of waiting) go();
      });
    }
    return new Promise((go) => this.#waitingTurn.push({ exchange, go }));
  }
}
