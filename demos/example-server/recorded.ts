import type { HttpHeaders, HttpRequest } from '@/lib/protocol/http';
import type { Signal } from '@/lib/protocol/process';

// The shape of recording.json, which `npm run record` writes from the servers in examples/.

/** One life of the stdio server, from its start to the end of its stdin. */
export interface PipeVisit {
  command: string;
  stderr: string;
  /** A line from the client, and the lines that came back before its next. */
  turns: { stdin: string; stdout: string[] }[];
  exitCode: number;
}

export interface Exchange {
  request: Omit<HttpRequest, 'signal'>;
  /** The body of an event stream is a list of its events. */
  response?: { status: number; headers: HttpHeaders; body: string | string[] };
  /** Node's code for a connection that could not be made, or that broke. */
  failure?: string;
}

/** The HTTP server gets a signal on the first report of a slow call. */
export interface Stop {
  signal: Signal;
  call: Exchange;
  /** The lines that it wrote from then on: the first at once, the rest as it ended. */
  stderr: string[];
  /** A health check made after the signal. */
  probe: Exchange;
  /** `null` if the signal ended it. */
  exitCode: number | null;
}

export interface HttpVisits {
  command: string;
  stderr: string;
  opening: Exchange[];
  work: Exchange[];
  health: Exchange[];
  /** The call of `work` again, with a foreign `Origin`, and with a foreign `Host`. */
  foreignOrigin: Exchange[];
  foreignHost: Exchange[];
  terminate: Stop;
  kill: Stop;
}

/** All that was recorded in one revision. */
export interface Recorded {
  local: PipeVisit;
  badUnit: PipeVisit;
  unknownTool: PipeVisit;
  remote: HttpVisits;
}
