import { FEATURES, type Revision } from '../protocol/mcp/revisions';
import { specLink } from '../protocol/specs';
import type { Mark, Sent } from '../trace/format';
import type { Conversation } from './conversation';
import type { Details, Evidence, Rule, Severity } from './rule';
import { RULES } from './rules';

export interface Finding {
  rule: string;
  severity: Severity;
  /** `true` if it explains a failure, and `false` if it shows a failure without explaining it. */
  cause?: boolean;
  /** Where the log first shows it. A run has no lines. */
  line: number | null;
  message: string;
  fix: string;
  /** Configuration to paste, where the fix has some. */
  config?: string;
  /** The URL of the section that it rests on. A saved report loses one that leads to no specification. */
  spec?: string;
  server: string;
  /** How often the same cause showed. */
  times: number;
  /** The path, within the site, of a story that replays the fault. */
  replay?: string;
  /** The path, within the site, of a lesson that teaches the fix. */
  lesson?: string;
  /** Its moment in the trace, and its packet's id unless a line of the host's own shows it. */
  at: number;
  packet?: number;
  /** The header of that packet that shows it. */
  header?: string;
  /** The text that shows it, whole, where that is not simply its line. */
  quote?: string;
  /** The words in the quote that matter, which a cut must keep. */
  focus?: string;
}

export interface Diagnosis {
  messages: number;
  /** That of the conversation with the most messages, of those that show theirs. */
  revision: Revision | null;
  findings: Finding[];
}

/** One of the times that a rule's finding showed. */
export interface Sighting {
  finding: Finding;
  evidence: Evidence;
  at: number;
}

/** May add to the findings of one conversation, or take some away. Findings with the same key are merged. */
type Reviewer = (conversation: Conversation, found: Map<string, Finding>, sightings: Sighting[]) => void;

export function replayPath({ demo, story }: NonNullable<Rule['replay']>): string {
  return `/demos/${demo}/#story=${story}`;
}

/** From the mildest. */
const SEVERITIES = [undefined, 'note', 'warning', 'error'] as const;

function placeOf(evidence: Evidence, details: Details): Sent | Mark | undefined {
  if (details.packet) return details.packet;
  if ('type' in evidence) return evidence;
  return 'packet' in evidence
    ? evidence.packet
    : (evidence.request ?? evidence.response ?? evidence.events[0]?.packet);
}

/** Where the log leaves the revision open, a rule binds only as far as it does in them all. */
function severityIn(rule: Rule, revisions: readonly Revision[]): Severity | undefined {
  let mildest = SEVERITIES.length - 1;
  for (const revision of revisions)
    mildest = Math.min(mildest, SEVERITIES.indexOf(rule.severity(FEATURES[revision])));
  return SEVERITIES[mildest];
}

/** Each list of revisions that anything in it is judged by. There are only a few, as equal lists are one list. */
function revisionListsOf(conversation: Conversation): (readonly Revision[])[] {
  const lists = [conversation.revisions];
  for (const items of [conversation.messages, conversation.exchanges])
    for (const { revisions } of items) if (!lists.includes(revisions)) lists.push(revisions);
  return lists;
}

/** By server, rule and cause. */
function applyRules(conversation: Conversation, rules: Rule[], review?: Reviewer): Map<string, Finding> {
  const sightings: Sighting[] = [];
  const found = new Map<string, Finding>();
  const explained = new Set<string>();
  const lists = revisionListsOf(conversation);
  for (const rule of rules) {
    if (conversation.plain && !rule.plain) continue;
    const severities = lists.map((revisions) => severityIn(rule, revisions));
    if (!severities.some(Boolean)) continue;
    const byCause = new Map<string, Finding>();
    rule.check(conversation, (evidence, message, details = {}) => {
      const { revisions } = 'revisions' in evidence ? evidence : conversation;
      const severity = severities[lists.indexOf(revisions)];
      const place = placeOf(evidence, details);
      if (!severity || !place) return;
      const { cause = '', fix = rule.fix, replay = rule.replay } = details;
      for (const id of details.explains ?? []) explained.add(id);
      const earlier = byCause.get(cause);
      const finding = earlier ?? ({} as Finding);
      sightings.push({ finding, evidence, at: place.at });
      if (earlier && earlier.at <= place.at) return void earlier.times++;
      byCause.set(
        cause,
        Object.assign(finding, {
          rule: rule.id,
          severity,
          cause: severity === 'error' || (rule.suspects && severity === 'warning') || undefined,
          line: place.line ?? null,
          message,
          fix,
          spec: specLink(details.spec ?? rule.spec, revisions.at(-1)).url,
          server: conversation.server.name,
          times: (earlier?.times ?? 0) + 1,
          replay: replay ? replayPath(replay) : undefined,
          lesson: details.lesson,
          at: place.at,
          packet: place.type === 'sent' ? place.id : undefined,
          header: details.header,
        } satisfies Finding),
      );
    });
    for (const [cause, finding] of byCause)
      found.set(`${conversation.server.id} ${rule.id} ${cause}`, finding);
    if (byCause.size > 0) for (const id of rule.explains ?? []) explained.add(id);
  }
  for (const [key, { rule }] of found) if (explained.has(rule)) found.delete(key);
  review?.(
    conversation,
    found,
    sightings.filter(({ finding }) => !explained.has(finding.rule)),
  );
  return found;
}

/** Applies the rules. Findings come worst first, and then in the order of the log. */
export function diagnose(conversations: Conversation[], rules: Rule[] = RULES, review?: Reviewer): Diagnosis {
  const findings = new Map<string, Finding>();
  let messages = 0;
  let main: Conversation | undefined;
  for (const conversation of conversations) {
    messages += conversation.messages.length;
    if (conversation.revisions.length === 1 && conversation.messages.length > (main?.messages.length ?? 0))
      main = conversation;
    for (const [key, finding] of applyRules(conversation, rules, review)) {
      const earlier = findings.get(key);
      const times = finding.times + (earlier?.times ?? 0);
      findings.set(key, { ...(earlier && earlier.at <= finding.at ? earlier : finding), times });
    }
  }
  const rank = ({ severity }: Finding): number => SEVERITIES.indexOf(severity);
  return {
    messages,
    revision: main?.revisions[0] ?? null,
    findings: [...findings.values()].sort((a, b) => rank(b) - rank(a) || a.at - b.at),
  };
}
