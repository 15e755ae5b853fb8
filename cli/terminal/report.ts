import type { Quoted } from '@/lib/diagnose/quotes';
import type { Severity } from '@/lib/diagnose/rule';
import { count } from '@/lib/trace/describe';
import { BASE_PATH } from '../site/built-site';

// Findings as `check` and `probe` print them.

const SITE = `http://127.0.0.1:3000${BASE_PATH}`;
const MAX_PRINTED = 100;

/** What a command prints, and its exit code. */
export interface Outcome {
  output: string;
  code: number;
  /** Resolves when the server's process has ended. The output does not wait for that, but the exit does. */
  closing?: Promise<void>;
}

export type Reported = Omit<Quoted, 'at' | 'packet' | 'header' | 'focus'>;

/** Takes a finding that has been redacted. */
export function toReported(finding: Quoted): Reported {
  const { rule, severity, cause, line, message, fix, config, spec, server, times, replay, quote } = finding;
  return {
    rule,
    severity,
    cause,
    line,
    message,
    fix,
    config,
    spec,
    server,
    times,
    replay: replay && SITE + replay,
    lesson: finding.lesson && SITE + finding.lesson,
    quote,
  };
}

export function hasErrors(findings: Reported[]): boolean {
  return findings.some(({ severity }) => severity === 'error');
}

function findingLines(finding: Reported, nameServer: boolean): string[] {
  const { severity, rule, line, server, times, message, quote, fix, config, spec, replay } = finding;
  const where = [line !== null && `line ${line}`, nameServer && server, times > 1 && `${times} times`];
  return [
    [`${severity} ${rule}`, ...where].filter(Boolean).join(', '),
    `  ${message}`,
    ...(quote ? [`  ${line ?? ''} | ${quote}`] : []),
    `  Fix:    ${fix}`,
    ...(config?.split('\n').map((text) => `            ${text}`) ?? []),
    ...(spec ? [`  Spec:   ${spec}`] : []),
    ...(replay ? [`  Replay: ${replay}`] : []),
    ...(finding.lesson ? [`  Lesson: ${finding.lesson}`] : []),
    '',
  ];
}

function tally(findings: Reported[]): string {
  const counts = (['error', 'warning', 'note'] satisfies Severity[]).flatMap((wanted) => {
    const { length } = findings.filter(({ severity }) => severity === wanted);
    return length > 0 ? count(length, wanted) : [];
  });
  return `${counts.join(', ')}.`;
}

export function findingsLines(findings: Reported[], nameServers = false): string[] {
  if (findings.length === 0) return [];
  return [
    ...findings.slice(0, MAX_PRINTED).flatMap((finding) => findingLines(finding, nameServers)),
    ...(findings.length > MAX_PRINTED ? [`These are the first ${MAX_PRINTED}. --json lists them all.`] : []),
    tally(findings) + (findings.some(({ replay }) => replay) ? ' To open a replay, first run wirewalk.' : ''),
  ];
}

export function remarksLines(title: string, remarks: string[]): string[] {
  return remarks.length > 0 ? [title, ...remarks.map((remark) => `  - ${remark}`), ''] : [];
}
