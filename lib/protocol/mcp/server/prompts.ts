import type { GetPromptResult } from '@modelcontextprotocol/server';
import { ErrorCode, invalidParams, isObject, RpcError, type JsonObject } from '../../jsonrpc/message';
import type { Catalogue } from './catalogue';
import type { Context } from './context';
import type { PromptDefinition } from './definitions';
import { shapeBlock } from './shape';

/** https://modelcontextprotocol.io/specification/2026-07-28/server/prompts#getting-a-prompt */
export async function getPrompt(
  prompts: Catalogue<PromptDefinition>,
  { name, arguments: args = {} }: JsonObject,
  context: Context,
): Promise<GetPromptResult> {
  if (typeof name !== 'string') throw invalidParams('"name" must be a string.', ['name']);
  const prompt = prompts.get(name);
  if (!prompt)
    throw new RpcError(ErrorCode.invalidParams, `Unknown prompt: ${name}`, { path: ['params', 'name'] });
  if (!isObject(args) || Object.values(args).some((value) => typeof value !== 'string')) {
    throw invalidParams('"arguments" must be an object of strings.', ['arguments']);
  }
  const missing = prompt.arguments?.find(
    (argument) => argument.required && !Object.hasOwn(args, argument.name),
  );
  if (missing) throw invalidParams(`The argument "${missing.name}" is required.`, ['arguments']);
  const result = await prompt.get(args as Record<string, string>, context);
  return {
    ...result,
    messages: result.messages.map((message) => ({
      ...message,
      content: shapeBlock(message.content, context.features),
    })),
  };
}
