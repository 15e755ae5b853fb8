import type { Conversation } from './conversation';
import { diagnose, type Diagnosis, type Finding, type Sighting } from './diagnose';
import { blame } from './failures/blame';
import { describeClue, lastWords } from './failures/describe';
import { readEvents, type Clue, type Events } from './failures/events';
import {
  describeComplaint,
  describeNoTools,
  describeOpenCall,
  describeSignIn,
  describeUnanswered,
  describeUnfinishedTask,
  describeUnmarkedError,
  isPoll,
} from './failures/loose-ends';
import type { Setup } from './hosts/setup';
import { endOf, tasksIn } from './reading/tasks';
import { callsOf, objectOf } from './reading/terms';

/**
 * `fault`: a cause was found. `failed`: something failed, and the log does not show why. `clean`: the traffic was
 * understood and succeeded. `unknown`: too little was understood to say.
 */
export type Verdict = 'fault' | 'failed' | 'clean' | 'unknown';

export const EXIT_CODES: Record<Verdict, number> = { clean: 0, fault: 1, failed: 1, unknown: 2 };

export interface Judgement extends Diagnosis {
  verdict: Verdict;
  linesNotUnderstood: number;
}

/** A text of which less than this share was understood is not called clean. */
const LEAST_UNDERSTOOD = 0.1;
const LOOKS_LIKE_MESSAGE = /["“]jsonrpc["”] ?:/;
const UNFINISHED = ['no-answer', 'sign-in-unfinished', 'task-unfinished'];
const RECOVERED = ' The server worked again later in the log.';

/** A model often gets a tool's arguments wrong, reads the error and tries again, but not this much more often. */
const MOST_RETRIES = 2;

/** When each tool last returned a good result. A tool that mostly fails is left out. */
function lastGoodCalls(conversation: Conversation): Map<unknown, number> {
  const times = new Map<unknown, number>();
  const balances = new Map<unknown, number>();
  const tasks = new Map(tasksIn(conversation).map((task) => [task.call, task]));
  for (const call of callsOf(conversation, 'tools/call')) {
    const task = tasks.get(call);
    const { message: reply, state } = task
      ? (endOf(task) ?? {})
      : { message: call.partner, state: call.partner?.json };
    if (!reply || state?.result === undefined) continue;
    const { name } = objectOf(call.json.params);
    const isGood = objectOf(state.result).isError !== true;
    if (isGood) times.set(name, reply.packet.at);
    balances.set(name, (balances.get(name) ?? 0) + (isGood ? 1 : -1));
  }
  for (const [name, balance] of balances) if (balance < -MOST_RETRIES) times.delete(name);
  return times;
}

/** Clues with the same key become one finding. */
function keyOf({ match, statement: { failed } }: Clue): string {
  const { code } = objectOf(failed?.reply?.json.error);
  if (failed?.tool !== undefined) return `${match?.phrase.id} tool ${failed.tool}`;
  if (match) return `${match.phrase.id} ${match.phrase.unexplained ? match.word : ''}`;
  return failed ? `error ${failed.request?.method} ${typeof code === 'number' ? code : ''}` : 'error';
}

/** Adds the failures of each conversation to what the rules found, and then gives the verdict. */
class Review {
  readonly #events: Map<Conversation, Events>;
  /** By server. */
  readonly #lastSuccess = new Map<string, number>();

