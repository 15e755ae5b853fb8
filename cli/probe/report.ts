import type { Conversation } from '@/lib/diagnose/conversation';
import { readConversations } from '@/lib/diagnose/read-conversations';
import { redactFinding } from '@/lib/diagnose/redact/redact-report';
import { Redactor } from '@/lib/diagnose/redact/redactor';
import type { Verdict } from '@/lib/diagnose/verdict';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import { FEATURES, type Era, type Revision } from '@/lib/protocol/mcp/revisions';
import { shorten, tryParse } from '@/lib/trace/describe';
import { toReported, type Reported } from '../terminal/report';
import { MAX_SENTENCE_CHARS, sentenceOf, stderrTail } from '../connect/failure-text';
import type { Cors } from './cors';
import { judgeProbe } from './findings';
import type { ListName, Offer } from '../connect/offers';
import type { SignIn } from './sign-in';
import { givenValues, type Target } from '../connect/target';
import type { Probed } from './visit';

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
  /** The tool that `--call` named, and its result if one came. */
  call?: { name: string; result?: unknown };
} & Partial<Record<ListName, Offer[]>>;

function transportOf(target: Target, conversations: Conversation[]): string {
  if ('command' in target) return 'stdio';
  const events = conversations.flatMap(({ exchanges }) => exchanges).flatMap(({ events }) => events);
  return events.some(({ event }) => event === 'endpoint') ? 'HTTP+SSE' : 'Streamable HTTP';
}

/** What a probe found, with its secrets taken out. `toPrint` are the failures, less what the findings say of them. */
export function reportOn(target: Target, probed: Probed): { report: ProbeReport; toPrint: string[] } {
  const { server, offers, failures, remarks, trace, cors, signIn, call } = probed;
  const redactor = new Redactor(trace, 'url' in target ? givenValues(target) : []);
  const hide = (text: string): string => redactor.text(text);
  const fit = (text: string): string => shorten(hide(text), MAX_SENTENCE_CHARS);
  const hideIn = (value: unknown): string | undefined =>
    typeof value === 'string' ? hide(value) : undefined;
  const conversations = readConversations(trace);
  const { verdict, messages, findings, explained } = judgeProbe(probed);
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
    call: call && {
      name: hide(call.name),
      result: call.result && tryParse(hide(JSON.stringify(call.result))),
    },
    messages,
    failures: failures.map((failure) => sentenceOf(failure, hide)),
    stderr: failures.length > 0 ? stderrTail(trace, hide) : [],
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
