import type { Tool } from '@modelcontextprotocol/server';
import { count, tryParse } from '@/lib/trace/describe';
import { fieldsOf } from '@/lib/trace/meaning/words';

export interface Turn {
  role: 'system' | 'user' | 'assistant' | 'tool';
  text: string;
  isError?: boolean;
}

export interface ToolChoice {
  name: string;
  arguments: Record<string, string>;
}

export type Reply = { text: string } | { tool: ToolChoice };

/** A stand-in for a language model: a few rules that read the conversation and the tools on offer. */
export function scriptedModel(all: Turn[], tools: Tool[] = []): Reply {
  const turns = all.filter(({ role }) => role !== 'system');
  const advice = all.find(({ role }) => role === 'system')?.text ?? '';
  const [, first, second] = /Call (\w+) before (\w+)/.exec(advice) ?? [];
  const wanted = replyTo(turns.slice(0, 1), tools);
  if (first && 'tool' in wanted && wanted.tool.name === second) {
    const calls = turns.filter(({ role }) => role === 'tool').length;
    if (calls < 2) return calls === 0 ? { tool: { name: first, arguments: {} } } : wanted;
  }
  return replyTo(turns, tools);
}

function replyTo(turns: Turn[], tools: Tool[]): Reply {
  const { role, text = '', isError } = turns.at(-1) ?? {};
  if (role === 'tool') {
    const path = isError && /Did you mean (\S+)\?$/.exec(text)?.[1];
    if (path) return { tool: { name: 'read_file', arguments: { path } } };
    return { text: isError ? `I couldn’t do that.\n${text}` : report(text) };
  }
  const [, verb = '', subject = ''] =
    /^\s*(\w+)\s+(.*\S)/s.exec(turns.map((turn) => turn.text).join('\n')) ?? [];
  return obey(verb.toLowerCase(), subject, tools);
}

/** A model puts a result into words. It doesn't repeat a search's JSON or a whole file. */
function report(result: string): string {
  const { paths } = fieldsOf(tryParse(result));
  if (Array.isArray(paths)) return [`I found it in ${count(paths.length, 'file')}.`, ...paths].join('\n');
  const lines = result.split('\n').filter(Boolean);
  return lines.length > 1 ? `I’ve read it.\nIt has ${outline(lines)}` : result;
}

function outline(lines: string[]): string {
  return `${count(lines.length, 'line')}, starting with “${lines[0]}”.`;
}

function obey(verb: string, subject: string, tools: Tool[]): Reply {
  const lines = subject.split('\n').slice(1).filter(Boolean);
  if (verb === 'review') {
    const todos = lines.flatMap((line) => /TODO: (.*)/.exec(line)?.[1] ?? []);
    return { text: todos.length > 0 ? `Left to do: ${todos.join('; ')}.` : 'Nothing is left to do.' };
  }
  if (verb === 'summarise' && lines.length > 0) return { text: outline(lines) };
  // As real models sometimes do, it makes up a tool that it would like to have.
  if (verb === 'delete') return { tool: { name: 'delete_file', arguments: { path: subject } } };
  const tool = tools.find(({ description = '' }) => description.toLowerCase().startsWith(`${verb} `));
  if (!tool) return { text: 'I am only a script. Try “Find tide” or “Read README.md”.' };
  const required = tool.inputSchema.required ?? [];
  return { tool: { name: tool.name, arguments: Object.fromEntries(required.map((key) => [key, subject])) } };
}
