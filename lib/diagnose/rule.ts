import type { Features } from '../protocol/mcp/revisions';
import type { SpecName } from '../protocol/specs';
import type { Mark, Sent } from '../trace/format';
import type { Conversation, HttpExchange, Rpc } from './conversation';

export type Severity = 'error' | 'warning' | 'note';

/** What shows a fault. A message or an exchange is judged in its own revision, and the rest in the conversation's. */
export type Evidence = Rpc | HttpExchange | Sent | Mark;

export interface Details {
  /** Which of an exchange's packets shows it, if not the request. */
  packet?: Sent;
  /** The request's header that shows it. */
  header?: string;
  /** In place of the rule's usual fix. */
  fix?: string;
  /** Reports with the same cause become one finding. By default all of a rule's, on one server, have the same. */
  cause?: string;
  /** In place of the rule's usual section and story. `null` where no story fits. */
  spec?: SpecName;
  replay?: Rule['replay'] | null;
  /** The path of a lesson that teaches the fix. */
  lesson?: string;
  /** More rules that this report explains, beside those that its rule always does. */
  explains?: string[];
}

/** `message` says what happened in this log. Backticks mark code. */
export type Report = (evidence: Evidence, message: string, details?: Details) => void;

export interface Rule {
  id: string;
  /** What it asks for, or for a suspicion what it looks for. */
  summary: string;
  fix: string;
  spec: SpecName;
  /** A broken MUST is an error, and a broken SHOULD or a suspicion a warning. Nothing, in a revision where it does not bind. */
  severity(features: Features): Severity | undefined;
  /** Rules whose reports, in a conversation where this one has any, would only be its consequences. */
  explains?: string[];
  /** It looks for a likely cause of failure, and not for a broken rule. */
  suspects?: true;
  /** It binds plain JSON-RPC too. */
  plain?: true;
  /** The story that replays this fault. */
  replay?: { demo: string; story: string };
  check(conversation: Conversation, report: Report): void;
}
