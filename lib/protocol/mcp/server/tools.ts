import type { CallToolResult } from '@modelcontextprotocol/server';
import {
  ErrorCode,
  invalidParams,
  isObject,
  RpcError,
  type Fault,
  type JsonObject,
} from '../../jsonrpc/message';
import { compileSchema } from '../../schema';
import type { Catalogue } from './catalogue';
import type { Context } from './context';
import { ToolError, type ToolDefinition } from './definitions';
import { shapeToolResult } from './shape';

const checks = new WeakMap<object, ReturnType<typeof compileSchema>>();

function findFault(schema: object, value: unknown): Fault | undefined {
  let check = checks.get(schema);
  if (!check) checks.set(schema, (check = compileSchema(schema)));
  return check(value);
}

export function toolFailure(text: string): CallToolResult {
  return { content: [{ type: 'text', text }], isError: true };
}

/** https://modelcontextprotocol.io/specification/2026-07-28/server/tools#error-handling */
export async function callTool(
  tools: Catalogue<ToolDefinition>,
  { name, arguments: args = {} }: JsonObject,
  context: Context,
): Promise<CallToolResult> {
  if (typeof name !== 'string') throw invalidParams('"name" must be a string.', ['name']);
  if (!isObject(args)) throw invalidParams('"arguments" must be an object.', ['arguments']);
  const tool = tools.get(name);
  if (!tool)
    throw new RpcError(ErrorCode.invalidParams, `Unknown tool: ${name}`, { path: ['params', 'name'] });
  const fault = findFault(tool.inputSchema, args);
  if (fault && context.features.badArguments === 'error')
    throw invalidParams(fault.reason, ['arguments', ...fault.path]);
  if (fault) return toolFailure(`Invalid arguments. ${fault.reason}`);

  try {
    const result = await tool.run(args, context);
    if (tool.outputSchema && !result.isError && findFault(tool.outputSchema, result.structuredContent)) {
      throw new Error(`The output of ${name} does not fit its outputSchema.`);
    }
    return shapeToolResult(result, context.features);
  } catch (error) {
    if (error instanceof ToolError) return toolFailure(error.message);
    throw error;
  }
}
