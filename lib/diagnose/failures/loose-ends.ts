import { specLink, type SpecName } from '../../protocol/specs';
import type { Mark, Sent } from '../../trace/format';
import { formatMs } from '../../trace/units';
import type { Conversation, Rpc } from '../conversation';
import type { Finding } from '../diagnose';
import { nextStep } from '../hosts/advice';
import type { Setup } from '../hosts/setup';
import { isUnfinished, tasksIn } from '../reading/tasks';
import { callsOf, objectOf } from '../reading/terms';
import { code } from '../rules/words';
import type { Clue, Events } from './events';
import { toolText } from './outcomes';

// Findings about what the log leaves open.

/** The official SDKs give up on a request after this long. */
const USUAL_TIMEOUT_MS = 60_000;
const STARTS_AS_ERROR = /^Error(?::| executing | calling )/;

type Words = Pick<Finding, 'rule' | 'severity' | 'message' | 'fix' | 'times' | 'cause' | 'quote'> & {
  spec: SpecName;
};

function findingAt(place: Sent | Mark, { server, revisions }: Conversation, words: Words): Finding {
  return {
    ...words,
    line: place.line ?? null,
    spec: specLink(words.spec, revisions.at(-1)).url,
    server: server.name,
    at: place.at,
    packet: place.type === 'sent' ? place.id : undefined,
  };
}

/** A host polls for these, so a paste often ends on one. */
export function isPoll({ method }: Rpc): boolean {
  return method !== 'tools/list' && /\/list$/.test(method ?? '');
}

function noAnswer(name: string, overdueMs: number | undefined, setup: Setup): Words {
  return {
    rule: 'no-answer',
    severity: overdueMs ? 'error' : 'note',
    cause: overdueMs ? false : undefined,
    message: overdueMs
      ? `The server never answered ${name}, even though the log continues for another ${formatMs(overdueMs)}.`
      : `The log shows no answer to ${name}. Either the answer is missing from the log, or the server never sent one.`,
    fix: `${overdueMs ? 'Check that the handler returns on every code path, and that everything it waits for has a timeout.' : 'Paste the rest of the log, if there is more.'} ${nextStep(setup)}`,
    spec: 'mcpTimeouts',
    times: 1,
  };
}

export function describeUnanswered(request: Rpc, conversation: Conversation, setup: Setup): Finding {
  const { messages, logged, stderr, timed } = conversation;
  const endAt = Math.max(messages.at(-1)?.packet.at ?? 0, logged.at(-1)?.at ?? 0, stderr.at(-1)?.at ?? 0);
  const waitedMs = timed ? endAt - request.packet.at : 0;
  const overdue = waitedMs > USUAL_TIMEOUT_MS && messages.some(({ from }) => from === 'server');
  const words = noAnswer(code(request.method ?? ''), overdue ? waitedMs : undefined, setup);
  return findingAt(request.packet, conversation, words);
}

export function describeOpenCall(
  { statement, waitedMs }: NonNullable<Events['openCall']>,
  conversation: Conversation,
  setup: Setup,
): Finding {
  const words = noAnswer('a tool call', waitedMs > USUAL_TIMEOUT_MS ? waitedMs : undefined, setup);
  return findingAt(statement.place, conversation, words);
}

export function describeUnfinishedTask(conversation: Conversation): Finding | undefined {
  const unfinished = tasksIn(conversation).filter(isUnfinished);
  const last = unfinished[0]?.reports.at(-1);
  if (!last) return undefined;
  const { status } = last.state;
  const how = status === 'working' || status === 'input_required' ? ` The task was still \`${status}\`.` : '';
  return findingAt(last.message.packet, conversation, {
    rule: 'task-unfinished',
    severity: 'note',
    message: `A call became a task, and the log does not show its outcome.${how}`,
    fix: `Paste the rest of the log, if there is more. If not, check that the client ${status === 'input_required' ? 'answers the task’s `inputRequests` with `tasks/update`, and then ' : ''}keeps sending \`tasks/get\` until the task ends.`,
    spec: 'mcpTasks',
    times: unfinished.length,
  });
}

/** A server whose last list of tools is empty, and which declares nothing else to offer. */
export function describeNoTools(conversation: Conversation): Finding | undefined {
  const { tools, ...others } = objectOf(objectOf(conversation.handshake?.partner?.json.result).capabilities);
  const list = callsOf(conversation, 'tools/list').at(-1);
  const listed = objectOf(list?.partner?.json.result).tools;
  if (!tools || others.prompts || others.resources || objectOf(list?.json.params).cursor) return undefined;
  if (!list?.partner || !Array.isArray(listed) || listed.length > 0) return undefined;
  return findingAt(list.partner.packet, conversation, {
    rule: 'no-tools',
    severity: 'note',
    message: 'The server connected, but its list of tools is empty, and it has no prompts or resources.',
    fix: 'Check that the server registers its tools before it connects, and that no setting switches them off.',
    spec: 'mcpTools',
    times: 1,
  });
}

/** The last tool result that calls itself an error and has no `isError`. */
export function describeUnmarkedError(conversation: Conversation): Finding | undefined {
  const reply = callsOf(conversation, 'tools/call').findLast(({ partner }) => {
    const { isError, content } = objectOf(partner?.json.result);
    return !isError && Array.isArray(content) && STARTS_AS_ERROR.test(String(objectOf(content[0]).text));
  })?.partner;
  return (
    reply &&
    findingAt(reply.packet, conversation, {
      rule: 'tool-error',
      severity: 'warning',
      message:
        'A tool’s result reads like an error, but has no `isError`, so the host treats it as a success.',
      fix: 'Read the tool’s own message. If the server is yours, set `isError: true` on such results.',
      quote: toolText(objectOf(reply.json.result)),
      spec: 'mcpToolErrors',
      times: 1,
    })
  );
}

export function describeSignIn({ statement }: Clue, conversation: Conversation): Finding {
  return findingAt(statement.place, conversation, {
    rule: 'sign-in-unfinished',
    severity: 'note',
    message:
      'The server asked for a sign-in and the client began one, which is normal. The log ends before the sign-in does.',
    fix: 'Finish signing in through the browser. If the server still does not connect, paste the log again from that point on.',
    spec: 'mcpAuthorization',
    times: 1,
  });
}

export function describeComplaint({ statement }: Clue, conversation: Conversation): Finding {
  const finding = findingAt(statement.place, conversation, {
    rule: 'logged-error',
    severity: 'note',
    message: 'This line looks like an error, but no request failed after it.',
    fix: 'Nothing needs fixing if the server works. If it does not, start with this line.',
    quote: statement.text,
    spec: 'mcpStdio',
    times: 1,
  });
  return { ...finding, line: statement.line ?? null };
}
