import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import { MISSING_CAPABILITY } from '@/lib/protocol/mcp/modern/wire';
import type { ServerStep } from '@/lib/sim/server-story/schema';
import { describe } from '@/lib/trace/describe';
import type { Message } from '@/lib/trace/history';
import { outcomeOf } from '@/lib/trace/select';
import type { Failure } from '../connect/cause';

type Reply = { error?: JsonObject; result?: JsonObject };
type Expected = NonNullable<ServerStep['expect']>;

/** A step did not go as its story says. */
export class StepError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.what);
  }
}

function statusOf(message: Message): number | undefined {
  return message.part === 'response' ? message.head.status : undefined;
}

export function failureIn(message: Message): (Failure & { kind: Expected }) | undefined {
  const outcome = message.from === 'server' && outcomeOf(message);
  const body = Object(describe(message).json) as Reply;
  // A task holds its error or result in the same way as a reply does.
  const { error, result } = body.result?.taskId ? (body.result as Reply) : body;
  if (outcome === 'error')
    return {
      kind: outcome,
      what: `The server answered with error ${JSON.stringify(error?.code)}:`,
      quote: String(error?.message),
      advice:
        error?.code === MISSING_CAPABILITY
          ? 'If the tool asks the user a question, add an "answer" step.'
          : undefined,
    };
  if (outcome === 'tool-error') {
    const text: unknown = Array.isArray(result?.content) && result.content[0]?.text;
    return {
      kind: outcome,
      what: 'The tool failed (its result has isError).',
      quote: typeof text === 'string' ? text : undefined,
    };
  }
  const status = statusOf(message) ?? 0;
  if (status < 400) return undefined;
  const advice = status === 401 ? 'Pass a token with --header "Authorization: Bearer <token>".' : undefined;
  return { kind: status, what: `The server answered ${status}.`, quote: message.text, advice };
}

/** Throws unless the message is the failure that the step expects, or the step expects none and it is none. */
export function judge(message: Message, expect?: Expected): void {
  const failure = failureIn(message);
  if (expect === undefined ? !failure : [failure?.kind, statusOf(message)].includes(expect)) return;
  if (failure) {
    const showIt = `If the story is meant to show this, write "expect: ${failure.kind}" in the step that ends at it.`;
    throw new StepError({ ...failure, advice: [failure.advice, showIt].join(' ').trim() });
  }
  throw new StepError({
    what: `The step has "expect: ${expect}", but it ended at:`,
    quote: describe(message).label,
  });
}
