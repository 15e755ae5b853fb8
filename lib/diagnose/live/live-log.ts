import stripAnsi from 'strip-ansi';
import { Reel, type ReelStart } from '../../sim/reel';
import type { Recording } from '../../sim/recording';
import { shorten } from '../../trace/describe';
import { TRACE_VERSION, type Entry, type Trace } from '../../trace/format';
import { readHistory } from '../../trace/history';
import { fieldsOf } from '../../trace/meaning/words';
import { messageIndex, type RpcItem } from '../../trace/pairs';
import { lastTaskReply, taskStartedBy } from '../../trace/tasks';
import type { Finding } from '../diagnose';
import { withQuotes } from '../quotes';
import { readConversations } from '../read-conversations';
import { redactFinding } from '../redact/redact-report';
import { StoryMaker } from '../story-maker';
import { judge } from '../verdict';
import { SERVER, type Call, type Position, type Session, type Update } from './messages';

const MAX_FINDINGS = 100;
const MAX_STDERR_LINES = 200;
const MAX_LINE_CHARS = 1000;
const MAX_NAME_CHARS = 40;

/** A message in the trace. */
export interface Spot {
  at: number;
  packet: number;
}

export type CallSpots = Record<'request' | 'reply', Spot | undefined>;

export interface Stderr {
  /** The newest of `count`. */
  lines: string[];
  count: number;
}

/** An update, with the end of the trace in place of its new entries. */
export interface Progress extends Omit<Update, 'entries'> {
  reel?: ReelStart;
  stderr?: Stderr;
}

/** The trace of a server that is still running. It stays in a worker, and hands the page only as much as is on screen. */
export class LiveLog {
  position: Position = { recording: 0, version: 0, entryCount: 0 };
  #session: Session | undefined;
  #entries: Entry[] = [];
  #stderr: Stderr = { lines: [], count: 0 };
  #reel = new Reel(this.trace);
  /** For the trace as it was at the last `startStory`. */
  storyMaker = new StoryMaker({ trace: this.trace });

  get trace(): Trace {
    const { name, via } = this.#session ?? {};
    // A package's scope would make the name too wide for the diagram.
    const shortName = name?.split('/').at(-1);
    return {
      format: 'wirewalk-trace',
      version: TRACE_VERSION,
      actors: [
        { id: 'client', name: via === 'file' ? 'Host' : 'Client', role: 'client' },
        { id: SERVER, name: shorten(shortName || 'Your server', MAX_NAME_CHARS), role: 'server' },
      ],
      entries: this.#entries,
    };
  }

  take({ entries, ...update }: Update): Progress {
    const emptied = update.position.recording !== this.position.recording;
    if (emptied) [this.#entries, this.#stderr] = [[], { lines: [], count: 0 }];
    this.position = update.position;
    this.#session = update.session ?? this.#session;
    if (entries.length === 0 && !update.session && !emptied) return update;

    const stderrBefore = this.#stderr.count;
    for (const entry of entries) this.#add(entry);
    this.#stderr.lines = this.#stderr.lines.slice(-MAX_STDERR_LINES);
    const { revision, via } = this.#session ?? {};
    this.#reel = new Reel(this.trace, revision, {}, via === 'file' ? undefined : 'client');
    return {
      ...update,
      reel: this.#reel.start(this.#session?.name || 'Your server'),
      stderr: emptied || this.#stderr.count > stderrBefore ? this.#stderr : undefined,
    };
  }

  excerptAt(ms: number): Recording {
    return this.#reel.excerptAt(ms);
  }

  startStory(): void {
    const trace = { ...this.trace, entries: [...this.#entries] };
    this.storyMaker = new StoryMaker({ trace }, this.#session?.revision);
  }

  /** What `check` finds since the last restart. A request with no answer yet is no finding here, as it may still get one. */
  findings(): Finding[] {
    const trace = { ...this.trace, entries: this.#entries.slice(this.#session?.firstEntry) };
    const found = judge(readConversations(trace))
      .findings.filter(({ rule }) => rule !== 'no-answer' && rule !== 'task-unfinished')
      .slice(0, MAX_FINDINGS)
      .map((finding) => ({ ...finding, line: null }));
    return withQuotes(found, '', trace).map((finding) => redactFinding(finding, (text) => text));
  }

  /** A call's request and its reply, as far as they exist. Of a call that asked for input, these are the last ones. A task's reply is its last poll's. */
  locate({ method, firstEntry, endEntry }: Pick<Call, 'method' | 'firstEntry' | 'endEntry'>): CallSpots {
    const history = readHistory({ ...this.trace, entries: this.#entries.slice(firstEntry, endEntry) });
    const requests = messageIndex(history).items.filter(({ json }) => json.method === method);
    const request =
      requests.find(({ partner }) => fieldsOf(partner?.json.result).resultType !== 'input_required') ??
      requests.at(-1);
    const spotOf = (item?: RpcItem): Spot | undefined =>
      item && { at: item.packet.at, packet: item.packet.id };
    const task = taskStartedBy(request?.partner?.whole);
    const reply = (task ? lastTaskReply(history, 'tasks/get', task) : undefined) ?? request?.partner;
    return { request: spotOf(request), reply: spotOf(reply) };
  }

  #add(entry: Entry): void {
    this.#entries.push(entry);
    if (entry.type !== 'sent' || entry.part !== 'data' || entry.stream !== 'stderr') return;
    this.#stderr.lines.push(stripAnsi(shorten(entry.text.trimEnd(), MAX_LINE_CHARS)));
    this.#stderr.count++;
  }
}
