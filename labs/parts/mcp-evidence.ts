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

// What goals ask about the learner's MCP server. The SDK has already checked the shape of what it sends.

/** What a model would read of a tool's result. */
export function textIn({ content }: { content?: unknown }): string {
  return [content]
    .flat()
    .flatMap((block) => (isObject(block) && typeof block.text === 'string' ? [block.text] : []))
    .join('\n');
}

export function listedTool(history: History, name: string): Tool & { packet: Message } {
  const request = sent(history, 'tools/list');
  const reply = replyTo(history, request);
  need(
    codeOf(reply) !== ErrorCode.methodNotFound,
    'The assistant asked for a list of tools, but your server has none yet.',
    reply.packet,
  );
  const tools = resultOf(history, request).result.tools as Tool[];
  const tool = tools.find((each) => each.name === name);
  const names = tools.map((each) => quote(each.name)).join(', ');
  need(tool, `Your server has no tool called \`${name}\`.${names && ` It has ${names}.`}`, reply.packet);
  return { ...tool, packet: reply.packet };
}

/** Every call to the tool, in order. There is at least one. */
export function callsTo(history: History, tool: string): [Said, ...Said[]] {
  const [first, ...rest] = allSent(history, 'tools/call', tool);
  need(first, `The assistant couldn’t call \`${tool}\`, because your server doesn’t offer it.`);
  return [first, ...rest];
}

export function argumentsOf(call: Said): JsonObject {
  const { arguments: args } = paramsOf(call);
  return isObject(args) ? args : {};
}

/** The result of a call, with its text. The tool may have reported an error in it. */
export function toolResult(history: History, call: Said): Answered & { text: string } {
  const { json, packet } = replyTo(history, call);
  need(
    !(isObject(json.error) && String(json.error.message).startsWith('Invalid tools/call result')),
    "The SDK refused what your function returned. Return `{ content: [{ type: 'text', text }] }`, in which `text` must be a string.",
    packet,
  );
  const answer = resultOf(history, call);
  return { ...answer, text: textIn(answer.result) };
}

/** The result of a call that must have worked, with its text. */
export function workingResult(history: History, call: Said): Answered & { text: string } {
  const answer = toolResult(history, call);
  const { text } = answer;
  need(!answer.result.isError, `The tool failed, and said ${quote(text)}.`, answer.packet);
  need(
    text.trim() !== '',
    "The result has no text for the model to read. Return `{ content: [{ type: 'text', text }] }`.",
    answer.packet,
  );
  return answer;
}
