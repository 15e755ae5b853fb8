import type { Trace } from '../trace/format';
import type { TraceStory } from '../trace/trace-file';
import type { Conversation } from './conversation';
import { detectSetup } from './hosts/setup';
import { importLog } from './import';
import { RECORDING_FORMAT } from './import/recording-format';
import { withQuotes, type Quoted } from './quotes';
import { readConversations } from './read-conversations';
import { redactReport } from './redact/redact-report';
import { judge, type Judgement } from './verdict';

/** The part of the progress that importing takes. The rules take the rest. */
const IMPORT_SHARE = 0.6;

/** All that the command and the page say about a log. It is plain data, so an export can carry it. */
export interface LogReport extends Judgement {
  format: string;
  /** The program that wrote the log, where that shows. */
  host?: string;
  findings: Quoted[];
  /** What this log cannot show or has lost, in a sentence each. */
  remarks: string[];
}

export interface CheckedLog {
  /** Its secrets are taken out, and its quotes are cut to size. */
  report: LogReport;
  /** These two are as the log has them, secrets included. */
  trace: Trace;
  conversations: Conversation[];
  /** Set if the log is a captioned trace. */
  story?: TraceStory;
}

const ONLY_DISCOVERY =
  'This recording holds only `server/discover`. If the client went on to start the server again, that session is in the next file, whose name ends in -2 or a higher number.';

/** Whether the client did nothing but ask a stdio server which revisions it speaks. */
export function isOnlyDiscovery({ calls, exchanges }: Conversation): boolean {
  return exchanges.length === 0 && calls.every(({ method }) => method === 'server/discover');
}

/** Reads a log and judges it, or throws a message for people. `progress` is told how far it is, from 0 to 1. */
export function checkLog(log: string | Uint8Array, progress: (share: number) => void = () => {}): CheckedLog {
  const { format, text, trace, parsed, remarks, saved, story } = importLog(log, (share) =>
    progress(share * IMPORT_SHARE),
  );
  const conversations = readConversations(trace, parsed);
  progress(IMPORT_SHARE);
  if (saved) return { report: saved, trace, conversations, story };
  const setup = detectSetup(text);
  const judgement = judge(conversations, setup);
  const findings = withQuotes(judgement.findings, text, trace);
  const report = { ...judgement, format, findings, host: setup.host?.name, remarks };
  if (report.verdict === 'clean' && format === RECORDING_FORMAT && conversations.every(isOnlyDiscovery)) {
    report.verdict = 'unknown';
    remarks.push(ONLY_DISCOVERY);
  }
  return { report: redactReport(report, trace), trace, conversations, story };
}
