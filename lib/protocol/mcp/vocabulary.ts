import type { ClientCapabilities, LoggingLevel } from '@modelcontextprotocol/server';
import type { JsonObject } from '../jsonrpc/message';

/** What clients and servers of every era both need to know. */

export const CANCELLED = 'notifications/cancelled';

export interface Progress {
  progress: number;
  total?: number;
  message?: string;
}

/** From the most talkative to the most severe. */
export const LOG_LEVELS: LoggingLevel[] = [
  'debug',
  'info',
  'notice',
  'warning',
  'error',
  'critical',
  'alert',
  'emergency',
];

/** What a server can ask of a client, and the capability that each needs. */
export const CAPABILITY_FOR = {
  'sampling/createMessage': 'sampling',
  'elicitation/create': 'elicitation',
  'roots/list': 'roots',
} as const satisfies Record<string, keyof ClientCapabilities>;

export type InputMethod = keyof typeof CAPABILITY_FOR;
export type ClientFeature = (typeof CAPABILITY_FOR)[InputMethod];

export interface InputRequest {
  method: InputMethod;
  params?: JsonObject;
}

/** How long a server waits for the answer to its question, in either era. A person may be typing it. */
export const INPUT_PATIENCE_MS = 10 * 60_000;
