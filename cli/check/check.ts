import { resolve } from 'node:path';
import { checkLog, type CheckedLog } from '@/lib/diagnose/check-log';
import { RECORDING_FORMAT } from '@/lib/diagnose/import/recording-format';
import { EXIT_CODES } from '@/lib/diagnose/verdict';
import { caveatsOf, HEADLINES, messageCountOf } from '@/lib/diagnose/verdict-text';
import type { TraceStory } from '@/lib/trace/trace-file';
import { exportIfAsked } from './check-export';
import { printableJson, printableLines } from '../terminal/printable';
import type { Args } from '../args/read-args';
import { newestRecording } from '../record/numbered-files';
import { readInput } from './read-input';
import { findingsLines, remarksLines, toReported, type Outcome } from '../terminal/report';

/** A script that asked for JSON gets a verdict even for text that is no log. */
function unreadable({ message }: Error): Outcome {
  const [why = ''] = message.split('\n');
  process.stderr.write(printableLines(`wirewalk: ${message}`.split('\n')));
  const report = {
    verdict: 'unknown',
    format: null,
    messages: 0,
    revision: null,
    findings: [],
    remarks: [why],
  };
  return { code: EXIT_CODES.unknown, output: printableJson(report) };
}

function storyLines({ title, steps }: TraceStory): string[] {
  return [`Story: ${title}`, ...steps.map(({ caption }, index) => `  ${index + 1}. ${caption}`), ''].map(
    (line) => line.replace(/\s*\n\s*/g, ' '),
  );
}

function readableLines(name: string, { report, trace, story }: CheckedLog): string[] {
  const { verdict, format, host, revision, remarks } = report;
  const servers = trace.actors.filter(({ role }) => role === 'server');
  const findings = findingsLines(report.findings.map(toReported), servers.length > 1);
  return [
    `${name}: ${format}${host ? ` from ${host}` : ''}, ${messageCountOf(report)}, revision ${revision ?? 'not shown'}`,
    '',
    ...(story ? storyLines(story) : []),
    ...remarksLines('What this log cannot show:', remarks),
    ...(findings.length > 0 ? [...findings, ''] : []),
    [`Verdict: ${verdict}. ${HEADLINES[verdict]}.`, ...caveatsOf(report)].join(' '),
  ];
}

/** Says whether the traffic in a log failed, and why. */
export async function check({ values, positionals }: Args<'check'>): Promise<Outcome> {
  const [path, ...extra] = positionals;
  if (!path || extra.length > 0) throw new Error('Name one log to check, or - for standard input.');

  const bytes = await readInput(path);
  let log;
  try {
    log = checkLog(bytes);
  } catch (error) {
    if (values.json) return unreadable(error as Error);
    throw error;
  }
  await exportIfAsked(log, values);
  const newer = path !== '-' && log.report.format === RECORDING_FORMAT && newestRecording(path);
  if (newer && resolve(newer) !== resolve(path))
    log.report.remarks.push(`This is not the latest run. To see that one, check ${newer}.`);
  const { verdict, findings, ...rest } = log.report;
  return {
    code: EXIT_CODES[verdict],
    output: values.json
      ? printableJson({ verdict, ...rest, findings: findings.map(toReported) })
      : printableLines(readableLines(path === '-' ? 'Standard input' : path, log)),
  };
}
