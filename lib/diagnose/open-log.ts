import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { Reel, type ReelStart } from '../sim/reel';
import type { Recording } from '../sim/simulation';
import { shorten } from '../trace/describe';
import { WRITERS } from '../trace/export/formats';
import type { Trace } from '../trace/format';
import { countUpTo } from '../trace/history';
import { wireText } from '../trace/http-text';
import { filterCalls, listCalls, rowOf, type Call, type CallFilter, type CallRow } from './calls';
import { diagnose, type Diagnosis } from './diagnose';
import { importLog } from './import';
import { withQuotes, type Quoted } from './quotes';
import { readConversations } from './read-conversations';
import { redact, type Redaction } from './redact';

const PAGE_ROWS = 50;
/** A page lists no more than this of findings, methods or redactions. */
const MAX_LISTED = 200;
const MAX_QUOTED_CHARS = 300;
const MAX_PREVIEW_CHARS = 2000;
/** The part of the progress that importing takes. The rules take the rest. */
const IMPORT_SHARE = 0.6;

export interface LogSummary extends Diagnosis {
  format: string;
  remarks: string[];
  findings: Quoted[];
  /** Before the list was cut. */
  findingCount: number;
  servers: string[];
  methods: string[];
}

export interface CallPage {
  page: number;
  /** The index of its first row, among `total`. */
  first: number;
  total: number;
  rows: CallRow[];
}

/** What to leave out of an export. Without one, nothing is. */
export interface Hiding {
  also: string[];
}

function withServer(trace: Trace, name: string): Trace {
  const id = trace.actors.find((actor) => actor.name === name)?.id;
  const kept = new Set<number>();
  const entries = trace.entries.filter((entry) => {
    if (entry.type === 'sent' && (entry.from === id || entry.to === id)) kept.add(entry.id);
    return 'id' in entry ? kept.has(entry.id) : entry.type === 'closed' || entry.actor === id;
  });
  return { ...trace, entries };
}

/** A log that has been read. It stays in a worker, and hands the page only as much as is on screen. */
export class OpenLog {
  readonly summary: LogSummary;
  readonly #trace: Trace;
  readonly #calls: Call[];
  #reel: Reel | undefined;
  #filtered: { key: string; calls: Call[] } | undefined;

  constructor(bytes: Uint8Array, report: (share: number) => void) {
    const text = legacyHookDecode(bytes);
    const { format, trace, parsed, remarks } = importLog(text, (share) => report(share * IMPORT_SHARE));
    const conversations = readConversations(trace, parsed);
    report(IMPORT_SHARE);
    const diagnosis = diagnose(conversations);
    const findings = withQuotes(diagnosis.findings.slice(0, MAX_LISTED), text, trace);
    this.#trace = trace;
    this.#calls = listCalls(conversations);
    const distinct = (key: 'server' | 'method'): string[] =>
      [...new Set(this.#calls.map((call) => call[key]))].slice(0, MAX_LISTED).sort();
    this.summary = {
      ...diagnosis,
      format,
      remarks,
      findings: findings.map((finding) => ({
        ...finding,
        quote: shorten(finding.quote ?? '', MAX_QUOTED_CHARS),
      })),
      findingCount: diagnosis.findings.length,
      servers: distinct('server'),
      methods: distinct('method'),
    };
  }

  /** For the player: one server's traffic, or with no name, all. */
  startReel(server: string): ReelStart {
    this.#reel = new Reel(
      server ? withServer(this.#trace, server) : this.#trace,
      this.summary.revision ?? undefined,
    );
    return this.#reel.start('Your traffic');
  }

  excerptAt(ms: number): Recording {
    return (this.#reel as Reel).excerptAt(ms);
  }

  /** A page of the calls that pass the filter: by its number, or the one that holds a moment. */
  listPage(filter: CallFilter, where: { page: number } | { ms: number }): CallPage {
    const key = JSON.stringify(filter);
    if (this.#filtered?.key !== key) this.#filtered = { key, calls: filterCalls(this.#calls, filter) };
    const { calls } = this.#filtered;
    const page =
      'page' in where
        ? where.page
        : Math.floor(Math.max(0, countUpTo(calls, where.ms, ({ packet }) => packet.at) - 1) / PAGE_ROWS);
    const rows = calls
      .slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS)
      .map((call) => rowOf(call, !this.#trace.untimed));
    return { page, first: page * PAGE_ROWS, total: calls.length, rows };
  }

  /** What an export would lose, and the start of what it would keep. */
  preview(hiding: Hiding | undefined): { redactions: Redaction[]; total: number; left: string } {
    const { trace, redactions } = this.#shared(hiding);
    const texts = trace.entries
      .slice(0, MAX_LISTED)
      .flatMap((entry) =>
        entry.type === 'sent' ? wireText(entry) : entry.type === 'mark' ? (entry.data?.text ?? []) : [],
      );
    return {
      redactions: redactions
        .slice(0, MAX_LISTED)
        .map((found) => ({ ...found, before: shorten(found.before) })),
      total: redactions.length,
      left: texts.map((text) => shorten(String(text), MAX_PREVIEW_CHARS).trim()).join('\n\n'),
    };
  }

  #shared(hiding: Hiding | undefined): ReturnType<typeof redact> {
    return hiding ? redact(this.#trace, hiding.also) : { trace: this.#trace, redactions: [] };
  }

  write(format: keyof typeof WRITERS, hiding: Hiding | undefined): string {
    return WRITERS[format](this.#shared(hiding).trace, {});
  }
}
