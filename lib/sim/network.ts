import type { Http, HttpRequest, HttpResponse } from '../protocol/http';
import type { Program, Spawn } from '../protocol/process';
import { MARK, NETWORK, type Protocol } from '../trace/format';
import { startProcess } from './child-process';
import type { VirtualClock } from './clock';
import { Connection, type Route, type Turn } from './connection';
import { Pipe, type Channel, type Way } from './pipe';
import { seededRandom } from './random';
import type { Recorder, Tap } from './recorder';
import { openWebSocket, type SocketEnd, type SocketEvents, type SocketServer } from './web-socket';

export interface LinkOptions {
  /** One way. */
  latencyMs: number;
  /** Each packet takes up to this much longer, by the seed. */
  jitterMs?: number;
  /** Splits what a stream sends into pieces of this many characters. */
  chunkChars?: number;
  /** Further requests wait in the client, as they do in a browser on HTTP/1.1. */
  maxConnections?: number;
  /**
   * What the link carries. A pipe or socket that does not say has the network's default. Leave it out for an HTTP link
   * that reaches several kinds of endpoint, and each request is judged by its path.
   */
  protocol?: Protocol;
}

const CALL_MS = 10;
/** Modelled: far slower than a real `postMessage`, so that a message can be seen on its way. */
const POST_MS = 20;

/** The two directions of `postMessage`. */
interface Posts {
  toParent(text: string): void;
  toFrame(text: string): void;
}

const UNRECORDED = Symbol('unrecorded');

/**
 * Sends requests that cross the network like any other, but are left out of the trace, as are the
 * copies that a proxy makes of them with `{ ...request }`. A crowd's traffic would not fit in one.
 */
export function unrecorded(http: Http): Http {
  return (request) => http({ ...request, [UNRECORDED]: true } as HttpRequest);
}

export function isRecorded(request: HttpRequest): boolean {
  return !(UNRECORDED in request);
}

const NO_TAP: Tap = { sent: () => 0, ended() {}, closed() {} };

interface Link {
  route: Route;
  http: Http;
  open: Set<Connection>;
}

/** Carries HTTP, pipes, sockets and calls between actors on the virtual clock, and records all of it. TCP, TLS and DNS are left out. */
export class Network {
  readonly #links: Link[] = [];
  readonly #channels: { way: Way; channel: Channel }[] = [];
  #lastExchange = 0;
  #turns: Turn[] = [];

  constructor(
    private readonly clock: VirtualClock,
    private readonly recorder: Recorder,
    private readonly seed: number,
    private readonly defaultProtocol: Protocol = 'other',
  ) {}

