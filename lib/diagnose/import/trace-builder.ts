import type { JsonObject } from '../../protocol/jsonrpc/message';
import {
  MARK,
  TRACE_VERSION,
  type Actor,
  type Entry,
  type Logged,
  type Packet,
  type Trace,
} from '../../trace/format';
import type { TraceStory } from '../../trace/trace-file';
import type { LogReport } from '../check-log';

/** What an importer makes of a log. */
export interface Imported {
  /** The name that `wirewalk check` reports, such as `har`. */
  format: string;
  trace: Trace;
  /** By packet id, the value of a packet's whole text, where the importer had to parse it anyway. */
  parsed: unknown[];
  /** What this log cannot show or has lost, in a sentence each. */
  remarks: string[];
  /** The report that an export carries. Its content may be withheld, so it is not judged again. */
  saved?: LogReport;
  /** The title and captions of a captioned trace. */
  story?: TraceStory;
}

export type Side = 'client' | 'server';

/** Where something stands in a log. */
export interface Place {
  /** The log's name for the server. Left out where the log has only one. */
  server?: string;
  line: number;
  /** In milliseconds from any origin. Without it, this follows whatever came before. */
  time?: number;
}

/** The level of a logged line that no importer recognised. */
export const OTHER_TEXT = 'other';

const CLIENT = 'client';
/** No two packets share a moment, so that the cursor can tell them apart. */
const TICK_MS = 0.001;
/** With the client, as many actors as `readTrace` takes. */
const MAX_SERVERS = 63;
/** A smaller step back is two writers racing. A larger one is a new clock, as when two logs are pasted together. */
const SET_BACK_MS = 1000;
const LATEST_TIME = 1e14;

/** Writes a trace from what a log shows, which is given to it in the order that it happened. A log shows no flights. */
export class TraceBuilder {
  readonly remarks = new Set<string>();
  /** Grows as the trace is written. */
  readonly entries: Entry[] = [];
  readonly #parsed: unknown[] = [];
  readonly #servers = new Map<string, { actor: Actor; pipe?: number }>();
  #lastId = 0;
  #lastExchange = 0;
  #firstTime: number | undefined;
  #lastSince = 0;
  #at = -TICK_MS;

  /** A number for an HTTP request and all that answers it. */
  newExchange(): number {
    return ++this.#lastExchange;
  }

  /** The server was started anew, so what follows is another connection. */
  restart(server?: string): void {
    const known = this.#serverOf(server);
    if (known) known.pipe = undefined;
  }

  /** The host started a stdio server. */
  spawn(place: Place, command = place.server): void {
    this.restart(place.server);
    this.send('client', place, { part: 'signal', text: command ? `spawn ${command}` : 'spawn' });
  }

  /** Text on the server's stdin or stdout. */
  pipe(
    from: Side,
    place: Place,
    text: string,
    { gist, ...rest }: { exchange?: number; json?: unknown; gist?: JsonObject } = {},
  ): void {
    const stream = from === 'client' ? 'stdin' : 'stdout';
    this.send(
      from,
      place,
      gist ? { part: 'data', stream, text, gist } : { part: 'data', stream, text },
      rest,
    );
  }

  /** A line on the server's stderr. */
  stderr(place: Place, line: string, exchange?: number): void {
    this.send('server', place, { part: 'data', stream: 'stderr', text: `${line}\n` }, { exchange });
  }

  /** Without `exchange`, it goes on the server's one pipe. */
  send(
    from: Side,
    place: Place,
    packet: Packet & Omit<Logged, 'line'>,
    { exchange, json }: { exchange?: number; json?: unknown } = {},
  ): void {
    const server = this.#serverOf(place.server);
    if (!server) return;
    const { actor } = server;
    const id = ++this.#lastId;
    const at = this.#advance(place);
    this.#parsed[id] = json;
    this.entries.push(
      {
        type: 'sent',
        at,
        id,
        exchange: exchange ?? (server.pipe ??= this.newExchange()),
        from: from === 'client' ? CLIENT : actor.id,
        to: from === 'client' ? actor.id : CLIENT,
        line: place.line,
        ...packet,
      },
      { type: 'delivered', at, id },
    );
  }

  /** The server stopped holding an HTTP exchange. Left unsaid, a stream is drawn as still open. */
  close(exchange: number, by: 'server' | 'client' | 'network' = 'server'): void {
    this.entries.push({ type: 'closed', at: Math.max(0, this.#at), exchange, by });
  }

  /** Something that the host wrote about a server, such as an error. It did not cross the wire. */
  log(place: Place, text: string, level?: string): void {
    const actor = this.#serverOf(place.server)?.actor.id;
    if (!actor) return;
    this.entries.push({
      type: 'mark',
      at: this.#advance(place),
      actor,
      name: MARK.log,
      line: place.line,
      data: level === undefined ? { text } : { text, level },
    });
  }

  /** A line that the importer has no use for. It may be chat, or it may be the very error that explains the log. */
  other(place: Place, text: string): void {
    if (text.trim() !== '') this.log(place, text, OTHER_TEXT);
  }

  finish(format: string): Imported {
    const servers = [...this.#servers.values()].map(({ actor }) => actor);
    if (this.#firstTime === undefined)
      this.remarks.add(
        'The log has no times, so it cannot show a slow reply, a timeout or a buffered stream.',
      );
    return {
      format,
      trace: {
        format: 'wirewalk-trace',
        version: TRACE_VERSION,
        actors: [{ id: CLIENT, name: 'Client', role: 'client' }, ...servers],
        entries: this.entries,
        ...(this.#firstTime === undefined && { untimed: true }),
      },
      parsed: this.#parsed,
      remarks: [...this.remarks],
    };
  }

  #serverOf(name = 'Server'): { actor: Actor; pipe?: number } | undefined {
    let server = this.#servers.get(name);
    if (!server && this.#servers.size === MAX_SERVERS)
      this.remarks.add(`Only the first ${MAX_SERVERS} servers in the log were read.`);
    else if (!server) {
      server = {
        actor: { id: `server-${this.#servers.size + 1}`, name, role: 'server' },
      };
      this.#servers.set(name, server);
    }
    return server;
  }

  /** A clock that was set back does not reorder the log. */
  #advance({ time }: Place): number {
    let since = 0;
    if (time !== undefined && Math.abs(time) < LATEST_TIME) {
      since = time - (this.#firstTime ??= time);
      if (since < this.#lastSince - SET_BACK_MS) {
        this.#firstTime = time - this.#at;
        since = this.#at;
      }
      this.#lastSince = since;
    }
    const at = Math.round(Math.max(since, this.#at + TICK_MS) / TICK_MS) / (1 / TICK_MS);
    return (this.#at = Math.max(at, this.#at));
  }
}
