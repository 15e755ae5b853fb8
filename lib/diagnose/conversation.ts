import type { EventSourceMessage } from 'eventsource-parser';
import type { JsonObject } from '../protocol/jsonrpc/message';
import type { Revision } from '../protocol/mcp/revisions';
import type { Actor, Mark, Sent } from '../trace/format';
import type { Side } from './import/trace-builder';

// A trace as the rules read it: what one client and one server said on one connection or in one session.

/** One JSON-RPC message, sound or not. Each member of a batch is one. */
export interface Rpc {
  /** The packet that completed it. */
  packet: Sent;
  from: Side;
  kind: 'request' | 'notification' | 'response' | 'invalid';
  json: JsonObject;
  /** `json` holds only what a logger left of it, so a missing key proves nothing. */
  partial: boolean;
  batched: boolean;
  /** Its own method, or for a response that of its request. */
  method: string | undefined;
  /** Its id as written, so `1` and `"1"` differ, as do integers beyond 2^53. */
  key: string | undefined;
  /** A request's first response, or a response's request. */
  partner: Rpc | undefined;
  http: HttpExchange | undefined;
  /** Those that it may be in, oldest first. One, where the log shows which. */
  revisions: readonly Revision[];
  /** Its place in the conversation's `messages`. */
  index: number;
  /** A second sight of an earlier message: a resumed stream replayed it, or the host logged it twice. */
  repeated: boolean;
}

export interface HttpExchange {
  /** A log may show a stream and not the request that opened it. */
  request: (Sent & { part: 'request' }) | undefined;
  response: (Sent & { part: 'response' }) | undefined;
  events: (EventSourceMessage & { packet: Sent })[];
  /** The messages in the request, and those in its response. */
  asked: Rpc[];
  answered: Rpc[];
  /** The client closed it before its end. */
  hangUp: Sent | undefined;
  /** Those of its transport, where that differs from the revision agreed. */
  revisions: readonly Revision[];
  /** Which of MCP's HTTP transports it belongs to, where the log shows that. */
  way: 'sse' | 'streamable' | undefined;
}

/** Text that stood where a message should, and is none. */
export interface Stray {
  packet: Sent;
  from: Side;
  text: string;
  http?: HttpExchange;
}

export interface Conversation {
  client: Actor;
  server: Actor;
  transport: 'stdio' | 'http' | 'websocket' | 'unknown';
  /** All of these are in the order sent. */
  messages: Rpc[];
  /** Those that carry no MCP, such as OAuth's, too. */
  exchanges: HttpExchange[];
  strays: Stray[];
  /** Text on a pipe that never got its line break. That may only be where the log was cut. */
  unended: Stray[];
  stderr: Sent[];
  /** The start and end of a process, and signals to it. */
  signals: Sent[];
  /** What the host wrote in its own log. */
  logged: Mark[];
  /** Those that it may have ended up in. */
  revisions: readonly Revision[];
  /** The `Mcp-Session-Id` that its handshake was given. */
  sessionId: string | undefined;
  /** Whether `at` is a time. */
  timed: boolean;
  /** When a packet arrived: `Infinity` if it was lost, or the trace ends first. */
  arrivalOf(packet: Sent): number;
  /** The last moment of the whole trace. */
  endAt: number;
  /** `messages` sorted, without the repeated ones. `calls` are requests and notifications. */
  calls: Rpc[];
  responses: Rpc[];
  byMethod: ReadonlyMap<string, Rpc[]>;
  /** The `initialize` that was answered with a result. */
  handshake: Rpc | undefined;
  /** It has JSON-RPC messages, and nothing said to its server is a sign of MCP. */
  plain: boolean;
  /** Without a session, HTTP does not say who is calling, so that several clients' messages may be mixed. */
  clients: 'one' | 'unknown' | 'several';
  /** Whether the log shows every request that a side has made, so that one that is missing was never made. */
  showsAll: Record<Side, boolean>;
}