  /** Lays a link from one actor to another, whose requests `host` answers, and returns the client's end. */
  connect(from: string, to: string, host: Http, link: LinkOptions): Http {
    const { clock, recorder } = this;
    if (link.protocol) recorder.linked({ from, to, transport: 'http', protocol: link.protocol });
    const route: Route = {
      ...this.#way(from, to, link),
      host,
      chunkChars: link.chunkChars,
      queue: (turn) => this.#queue(turn),
    };
    const untapped = { ...route, recorder: NO_TAP };
    const { maxConnections = Infinity } = link;
    const open = new Set<Connection>();
    const queue = new Set<() => void>();

    const admit = (): void => {
      for (const go of queue) {
        if (open.size >= maxConnections) return;
        go();
      }
    };
    const send = (request: HttpRequest): Promise<HttpResponse> => {
      const connection: Connection = new Connection(
        ++this.#lastExchange,
        isRecorded(request) ? route : untapped,
        request,
        () => {
          open.delete(connection);
          if (queue.size > 0) clock.after(0, admit);
        },
      );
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

  /** Lets `from` start `program` as the actor `to`, with pipes between them. */
  spawner(from: string, to: string, command: string, program: Program, link: LinkOptions): Spawn {
    this.recorder.linked({ from, to, transport: 'stdio', protocol: link.protocol ?? this.defaultProtocol });
    const way = this.#way(from, to, link);
    return (parent) =>
      this.#keep(
        way,
        startProcess(new Pipe(++this.#lastExchange, way), command, program, parent, link.chunkChars),
      );
  }

  /** Lets `from` open a WebSocket to `accept`. */
  webSocket(
    from: string,
    to: string,
    url: string,
    link: LinkOptions,
    accept: SocketServer,
  ): (events: SocketEvents) => Promise<SocketEnd> {
    this.recorder.linked({
      from,
      to,
      transport: 'websocket',
      protocol: link.protocol ?? this.defaultProtocol,
    });
    const way = this.#way(from, to, link);
    const random = seededRandom(this.seed, `keys ${from} ${to}`);
    return (events) =>
      this.#keep(way, openWebSocket(new Pipe(++this.#lastExchange, way), url, accept, events, random)).opened;
  }

  /** Joins an MCP App's frame to the host around it. `receive` gets what arrives, and the result sends. */
  frame(from: string, to: string, receive: Posts): Posts {
    this.recorder.linked({ from, to, transport: 'postMessage', protocol: 'mcp-app' });
    const way = this.#way(from, to, { latencyMs: POST_MS });
    const pipe = new Pipe(++this.#lastExchange, way);
    const post = (direction: 'up' | 'down', arrive: (text: string) => void) => (text: string) =>
      pipe.send(direction, { part: 'data', stream: 'postMessage', text }, () => arrive(text));
    const toParent = post('up', receive.toParent);
    this.#keep(way, {
      write: (text) => {
        this.recorder.mark(from, MARK.byHand);
        toParent(text);
      },
      // These messages never leave the browser, so a network fault doesn't reach them.
      cut() {},
    });
    return { toParent, toFrame: post('down', receive.toFrame) };
  }

  /**
   * Records a function call between two parts of one program, and its outcome. It takes no time
   * really; here it takes a little, so that it can be seen. `returns` names the reply.
   */
  call<T>(
    from: string,
    to: string,
    name: string,
    input: unknown,
    work: () => T | Promise<T>,
    returns: (value: T) => string = () => 'returns',
  ): Promise<T> {
    const pipe = new Pipe(++this.#lastExchange, this.#way(from, to, { latencyMs: CALL_MS }));
    const json = (value: unknown): string => JSON.stringify(value) ?? '';
    return new Promise((resolve, reject) => {
      pipe.send('up', { part: 'call', name, text: json(input) }, async () => {
        try {
          const value = await work();
          pipe.send('down', { part: 'return', name: returns(value), text: json(value) }, () =>
            resolve(value),
          );
        } catch (error) {
          const { message } = error as Error;
          pipe.send(
            'down',
            { part: 'return', name: `throws: ${message}`, text: json(message), failed: true },
            () => reject(error),
          );
        }
      });
    });
  }

  /** The newest pipe or socket from one actor to another. */
  channel(from: string, to: string): Channel | undefined {
    return this.#channels.findLast(({ way }) => way.from === from && way.to === to)?.channel;
  }

  /** The client's end of a link that has been laid. */
  link(from: string, to: string): Http | undefined {
    return this.#links.find(({ route }) => route.from === from && route.to === to)?.http;
  }

  /** Breaks every open connection, or only those from or to the actors named. A process crashes. New ones can be made at once. */
  cut(from?: string, to?: string): void {
    this.recorder.mark(NETWORK, MARK.cut);
    const hit = (way: Way): boolean => way.from === (from ?? way.from) && way.to === (to ?? way.to);
    for (const { route, open } of this.#links)
      if (hit(route)) for (const connection of [...open]) connection.cut();
    for (const { way, channel } of [...this.#channels]) if (hit(way)) channel.cut();
  }

  #way(from: string, to: string, { latencyMs, jitterMs = 0 }: LinkOptions): Way {
    const random = seededRandom(this.seed, `jitter ${from} ${to}`);
    return {
      from,
      to,
      clock: this.clock,
      recorder: this.recorder,
      flightMs: () => latencyMs + Math.round(random() * jitterMs),
    };
  }

  #keep<T extends Channel>(way: Way, channel: T): T {
    this.#channels.push({ way, channel });
    return channel;
  }

  /**
   * Engines take different numbers of promise steps to move a chunk through a stream, so answers
   * made in the same instant can be ready in any order. They go on the wire by exchange instead.
   */
  #queue(turn: Turn): void {
    if (this.#turns.push(turn) === 1) this.clock.after(0, this.#takeTurns);
  }

  readonly #takeTurns = (): void => {
    const turns = this.#turns.sort((a, b) => a.exchange - b.exchange);
    this.#turns = [];
    for (const turn of turns) turn.send();
    for (const turn of turns) turn.afterwards?.();
    if (!turns.some(({ awaited }) => awaited)) this.clock.skipSettling();
  };
}
