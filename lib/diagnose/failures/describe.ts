import { specLink, type SpecName } from '../../protocol/specs';
import type { Conversation } from '../conversation';
import { replayPath, type Finding } from '../diagnose';
import { configFor, whereConfigIs } from '../hosts/config';
import { nextStep } from '../hosts/advice';
import type { Setup } from '../hosts/setup';
import { objectOf } from '../reading/terms';
import { code, namedExchange } from '../rules/words';
import { fixForErrorCode } from './error-codes';
import type { Clue, Events } from './events';
import type { FailedRequest } from './outcomes';
import { RANKS, worded, type Seen } from './phrase';
import type { Statement } from './statements';
import { isRoutine, soundsLikeError } from './tone';

// Puts a clue into words.

const NEARBY_LINES = 12;
const CONTEXT_CHARS = 1000;

type Words = Pick<Finding, 'rule' | 'message' | 'fix' | 'config' | 'replay' | 'lesson'> & { spec: SpecName };

/** A sentence that says which request failed, and how. */
function whatFailed({ request, reply, http, tool, source, inTask }: FailedRequest): string {
  if (tool !== undefined)
    return `${tool ? `The tool ${code(tool)}` : 'A tool'} returned a result with \`isError\`.`;
  if (source === 'http' && http)
    return `${namedExchange(http)} got HTTP status ${http.response?.head.status}.`;
  const { code: number } = objectOf(reply?.json.error);
  const error = typeof number === 'number' ? `error ${number}` : 'an error';
  const { name } = objectOf(request?.json.params);
  if (inTask)
    return `${typeof name === 'string' ? `The task of ${code(name)}` : 'A task'} failed with ${error}.`;
  return `The ${reply?.from} answered ${request?.method ? code(request.method) : 'a request'} with ${error}.`;
}

function unexplained({ failed, source }: Statement, setup: Setup): Words {
  if (failed?.tool !== undefined)
    return {
      rule: 'tool-error',
      message: 'The connection worked, but the tool could not do its job.',
      fix: 'Read the tool’s error message. Check the arguments of the call, and the API keys and services that the tool needs.',
      spec: 'mcpToolErrors',
    };
  if (failed) {
    const fix = fixForErrorCode(objectOf(failed.reply?.json.error).code, setup, failed.request?.method);
    return { rule: 'error-reply', message: '', fix, spec: 'rpcError' };
  }
  const who = { stderr: 'The server wrote an error to stderr', host: 'The host logged an error' }[
    source as string
  ];
  return {
    rule: 'unexplained-error',
    message: `${who ?? 'This line reports an error'}, and Wirewalk does not know its cause.`,
    fix: nextStep(setup),
    spec: 'mcpTransports',
  };
}

/** What the server wrote to stderr shortly before a moment, if that may say why it ended. */
export function lastWords({ statements, successes }: Events, at: number): Statement | undefined {
  const since = successes.findLast((success) => success < at) ?? -1;
  const written = statements.filter(({ source, place }) => source === 'stderr' && place.at > since);
  return written.find((line) => soundsLikeError(line, false)) ?? written.findLast((line) => !isRoutine(line));
}

/** Drops whole words from the start of a very long line. Enough is left before the focus for redaction to go by. */
function around(focus: string, text: string): string {
  return text.slice(text.lastIndexOf(' ', text.indexOf(focus) - CONTEXT_CHARS) + 1);
}

export function describeClue(clue: Clue, events: Events, conversation: Conversation, setup: Setup): Finding {
  const { statement, index, match } = clue;
  const { place, line, failed, source } = statement;
  const textOf = (from: number, to: number, joiner: string): string =>
    events.statements
      .slice(Math.max(0, from), to)
      .map(({ text }) => text)
      .join(joiner);
  const text = textOf(index, index + (match?.length ?? 1), ' ');

  let words = unexplained(statement, setup);
  if (match) {
    const { id, message, fix, config, spec, replay } = match.phrase;
    const nearby = textOf(index - NEARBY_LINES, index + NEARBY_LINES, '\n');
    const worked = (events.successes[0] ?? Infinity) < place.at;
    const seen: Seen = { ...setup, word: match.word, text, nearby, source, worked };
    const entry = config?.(seen);
    const pasted = entry && configFor(setup, conversation.server.name, entry);
    words = {
      rule: id,
      message: worded(message, seen),
      fix: [worded(fix, seen), pasted && whereConfigIs(setup)].filter(Boolean).join(' '),
      config: pasted,
      spec,
      lesson: match.phrase.lesson?.(seen),
      replay: replay && replayPath(replay),
    };
  }
  return {
    ...words,
    message: [failed && whatFailed(failed), words.message].filter(Boolean).join(' '),
    severity: failed?.tool !== undefined && !match ? 'warning' : 'error',
    cause: match !== undefined && RANKS[match.phrase.rank] <= RANKS.refusal && !match.phrase.unexplained,
    line: line ?? null,
    spec: specLink(words.spec, conversation.revisions.at(-1)).url,
    server: conversation.server.name,
    times: 1,
    at: place.at,
    packet: place.type === 'sent' ? place.id : undefined,
    quote: around(match?.focus ?? '', failed ? text.replace(/^Failed to open SSE stream: /, '') : text),
    focus: match?.focus,
  };
}
