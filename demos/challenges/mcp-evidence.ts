import {
  CallToolResultSchema,
  InitializeResultSchema,
  ListToolsResultSchema,
} from '@modelcontextprotocol/core';
import type { Tool } from '@modelcontextprotocol/server';
import { quote, resultOf, sent, someCall, type Answered, type Said } from '@/lib/exercise/evidence';
import { Miss, need } from '@/lib/exercise/goal';
import { isObject } from '@/lib/protocol/jsonrpc/message';
import { revisionsOf } from '@/lib/protocol/mcp/revisions';
import type { History, Message } from '@/lib/trace/history';
import { textsOf } from '@/mocks/tools';

interface Schema<T> {
  safeParse(value: unknown): { data?: T; error?: { issues: { path: PropertyKey[]; message: string }[] } };
}

/** Our client forgives much that others would not, so the official schemas judge what the reader writes. */
export function shaped<T>(schema: Schema<T>, name: string, value: unknown, packet: Message): T {
  const { data, error } = schema.safeParse(value);
  const [issue] = error?.issues ?? [];
  if (!issue) return data as T;
  const problem = issue.message
    .replace(/^Invalid input: /, '')
    .replace('received undefined', 'found nothing');
  throw new Miss(`${quote([name, ...issue.path].join('.'))}: ${problem}.`, packet);
}

/** Requires a valid answer to `initialize`, from a server that has tools. */
export function needHandshakeAnswered(history: History): void {
  const { result, packet } = resultOf(history, sent(history, 'initialize'));
  const { protocolVersion, capabilities } = shaped(InitializeResultSchema, 'result', result, packet);
  need(
    revisionsOf('legacy', [protocolVersion]).length > 0,
    `${quote(protocolVersion)} is not a revision with a handshake, so the client disconnects.`,
    packet,
  );
  need(
    capabilities.tools,
    'The server does not declare `tools`, so the client never asks for the list.',
    packet,
  );
}

export function needToolListed(history: History, name: string): Tool {
  const { result, packet } = resultOf(history, sent(history, 'tools/list'));
  const { tools } = shaped(ListToolsResultSchema, 'result', result, packet);
  const tool = tools.find((each) => each.name === name);
  need(tool, `No tool in the list is called \`${name}\`.`, packet);
  return tool;
}

/** What a model would read of a tool's result. */
export function textOfResult({ result, packet }: Answered): string {
  const text = textsOf(shaped(CallToolResultSchema, 'result', result, packet)).join('\n');
  need(text.trim() !== '', 'The result has no `content` with text in it.', packet);
  return text;
}

/** Requires that the call succeeds, with `words` in its text. */
export function needToolText(history: History, request: Said, words: string): void {
  const answer = resultOf(history, request);
  const text = textOfResult(answer);
  need(!answer.result.isError, `The tool failed: ${quote(text)}`, answer.packet);
  need(text.includes(words), `The result says ${quote(text)}, with no ${quote(words)}.`, answer.packet);
}

export function needToolToSay(history: History, tool: string, words: string): void {
  someCall(history, ['tools/call', tool], (request) => needToolText(history, request, words));
}

export function isInputRequired({ json: { result } }: Said): boolean {
  return isObject(result) && result.resultType === 'input_required';
}