  constructor(
    conversations: Conversation[],
    private readonly setup: Setup,
  ) {
    this.#events = readEvents(conversations);
    for (const [{ server }, { successes }] of this.#events)
      this.#lastSuccess.set(
        server.id,
        Math.max(successes.at(-1) ?? -1, this.#lastSuccess.get(server.id) ?? -1),
      );
  }

  addFailures(conversation: Conversation, found: Map<string, Finding>, sightings: Sighting[]): void {
    const events = this.#events.get(conversation) as Events;
    const { id } = conversation.server;
    const lastSuccess = this.#lastSuccess.get(id) as number;
    const { clues, explaining, consequences, signingIn, complaint } = blame(events, sightings, lastSuccess);
    for (const finding of explaining) finding.cause = true;
    for (const [key, finding] of found) if (consequences.has(finding)) found.delete(key);

    let goodCalls: Map<unknown, number> | undefined;
    for (const clue of clues) {
      const { failed, place } = clue.statement;
      const retried =
        failed?.tool && ((goodCalls ??= lastGoodCalls(conversation)).get(failed.tool) ?? -1) > place.at;
      const recovered = !failed && place.at < lastSuccess && !events.successes.some((at) => at > place.at);
      const key = `${id} failure ${keyOf(clue)} ${Boolean(retried || recovered)}`;
      const earlier = found.get(key);
      if (earlier) {
        earlier.times++;
        continue;
      }
      const finding = describeClue(clue, events, conversation, this.setup);
      if (retried)
        Object.assign(finding, {
          severity: 'note',
          cause: false,
          message: `${finding.message} A later call to it succeeded.`,
        });
      else if (recovered)
        Object.assign(finding, { severity: 'warning', message: finding.message + RECOVERED });
      found.set(key, finding);
    }
    for (const finding of found.values())
      if (finding.rule === 'server-exited') quoteLastWords(finding, events);

    const findings = [...found.values()];
    if (findings.some(showsFailure)) return;
    if (complaint) found.set(`${id} complaint`, describeComplaint(complaint, conversation));
    if (signingIn) found.set(`${id} sign-in`, describeSignIn(signingIn, conversation));
    const waiting = events.unanswered.find((request) => !isPoll(request) || events.successes.length === 0);
    // A client that got no answer may have started the server again, as it does after a probe.
    if (waiting && !(waiting.packet.at < lastSuccess && events.successes.length === 0))
      found.set(`${id} unanswered`, describeUnanswered(waiting, conversation, this.setup));
    else if (events.openCall && events.openCall.statement.place.at > lastSuccess)
      found.set(`${id} unanswered`, describeOpenCall(events.openCall, conversation, this.setup));
    for (const finding of [
      describeNoTools(conversation),
      describeUnmarkedError(conversation),
      describeUnfinishedTask(conversation),
    ])
      if (finding) found.set(`${id} doubt ${finding.rule}`, finding);
  }

  conclude({ findings }: Diagnosis): Pick<Judgement, 'verdict' | 'linesNotUnderstood'> {
    let [lines, succeeded, lostMessages] = [0, false, false];
    const unread = new Set<number | undefined>();
    for (const [{ messages }, { statements, successes, notUnderstood }] of this.#events) {
      lines += messages.length + statements.length;
      succeeded ||= successes.length > 0;
      for (const { line } of notUnderstood) unread.add(line);
      const [first, last] = [messages[0]?.packet.at ?? 0, messages.at(-1)?.packet.at ?? Infinity];
      // At either end, a broken message is only where the paste was cut.
      lostMessages ||= notUnderstood.some(
        ({ text, place }) => place.at > first && place.at < last && LOOKS_LIKE_MESSAGE.test(text),
      );
    }
    const linesNotUnderstood = unread.size;
    if (findings.some(({ cause }) => cause)) return { verdict: 'fault', linesNotUnderstood };
    if (findings.some(showsFailure)) return { verdict: 'failed', linesNotUnderstood };
    const unfinished = findings.some(({ rule }) => UNFINISHED.includes(rule));
    const understood = !lostMessages && lines - linesNotUnderstood >= lines * LEAST_UNDERSTOOD;
    return { verdict: succeeded && understood && !unfinished ? 'clean' : 'unknown', linesNotUnderstood };
  }
}

/** Only the findings of failures say outright that they are no cause. */
function showsFailure({ cause, severity }: Finding): boolean {
  return cause !== undefined && severity !== 'note';
}

/** The host's line only says that the server ended. The server's own last words may say why. */
function quoteLastWords(finding: Finding, events: Events): void {
  const said = lastWords(events, finding.at);
  finding.cause = false;
  if (said?.place.type !== 'sent') return;
  const { line = null, text: quote, place } = said;
  Object.assign(finding, { line, quote, packet: place.id, at: place.at, focus: undefined });
  finding.message += ' The quoted line is from its stderr, and may say why.';
}

/** Says whether the traffic failed, and why. Causes come first, then other failures, then warnings and notes. */
export function judge(conversations: Conversation[], setup: Setup = {}): Judgement {
  const review = new Review(conversations, setup);
  const diagnosis = diagnose(conversations, undefined, review.addFailures.bind(review));
  const tier = (finding: Finding): number =>
    !showsFailure(finding) ? 3 : finding.message.endsWith(RECOVERED) ? 2 : finding.cause ? 0 : 1;
  diagnosis.findings.sort((a, b) => tier(a) - tier(b));
  return { ...diagnosis, ...review.conclude(diagnosis) };
}
