import type { SpecName } from '../../protocol/specs';
import type { ServerEntry } from '../hosts/config';
import type { Setup } from '../hosts/setup';
import type { Rule } from '../rule';
import type { Source } from './statements';

/**
 * How much a phrase tells us, from most to least. When one failure shows in several ways, the lowest rank is blamed.
 * - `cause` names what is wrong, such as a missing module.
 * - `likely` is often the cause, but healthy programs print it too, such as a file that was not found.
 * - `refusal` is a status or an error code with no further reason.
 * - `symptom` is what the host saw afterwards, such as a closed connection.
 * - `echo` is the host repeating that something failed.
 */
export const RANKS = { cause: 1, likely: 2, refusal: 3, symptom: 4, echo: 5 } as const;

/** What was found around a phrase, for wording its finding. */
export interface Seen extends Setup {
  /** What the pattern captured, such as a command's or a module's name. It is empty if the pattern captured nothing. */
  word: string;
  /** The lines that the phrase is on. */
  text: string;
  /** Those lines and their neighbours. */
  nearby: string;
  source: Source;
  /** Whether the server had answered anything before this. */
  worked: boolean;
}

type Worded = string | ((seen: Seen) => string);

/** Something that programs print, and the patterns that find it in any text. */
export interface Wording {
  /** A space in a pattern also matches a line break, because terminals wrap. Use one capturing group at most. */
  says: RegExp[];
  /** Where it counts. By default it counts anywhere. */
  from?: Source[];
}

/** One known error of an SDK, a runtime or a host. */
export interface Phrase extends Wording {
  id: string;
  /** A made-up line that has the phrase. The reference shows it, and a test checks that it is found. */
  example: string;
  rank: keyof typeof RANKS;
  /** It is also a normal step of signing in or of choosing a transport, so it is no failure if success follows. */
  canBeNormal?: true;
  /** It shows that a request or a start failed, even if it is logged as a warning or other requests succeed. */
  provesFailure?: true;
  /** Healthy servers print it too, so it counts only beside this symptom, in a server that has not yet worked. */
  onlyWith?: 'server-exited' | 'request-timed-out';
  /** The path of a lesson that teaches the fix. */
  lesson?(seen: Seen): string | undefined;
  /** It says what failed and still leaves the cause open, although its rank is that of a cause. */
  unexplained?: true;
  /** Findings that would only be its consequences. */
  explains?: string[];
  spec: SpecName;
  replay?: Rule['replay'];
  message: Worded;
  fix: Worded;
  /** The server's entry in the host's config, as it should be. */
  config?(seen: Seen): ServerEntry | undefined;
}

/** Wording that is no failure. */
export interface CalmPhrase extends Wording {
  means: 'success' | 'host-stops-server' | 'signing-in' | 'call-waits' | 'nothing';
}

export function worded(text: Worded, seen: Seen): string {
  return typeof text === 'string' ? text : text(seen);
}

/** Text in which a client speaks of its own connection. The same words from a server are about a service that it calls. */
export const CLIENT_SIDE: Source[] = ['host', 'text', 'http'];
export const SERVER_SIDE: Source[] = ['stderr', 'reply'];
/** Lines that a program logged, as opposed to answers on the wire. */
export const LOGGED: Source[] = ['stderr', 'host', 'text'];
