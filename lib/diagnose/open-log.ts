import { Reel, type ReelStart } from '../sim/reel';
import type { Recording } from '../sim/recording';
import type { Trace } from '../trace/format';
import { countUpTo } from '../trace/history';
import type { TraceStory } from '../trace/trace-file';
import { filterCalls, listCalls, rowOf, type Call, type CallFilter, type CallRow } from './calls';
import { checkLog, type LogReport } from './check-log';
import { LogExports } from './log-exports';
import { StoryMaker } from './story-maker';

const PAGE_ROWS = 50;
/** A page lists no more than this of findings, servers or methods. */
const MAX_LISTED = 200;

export interface LogSummary extends LogReport {
  /** Before the list was cut. */
  findingCount: number;
  servers: string[];
  methods: string[];
  /** Whether there is anything to draw. Plain HTTP and SSE have no methods. */
  hasTraffic: boolean;
}

export interface CallPage {
  page: number;
  /** The index of its first row, among `total`. */
  first: number;
  total: number;
  rows: CallRow[];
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
  readonly exports: LogExports;
  readonly storyMaker: StoryMaker;
  readonly #trace: Trace;
  readonly #story: TraceStory | undefined;
  readonly #calls: Call[];
  #reel: Reel | undefined;
  #filtered: { key: string; calls: Call[] } | undefined;

  constructor(bytes: Uint8Array, report: (share: number) => void) {
    const log = checkLog(bytes, report);
    const { trace, conversations } = log;
    this.exports = new LogExports(log);
    this.storyMaker = new StoryMaker({ trace, story: log.story }, log.report.revision ?? undefined);
    this.#trace = trace;
    this.#story = log.story;
    this.#calls = listCalls(conversations);
    const distinct = (key: 'server' | 'method'): string[] =>
      [...new Set(this.#calls.map((call) => call[key]))].slice(0, MAX_LISTED).sort();
    this.summary = {
      ...log.report,
      findings: log.report.findings.slice(0, MAX_LISTED),
      findingCount: log.report.findings.length,
      servers: distinct('server'),
      methods: distinct('method'),
      hasTraffic:
        this.#calls.length > 0 ||
        trace.entries.some((entry) => entry.type === 'sent' && ('head' in entry || entry.part === 'chunk')),
    };
  }

  /** For the player: one server's traffic, or with no name, all. */
  startReel(server: string): ReelStart {
    this.#reel = new Reel(
      server ? withServer(this.#trace, server) : this.#trace,
      this.summary.revision ?? undefined,
      { story: server && this.summary.servers.length > 1 ? undefined : this.#story },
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
}
