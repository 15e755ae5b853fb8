// What the playground's page asks of its lab. All of it is plain data.
import type { HttpRequest } from '../protocol/http';
import { FEATURES, REVISIONS, type Revision } from '../protocol/mcp/revisions';
import type { DialogAnswer } from '../sim/demo';
import type { McpRequest } from '../trace/offers';

/** What can be made to go wrong with a call, with the label of each switch. */
export const FAULTS = {
  slow: 'Slow network',
  cut: 'Cut in mid-call',
  cancel: 'Cancel in mid-call',
  twice: 'Send twice',
} as const;

export type Fault = keyof typeof FAULTS;

/** The SDK's handler has no HTTP+SSE transport, so it can't serve the first revision. */
export const SERVED_REVISIONS = REVISIONS.filter((revision) => FEATURES[revision].http !== 'sse');

/** `question` is the server's message, so that an answer never goes to another question after the code changes. */
export type Answer = DialogAnswer & { question: string };

export interface Call {
  request: McpRequest | HttpRequest;
  faults?: Fault[];
  answers?: Answer[];
}

/** Every run starts the server again and makes all the calls, so the server's state carries from one call to the next. */
export interface PlaygroundInput {
  revision: Revision;
  calls: Call[];
}

/** How long the client waits for a reply, or reads a stream. */
export const PATIENCE_MS = { mcp: 60_000, http: 10_000 };

export const PLAYGROUND_MARK = {
  /** The file has loaded, and is the `{ program }` `mcp-server` or `http-server`. */
  serving: 'serving',
  /** The call at `{ index }` begins. A call that no longer fits the server is skipped, and has no mark. */
  call: 'call',
  /** The run waits for an answer to `{ message, schema }`. The schema is JSON text. */
  question: 'question',
  /** The client could not list what the server offers, because of `{ text }`. */
  unlisted: 'unlisted',
  /** Every call was made. */
  finished: 'finished',
} as const;
