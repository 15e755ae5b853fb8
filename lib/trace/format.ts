import type { HttpHeaders } from '../protocol/http';
import type { JsonObject } from '../protocol/jsonrpc/message';

export const TRACE_VERSION = 1;

/** What an actor is, which decides its colour. */
export type Role = 'client' | 'server' | 'third';

export type IconName =
  | 'adapter'
  | 'auth'
  | 'balancer'
  | 'browser'
  | 'cache'
  | 'calendar'
  | 'chat'
  | 'cloud'
  | 'code'
  | 'database'
  | 'files'
  | 'model'
  | 'person'
  | 'proxy';

export interface Actor {
  id: string;
  name: string;
  role: Role;
  /** Without one, a client is drawn as a laptop, a server as a server, and anything else as a box. */
  icon?: IconName;
}

/** `mcp-app` is what an MCP App and its host say to each other. `other` is anything else, such as a process that only writes a log. */
export const PROTOCOLS = ['mcp', 'jsonrpc', 'http', 'mcp-app', 'other'] as const;
export type Protocol = (typeof PROTOCOLS)[number];

export const TRANSPORTS = ['http', 'stdio', 'websocket', 'postMessage'] as const;

/** Says which protocol two actors speak over one transport. `from` is the actor that connects. */
export interface Link {
  from: string;
  to: string;
  transport: (typeof TRANSPORTS)[number];
  protocol: Protocol;
}

export type RequestHead = { method: string; url: string; headers: HttpHeaders };
export type ResponseHead = { status: number; headers: HttpHeaders };

/** One thing that crosses the network. Text is as it was sent, malformed or not. */
export type Packet =
  | { part: 'request'; head: RequestHead; text: string }
  /** When `streams` is set, the body follows as chunks. */
  | { part: 'response'; head: ResponseHead; text: string; streams?: true }
  | { part: 'chunk'; text: string }
  /** The client hangs up before the response is complete. */
  | { part: 'close'; text: '' }
  /** Text on a pipe, one frame on a socket, one message between two windows, or one message from a log that does not say how it went. */
  | {
      part: 'data';
      stream: 'stdin' | 'stdout' | 'stderr' | 'websocket' | 'postMessage' | 'logged';
      text: string;
    }
  /** Not a message: the start or end of a process or socket, or a signal to one. */
  | { part: 'signal'; text: string }
  /** A function call inside a program, and what came of it. `text` is the argument or value, as JSON. */
  | { part: 'call' | 'return'; name: string; text: string; failed?: true };

export type MarkData = Record<string, string | number | boolean | null | undefined>;

/** What an imported log says about a packet, and what it leaves out. */
export interface Logged {
  /** Where it stands in the log, from 1. */
  line?: number;
  /** The log does not have all its headers, so one that is missing proves nothing. */
  someHeaders?: true;
  /** The log does not have its body. */
  noBody?: true;
  /** The logger cut or summed up the message. `text` is what it wrote, and this is the JSON-RPC that is certain. */
  gist?: JsonObject;
}

export type Sent = Logged & {
  type: 'sent';
  at: number;
  id: number;
  exchange: number;
  from: string;
  to: string;
} & Packet;

/** Something that happened inside an actor, or to the network, and did not cross the wire. */
export interface Mark {
  type: 'mark';
  at: number;
  actor: string;
  name: string;
  data?: MarkData;
  line?: number;
}

/** `at` is in milliseconds. An exchange is one request with all that answers it. */
export type Entry =
  | Sent
  | { type: 'delivered' | 'dropped'; at: number; id: number }
  /** The server stopped holding the exchange. */
  | { type: 'closed'; at: number; exchange: number; by: 'server' | 'client' | 'network' }
  | Mark;

/** An append-only record, in order of time. It holds no hints on how to draw it. */
export interface Trace {
  format: 'wirewalk-trace';
  version: typeof TRACE_VERSION;
  actors: Actor[];
  entries: Entry[];
  /** A trace need not list every link, or any. `protocolOf` says what is assumed for the rest. */
  links?: Link[];
  /** The log had no times, so `at` gives only the order. */
  untimed?: true;
}

/** Stands wherever an export left content out. */
export const WITHHELD = '[withheld]';

/** The `actor` of marks that belong to no one, such as a cut. */
export const NETWORK = 'network';

/** Marks that measures and views understand. A demo may add any others. */
export const MARK = {
  /** A server's feed gained event `data.id`. `data.text` says what happened, for a notification. */
  published: 'published',
  /** A client took in event `data.id`. */
  received: 'received',
  /** An SSE client dispatched `{ type, data, lastEventId }`. */
  dispatched: 'dispatched',
  /** The network broke open connections. */
  cut: 'cut',
  /** A request waits in its client for a free connection. */
  queued: 'queued',
  /** It has stopped waiting. */
  dequeued: 'dequeued',
  /** The reader cleared the log: views start here. */
  cleared: 'cleared',
  /** A long run dropped its history up to here. `data` holds this actor's totals from that part. */
  forgotten: 'forgotten',
  /** The parts of the demo's state in `data` changed. Buttons follow them. */
  state: 'state',
  /** A job stands at `{ progress, total, label }`. */
  progress: 'progress',
  /** Something was said in a chat window: `{ from, text }`, from `user`, `assistant` or `app`. */
  chat: 'chat',
  /** A host opened an MCP App, whose page is `{ html }`. With no data, it closed the app. */
  app: 'mcp-app',
  /** The user clicked the button `{ id, label }` in that app. */
  click: 'app-click',
  /** The next message has that app as its sender, but the reader wrote it. */
  byHand: 'by-hand',
  /** A client dropped the call that was waiting for its input, and sent nothing. */
  abandoned: 'abandoned',
  /** A host wrote `{ text, level? }` in its own log about this actor. */
  log: 'log',
  /** A stage began: `{ id, label, parent?, modelled? }`. */
  span: 'span',
  /** It ended: `{ id, fault? }`. */
  spanEnd: 'span-end',
  /** Figures, by name, for the interval that ends here. */
  sample: 'sample',
  /** The same figures for an interval that is still open, as they stand at this moment. */
  partialSample: 'partial-sample',
  /** Something that explains a turn in those figures: `{ text, fault? }`. */
  event: 'event',
} as const;
