import type { Tool } from '@modelcontextprotocol/server';
import {
  allSent,
  codeOf,
  paramsOf,
  quote,
  replyTo,
  resultOf,
  sent,
  type Answered,
  type Said,
} from '@/lib/exercise/evidence';
import { need } from '@/lib/exercise/goal';
import { ErrorCode, isObject, type JsonObject } from '@/lib/protocol/jsonrpc/message';
import type { History, Message } from '@/lib/trace/history';

// What goals ask about the learner's MCP server.

/** What a model would read of a tool's result. */
export function textIn({ content }: { content?: unknown }): string {
  return [content]
    .flat()
    .flatMap((block) => (isObject(block) && typeof block.text === 'string' ? [block.text] : []))
    .join('\n');
}

export function listedTool(history: History, name: string): Tool & { packet: Message } {
  const { items, packet } = listed(
    history,
    ['tools/list', 'tools'],
    'The assistant asked for a list of tools, but your server has none yet.',
  );
  const tools = items as Tool[];
  const tool = tools.find((each) => each.name === name);
  const names = tools.map((each) => quote(each.name)).join(', ');
  need(tool, `Your server has no tool called \`${name}\`.${names && ` It has ${names}.`}`, packet);
  return { ...tool, packet };
}

/** Every call to the tool, in order. There is at least one. */
export function callsTo(history: History, tool: string): [Said, ...Said[]] {
  const [first, ...rest] = allSent(history, 'tools/call', tool);
  need(first, `The assistant couldn’t call \`${tool}\`, because it didn’t find the tool on your server.`);
  return [first, ...rest];
}

export function argumentsOf(call: Said): JsonObject {
  const { arguments: args } = paramsOf(call);
  return isObject(args) ? args : {};
}

/** The result of a call, with its text. The tool may have reported an error in it. */
export function toolResult(history: History, call: Said): Answered & { text: string } {
  const reply = replyTo(history, call);
  need(
    !errorIn(reply)?.startsWith('Invalid tools/call result'),
    "The SDK refused what your function returned. Return `{ content: [{ type: 'text', text }] }`, in which `text` must be a string.",
    reply.packet,
  );
  const answer = resultOf(history, call);
  return { ...answer, text: textIn(answer.result) };
}

/** Puts a tool's error in plain words. The SDK writes the error itself when a schema refuses something. */
export function whyFailed(call: Said, text: string): string {
  if (/^Output validation error: .* no structured content/.test(text))
    return 'The tool has an `outputSchema`, so its result must have `structuredContent` too.';
  const [, side, issue = ''] = /^(Input|Output) validation error: .*? for tool \S+ (.*)/s.exec(text) ?? [];
  if (!side) return `The tool failed, and said ${quote(text)}.`;
  return side === 'Input'
    ? `Your \`inputSchema\` refused ${quote(argumentsOf(call))}, and said ${quote(issue)}.`
    : `Your \`structuredContent\` doesn’t fit your \`outputSchema\`. The SDK said ${quote(issue)}.`;
}

/** The objects in what should be a list. The SDK doesn't check every kind of result. */
export function objectsIn(list: unknown): JsonObject[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

/** The message of a reply's protocol error, if it has one. */
export function errorIn({ json: { error } }: Said): string | undefined {
  return isObject(error) ? String(error.message) : undefined;
}

/** Requires that the function of a resource or a prompt returned something. `shape` is what it should return. */
export function needReturned(reply: Said, shape: string): void {
  need(
    errorIn(reply) !== 'Internal error',
    `Your function gave no result. Return \`${shape}\`.`,
    reply.packet,
  );
}

/** What the server listed under `key`. `none` is the miss for a server that has no such method. */
export function listed(
  history: History,
  [method, key]: [method: string, key: string],
  none: string,
): { items: JsonObject[]; packet: Message } {
  const request = sent(history, method);
  const reply = replyTo(history, request);
  need(codeOf(reply) !== ErrorCode.methodNotFound, none, reply.packet);
  const error = errorIn(reply);
  need(error !== 'Internal server error', 'Your code failed while it was creating the server.', reply.packet);
  need(
    codeOf(reply) !== ErrorCode.internal,
    `The SDK couldn’t answer \`${method}\`, and said ${quote(error)}. Check that each field in your schemas is a Zod schema, such as \`z.string()\` and not \`z.string\`.`,
    reply.packet,
  );
  return { items: objectsIn(resultOf(history, request).result[key]), packet: reply.packet };
}

/** The result of a call that must have worked, with its text. */
export function workingResult(history: History, call: Said): Answered & { text: string } {
  const answer = toolResult(history, call);
  const { text } = answer;
  need(!answer.result.isError, whyFailed(call, text), answer.packet);
  need(
    text.trim() !== '',
    "The result has no text for the model to read. Return `{ content: [{ type: 'text', text }] }`.",
    answer.packet,
  );
  return answer;
}
