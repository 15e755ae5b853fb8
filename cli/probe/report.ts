import stripAnsi from 'strip-ansi';
import type { Conversation } from '@/lib/diagnose/conversation';
import { readConversations } from '@/lib/diagnose/read-conversations';
import { redactFinding, type Hide } from '@/lib/diagnose/redact/redact-report';
import { Redactor } from '@/lib/diagnose/redact/redactor';
import type { Verdict } from '@/lib/diagnose/verdict';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import { FEATURES, type Era, type Revision } from '@/lib/protocol/mcp/revisions';
import { shorten } from '@/lib/trace/describe';
import { toReported, type Reported } from '../terminal/report';
import type { Failure } from '../connect/cause';
import type { Cors } from './cors';
import { judgeProbe } from './findings';
import type { ListName, Offer } from '../connect/offers';
import type { SignIn } from './sign-in';
import { givenValues, type Target } from '../connect/target';
import type { Probed } from './visit';

const STDERR_LINES = 12;
/** These would crowd the error and the server's own frames out of a stack trace. */
const NODES_OWN_FRAME = /^ {4}at (.* \()?node:/;
const MAX_QUOTE_CHARS = 300;
/** For a sentence of ours that holds a server's URLs or names. */
const MAX_SENTENCE_CHARS = 800;

export type ProbeReport = {
  verdict: Verdict;
  connected: boolean;
  server: { name?: string; version?: string } | null;
  era: Era | null;
  revision: Revision | null;
  transport: string | null;
  capabilities: string[];
  messages: number;
  failures: string[];
  /** Its last lines, after a failure. */
  stderr: string[];
  findings: Reported[];
  remarks: string[];
  /** Only for a URL: `cors` once the server has answered as one, and `signIn` after a 401. */
  cors?: Cors;
  signIn?: SignIn;
} & Partial<Record<ListName, Offer[]>>;

function transportOf(target: Target, conversations: Conversation[]): string {
  if ('command' in target) return 'stdio';
  const events = conversations.flatMap(({ exchanges }) => exchanges).flatMap(({ events }) => events);
  return events.some(({ event }) => event === 'endpoint') ? 'HTTP+SSE' : 'Streamable HTTP';
}

function sentenceOf({ step, what, quote, advice }: Failure, hide: Hide): string {
  const clean = (text: string | undefined, most: number): string | undefined =>
    text && shorten(hide(text).replace(/\s+/g, ' ').trim(), most);
  const said = clean(quote, MAX_QUOTE_CHARS);
  return [step, clean(what, MAX_SENTENCE_CHARS), said && `“${said}”`, clean(advice, MAX_SENTENCE_CHARS)]
    .filter(Boolean)
    .join(' ');
}

/** What a probe found, with its secrets taken out. `toPrint` are the failures, less what the findings say of them. */
export function reportOn(target: Target, probed: Probed): { report: ProbeReport; toPrint: string[] } {
  const { server, offers, failures, remarks, trace, cors, signIn } = probed;
  const redactor = new Redactor(trace, 'url' in target ? givenValues(target) : []);
  const hide = (text: string): string => redactor.text(text);
  const fit = (text: string): string => shorten(hide(text), MAX_SENTENCE_CHARS);
  const hideIn = (value: unknown): string | undefined =>
    typeof value === 'string' ? hide(value) : undefined;
  const conversations = readConversations(trace);
  const { verdict, messages, findings, explained } = judgeProbe(probed);
  const stderr =
    failures.length > 0 ? conversations.flatMap(({ stderr }) => stderr.map(({ text }) => text)) : [];
  const report: ProbeReport = {
    verdict,
    connected: server !== undefined,
    server: isObject(server?.info)
      ? { name: hideIn(server.info.name), version: hideIn(server.info.version) }
      : null,
    era: server ? FEATURES[server.revision].era : null,
    revision: server?.revision ?? null,
    transport: server ? transportOf(target, conversations) : null,
    capabilities: isObject(server?.capabilities) ? Object.keys(server.capabilities).map(hide) : [],
    ...Object.fromEntries(
      Object.entries(offers).map(([list, items]) => [
        list,
        items.map(({ name, uri, description }) => ({
          name: hide(name),
          uri: hideIn(uri),
          description: hideIn(description),
        })),
      ]),
    ),
    messages,
    failures: failures.map((failure) => sentenceOf(failure, hide)),
    stderr: hide(stripAnsi(stderr.join('')))
      .split(/\r?\n/)
      .filter((line) => line.trim() && !NODES_OWN_FRAME.test(line))
      .slice(-STDERR_LINES)
      .map((line) => shorten(line, MAX_QUOTE_CHARS)),
    findings: findings.map((finding) => toReported(redactFinding({ ...finding, line: null }, fit))),
    remarks: remarks.map(fit),
    cors: cors && { ...cors, origin: fit(cors.origin) },
    signIn: signIn && {
      ...signIn,
      steps: signIn.steps.map(({ url, outcome }) => ({ url: fit(url), outcome: fit(outcome) })),
    },
  };
  const toPrint = failures.flatMap((failure) =>
    explained.has(failure) ? (failure.step ?? []) : sentenceOf(failure, hide),
  );
  return { report, toPrint };
}
