import { invalidParams, type JsonObject } from '../../jsonrpc/message';
import { compileSchema } from '../../schema';
import type { McpServer } from './server';

const MAX_VALUES = 100;
const text = { type: 'string' };
const checkParams = compileSchema({
  required: ['ref', 'argument'],
  properties: {
    ref: {
      type: 'object',
      required: ['type'],
      properties: { type: { enum: ['ref/prompt', 'ref/resource'] }, name: text, uri: text },
    },
    argument: { type: 'object', required: ['name', 'value'], properties: { name: text, value: text } },
  },
});

/** https://modelcontextprotocol.io/specification/2026-07-28/server/utilities/completion */
export async function complete({ prompts, templates }: McpServer, params: JsonObject): Promise<JsonObject> {
  const fault = checkParams(params);
  if (fault) throw invalidParams(fault.reason, fault.path);
  const { ref, argument } = params as {
    ref: { type: string; name?: string; uri?: string };
    argument: { name: string; value: string };
  };
  const owner = ref.type === 'ref/prompt' ? prompts.get(ref.name ?? '') : templates.get(ref.uri ?? '');
  if (!owner) throw invalidParams('There is no such prompt or template.', ['ref']);
  const values = ((await owner.complete?.(argument.name)) ?? []).filter((value) =>
    value.toLowerCase().startsWith(argument.value.toLowerCase()),
  );
  return {
    completion: {
      values: values.slice(0, MAX_VALUES),
      total: values.length,
      hasMore: values.length > MAX_VALUES,
    },
  };
}
