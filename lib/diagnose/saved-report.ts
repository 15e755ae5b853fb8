import { isObject, type JsonObject } from '../protocol/jsonrpc/message';
import { isRevision } from '../protocol/mcp/revisions';
import { misfit, oneOf, text, type Shape } from '../trace/read';
import type { LogReport } from './check-log';
import type { Finding } from './diagnose';

// The report that an export carries. Anyone can write such a file, so reading takes only the members listed here.

export const REPORT_VERSION = 1;

/** What was done to the content of the trace beside it. */
export type Content = 'withheld' | 'redacted' | 'kept';

type Fits = Shape[string];

const optional =
  (fits: Fits): Fits =>
  (value) =>
    value === undefined || fits(value);
const count: Fits = (value) => Number.isSafeInteger(value) && (value as number) >= 0;

/** A finding links only to these sites, and to a demo or a lesson on this one. Any other link is dropped. */
const SPEC =
  /^https:\/\/(modelcontextprotocol\.io|www\.jsonrpc\.org|html\.spec\.whatwg\.org|fetch\.spec\.whatwg\.org|www\.rfc-editor\.org|www\.w3\.org)\/[\w./#%-]*$/;
const LESSON = /^\/learn\/[a-z-]+\/$/;
const REPLAY = /^\/demos\/[a-z\d-]+\/#story=[\w-]+$/;

// These list every member, so the compiler says when a new one has to be added.
const FINDING: Record<keyof Finding, Fits> = {
  rule: text,
  severity: oneOf('error', 'warning', 'note'),
  cause: optional((cause) => typeof cause === 'boolean'),
  line: (line) => line === null || count(line),
  message: text,
  fix: text,
  config: optional(text),
  spec: optional(text),
  server: text,
  times: count,
  replay: optional(text),
  lesson: optional(text),
  at: Number.isFinite,
  packet: optional(Number.isFinite),
  header: optional(text),
  quote: optional(text),
  focus: optional(text),
};
const REPORT: Record<keyof LogReport, Fits> = {
  format: text,
  host: optional(text),
  verdict: oneOf('fault', 'failed', 'clean', 'unknown'),
  messages: count,
  revision: (revision) => revision === null || isRevision(revision),
  findings: Array.isArray,
  remarks: (remarks) => Array.isArray(remarks) && remarks.every(text),
  linesNotUnderstood: count,
};

/** The members that the shape lists. It throws if one of them does not fit. */
function take(value: unknown, shape: Shape, where: string): JsonObject {
  const object = isObject(value) ? value : {};
  const key = misfit(object, shape);
  if (key) throw new Error(`In ${where}, "${key}" is missing or wrong.`);
  return Object.fromEntries(
    Object.keys(shape).flatMap((name) => (name in object ? [[name, object[name]]] : [])),
  );
}

function readFinding(value: unknown, index: number): Finding {
  const finding = take(value, FINDING, `finding ${index + 1} of its report`);
  if (!SPEC.test(String(finding.spec))) delete finding.spec;
  if (!REPLAY.test(String(finding.replay))) delete finding.replay;
  if (!LESSON.test(String(finding.lesson))) delete finding.lesson;
  return finding as unknown as Finding;
}

export function toSavedReport(report: LogReport, content: Content): JsonObject {
  return { version: REPORT_VERSION, content, ...report };
}

/** Throws a message for people. `remarks` are about the export's own file, and follow those that it carries. */
export function readSavedReport(saved: unknown, remarks: string[]): LogReport {
  const version = isObject(saved) ? saved.version : undefined;
  if (version !== REPORT_VERSION) {
    const found = typeof version === 'number' ? `version ${version}` : 'no version';
    throw new Error(
      `Its report has ${found}, and this Wirewalk reads version ${REPORT_VERSION}. Try a newer Wirewalk.`,
    );
  }
  const report = take(saved, REPORT, 'its report') as unknown as LogReport;
  return {
    ...report,
    format: 'wirewalk-trace',
    findings: report.findings.map(readFinding),
    remarks: [...report.remarks, ...remarks],
  };
}
