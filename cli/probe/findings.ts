import type { HttpExchange } from '@/lib/diagnose/conversation';
import { diagnose, type Finding } from '@/lib/diagnose/diagnose';
import { nextStep } from '@/lib/diagnose/hosts/advice';
import type { Setup } from '@/lib/diagnose/hosts/setup';
import { readConversations } from '@/lib/diagnose/read-conversations';
import { isRefused } from '@/lib/diagnose/reading/terms';
import { judge, type Verdict } from '@/lib/diagnose/verdict';
import type { Sent, Trace } from '@/lib/trace/format';
import { echoes, type Failure } from '../connect/cause';
import { exchangesIn } from '../connect/tap';
import type { Probed } from './visit';

// The probe knows what it tried, and the checker knows many errors. This joins the two, so that each thing is said once.

const SETUP: Setup = {
  system: process.platform === 'win32' ? 'windows' : process.platform === 'darwin' ? 'macos' : 'linux',
};

/** The checker words these for a host's user. The probe's own words name its flags, the scope or the body. */
const PROBE_SAYS_BETTER = ['scope-missing', 'redirected', 'wrong-url', 'session-lost'];

/** These only guess at what the probe has found out, and has said in a failure or a finding of its own. */
const PROBE_HAS_SAID = ['no-answer', 'server-unreachable', 'sign-in-required', 'www-authenticate'];

/** In a log it may be the client that lost the session id, but the probe knows that it sent it. */
const FORGETS_SESSIONS = {
  message:
    'The server accepted `initialize`, but then refused a request in that session. Probably it makes a new transport for each request, and so forgets the session.',
  fix: 'Keep each session’s transport in a map by its session id, and pass each request to its session’s transport. Or set `sessionIdGenerator: undefined` to run without sessions.',
};

export interface Judged {
  verdict: Verdict;
  messages: number;
  findings: Finding[];
  /** The failures that a finding says all about. */
  explained: Set<Failure>;
}

function isOpening({ request, asked }: HttpExchange): boolean {
  return request?.head.method === 'GET' || ['server/discover', 'initialize'].includes(asked[0]?.method ?? '');
}

/** The probe guesses at the era and the transport. When it fails, its refused guesses would be blamed too. */
function withoutWrongGuesses({ trace, failures }: Probed): Trace {
  if (failures.length === 0) return trace;
  const guesses = exchangesIn(trace).filter(
    (http) =>
      isOpening(http) && isRefused(http) && !failures.some(({ packet }) => packet === http.response?.id),
  );
  const dropped = new Set(guesses.map(({ request }) => request?.exchange));
  return {
    ...trace,
    entries: trace.entries.filter((entry) => entry.type !== 'sent' || !dropped.has(entry.exchange)),
  };
}

function quoteOf(packet: Sent | undefined): string | undefined {
  if (packet?.part === 'response') return `HTTP ${packet.head.status} ${packet.text}`.trim();
  return packet?.text.trim() || undefined;
}

/** The checker's finding about one of the probe's failures, or nothing if it adds nothing to that. */
function adapt(finding: Finding, failure: Failure, { server }: Probed): Finding | undefined {
  const { what, quote, advice = finding.fix, response } = failure;
  // Without a cause, all that a finding can add is a next step.
  if (!finding.cause && (failure.advice || failure.packet === undefined)) return undefined;
  if (PROBE_SAYS_BETTER.includes(finding.rule) && failure.advice)
    return { ...finding, message: quote ? `${what} “${quote}”` : what, fix: advice, quote: undefined };
  return {
    ...finding,
    ...(finding.rule === 'no-session' && server && FORGETS_SESSIONS),
    ...(response && quote && { quote: `HTTP ${response.status} ${quote}` }),
  };
}

export function judgeProbe(probed: Probed): Judged {
  const { trace, failures } = probed;
  const conversations = readConversations(withoutWrongGuesses(probed));
  // An echo would have the rules judge our own client's words as the server's.
  const judged = echoes(trace) ? diagnose(conversations, []) : judge(conversations, SETUP);
  const packets = new Map(
    trace.entries.flatMap((entry) => (entry.type === 'sent' ? [[entry.id, entry]] : [])),
  );
  const shownBy = ({ packet = 0 }: Finding | Failure): string | undefined => quoteOf(packets.get(packet));
  const quoted = (finding: Finding): Finding => ({ ...finding, quote: finding.quote ?? shownBy(finding) });

  const explained = new Set<Failure>();
  const checkers = judged.findings.flatMap((found) => {
    if (PROBE_HAS_SAID.includes(found.rule)) return [];
    // The checker's usual next step is to run the probe.
    const finding = quoted({ ...found, fix: found.fix.replace(nextStep(SETUP), '').trim() || found.fix });
    const same =
      found.cause === undefined ? [] : failures.filter((failure) => shownBy(failure) === shownBy(found));
    if (!same[0]) return finding;
    const adapted = adapt(finding, same[0], probed);
    if (adapted) for (const failure of same) explained.add(failure);
    return adapted ?? [];
  });
  const own = probed.findings.filter(
    ({ packet }) => packet === undefined || !checkers.some((other) => other.cause && other.packet === packet),
  );
  const rank = ({ cause }: Finding): number => (cause ? 0 : cause === false ? 1 : 2);
  const findings = [...checkers, ...own].sort((a, b) => rank(a) - rank(b));

  const caused = findings.some(({ cause }) => cause) || failures.some(({ isCause }) => isCause);
  const failed = failures.length > 0 || findings.some(({ severity }) => severity === 'error');
  const verdict = caused ? 'fault' : failed ? 'failed' : 'clean';
  return { verdict, messages: judged.messages, findings, explained };
}
