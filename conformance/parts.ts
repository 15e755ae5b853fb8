import type { CallToolResult, TextContent } from '@modelcontextprotocol/server';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';
import type { ToolDefinition } from '@/lib/protocol/mcp/server/definitions';
import type { InputRequest } from '@/lib/protocol/mcp/vocabulary';

// Short ways to write what fixture servers offer and ask.

export const STRING = { type: 'string' };
export const ROOTS: InputRequest = { method: 'roots/list', params: {} };

export function text(words: string): TextContent {
  return { type: 'text', text: words };
}

/** A result that shows `value`, as JSON unless it is a string. */
export function says(value: unknown): CallToolResult {
  return { content: [text(typeof value === 'string' ? value : JSON.stringify(value))] };
}

/** The schema of an object that needs all of `properties`. */
export function needs(properties: Record<string, object>): ToolDefinition['inputSchema'] {
  return { type: 'object', properties, required: Object.keys(properties) } as ToolDefinition['inputSchema'];
}

export function tool(name: string, run: ToolDefinition['run'], inputSchema = needs({})): ToolDefinition {
  return { name, description: `The fixture ${name}.`, inputSchema, run };
}

export function form(message: string, requestedSchema: JsonObject): InputRequest {
  return { method: 'elicitation/create', params: { message, requestedSchema } };
}

export function sampling(prompt: string): InputRequest {
  return {
    method: 'sampling/createMessage',
    params: { messages: [{ role: 'user', content: text(prompt) }], maxTokens: 100 },
  };
}
