import type { JsonObject } from '../../protocol/jsonrpc/message';
import type { Revision } from '../../protocol/mcp/revisions';
import type { Card } from '../../trace/chat';
import type { Entry } from '../../trace/format';
import type { Offer } from '../../trace/offers';

// What `wirewalk inspect` and its page say to each other. The page long-polls for updates, and posts actions.

export const UPDATES_PATH = '/api/inspect/updates';
export const ACTIONS_PATH = '/api/inspect/actions';

/** The command and the page keep this many of the newest calls. The trace has the rest. */
export const MAX_CALLS = 50;

/** The id that a `TraceBuilder` gives its first server. */
export const SERVER = 'server-1';

export interface Session {
  /** The command line, URL or file name. */
  target: string;
  /** With `file`, the traffic is another program's, and can only be watched. */
  via: 'stdio' | 'http' | 'file';
  status: 'starting' | 'connected' | 'stopped';
  /** The index of the first entry since the last restart. Findings are about these entries only. */
  firstEntry: number;
  name?: string;
  version?: string;
  revision?: Revision;
  problem?: string;
}

/** A request that the user sent from a form. */
export interface Call extends Pick<Card, 'state' | 'text' | 'progress'> {
  id: number;
  method: string;
  params: JsonObject;
  /** By the wall clock, which the command and the page share. */
  startedAt: number;
  tookMs?: number;
  result?: JsonObject;
  /** The indexes of the entries that were recorded while it ran. */
  firstEntry: number;
  endEntry?: number;
}

/** An elicitation that is waiting for the user. */
export interface Question {
  id: number;
  message: string;
  schema: JsonObject;
}

export interface Shared {
  session: Session;
  offers: Offer[];
  questions: Question[];
}

/** How much of the command's record a page has. */
export interface Position {
  /** Counts the times that the record was emptied. */
  recording: number;
  version: number;
  entryCount: number;
}

/** What has changed since a position. If `recording` is another, the page first drops its entries and calls. */
export interface Update extends Partial<Shared> {
  position: Position;
  entries: Entry[];
  calls: Call[];
}

export type Action =
  | { type: 'call'; method: string; params: JsonObject }
  | { type: 'cancel'; call: number }
  | { type: 'answer'; question: number; action: 'accept' | 'decline' | 'cancel'; content?: JsonObject }
  | { type: 'resend'; text: string }
  | { type: 'restart' };

/** Updated calls replace their earlier forms. The newest comes first. */
export function withCalls(calls: Call[], changed: Call[]): Call[] {
  const byId = new Map([...calls, ...changed].map((call) => [call.id, call]));
  return [...byId.values()].sort((a, b) => b.id - a.id).slice(0, MAX_CALLS);
}
