import { count, shorten } from '../trace/describe';
import { WRITERS } from '../trace/export/formats';
import type { Trace } from '../trace/format';
import type { CheckedLog, LogReport } from './check-log';
import { exportFile, hasTooManyEntries } from './export-file';
import { previewOf, type Preview } from './export-preview';
import { EXPORT_TOO_LARGE, MAX_DRAWN_MESSAGES } from './limits';
import { redactReport } from './redact/redact-report';
import { Redactor } from './redact/redactor';
import type { Redaction } from './redact/stand-ins';
import { withhold } from './redact/withhold';
import { toSavedReport } from './saved-report';

const MAX_LISTED = 200;

/** By default an export has only the protocol's structure, and even that is redacted. */
export interface ExportOptions {
  keepContent?: boolean;
  /** Turns the redactor off. The report was redacted when the log was read, and stays so. */
  keepSecrets?: boolean;
  /** Further words to take out. */
  also?: string[];
}

interface Shared {
  trace: Trace;
  report: LogReport;
  redactions: Redaction[];
}

export interface ExportPreview extends Preview {
  /** The first of `redactionCount`. */
  redactions: Redaction[];
  redactionCount: number;
}

/** A finding names its server, so it has to use the name that the export gives that server. */
function withServerNames(report: LogReport, { actors, entries }: Trace): LogReport {
  const names = new Map(actors.flatMap(({ id, name, role }) => (role === 'server' ? [[id, name]] : [])));
  const moments = new Set(report.findings.map(({ at }) => at));
  const servers = new Map<string, string | undefined>();
  for (const entry of entries)
    if (entry.type === 'mark' && moments.has(entry.at)) servers.set(`at ${entry.at}`, names.get(entry.actor));
    else if (entry.type === 'sent' && moments.has(entry.at))
      servers.set(`packet ${entry.id}`, names.get(entry.to) ?? names.get(entry.from));
  const findings = report.findings.map((finding) => {
    const place = finding.packet === undefined ? `at ${finding.at}` : `packet ${finding.packet}`;
    return { ...finding, server: servers.get(place) ?? finding.server };
  });
  return { ...report, findings };
}

function tooLarge({ keepContent }: ExportOptions): Error {
  return new Error(`${EXPORT_TOO_LARGE}${keepContent ? ', or export it without its content' : ''}.`);
}

/** The exports of one log, and their preview. Each throws a message for people if the export would be too large. */
export class LogExports {
  #last: { key: string; shared: Shared } | undefined;

  constructor(private readonly log: CheckedLog) {}

  preview(options: ExportOptions = {}): ExportPreview {
    const { trace, report, redactions } = this.#shared(options);
    return {
      ...previewOf(trace, report),
      redactions: redactions
        .slice(0, MAX_LISTED)
        .map((found) => ({ ...found, before: shorten(found.before) })),
      redactionCount: redactions.length,
    };
  }

  /** The trace with its report, in pieces, and how many secrets were taken out of it. */
  file(options: ExportOptions = {}): { pieces: string[]; redactionCount: number } {
    const { trace, report, redactions } = this.#shared(options);
    const content = !options.keepContent ? 'withheld' : options.keepSecrets ? 'kept' : 'redacted';
    const pieces = exportFile(trace, toSavedReport(report, content));
    if (!pieces) throw tooLarge(options);
    return { pieces, redactionCount: redactions.length };
  }

  write(format: keyof typeof WRITERS, options: ExportOptions = {}): string {
    if (format === 'trace') return this.file(options).pieces.join('');
    if (
      format !== 'jsonl' &&
      this.log.trace.entries.filter(({ type }) => type === 'sent').length > MAX_DRAWN_MESSAGES
    )
      throw new Error(
        `A diagram can have ${count(MAX_DRAWN_MESSAGES, 'message')}, and this log has more. Export the trace instead.`,
      );
    return WRITERS[format]({ trace: this.#shared(options).trace });
  }

  /** The preview and the download that follows it share one copy. */
  #shared(options: ExportOptions): Shared {
    const key = JSON.stringify(options);
    if (this.#last?.key !== key) {
      this.#last = undefined;
      this.#last = { key, shared: this.#share(options) };
    }
    return this.#last.shared;
  }

  #share(options: ExportOptions): Shared {
    const { log } = this;
    const { keepContent, keepSecrets, also } = options;
    // Redacting takes much longer than measuring, so a refusal comes first.
    if (hasTooManyEntries(log.trace)) throw tooLarge({});
    if (keepContent && !exportFile(log.trace, { ...log.report })) throw tooLarge(options);

    const redactor = keepSecrets ? undefined : new Redactor(log.trace, also);
    const { trace, report } = keepContent
      ? { ...log, trace: redactor?.trace() ?? log.trace }
      : withhold(log, redactor);
    return {
      trace,
      report: withServerNames(redactor ? redactReport(report, log.trace, redactor) : report, trace),
      redactions: redactor?.redactions ?? [],
    };
  }
}
