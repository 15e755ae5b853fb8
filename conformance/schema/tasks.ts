// The core schemas know no extension, so the messages of the tasks extension are held to the official SDK's schemas.
import * as sdk from '@modelcontextprotocol/core/ext/tasks';
import { prettifyError, type ZodType } from 'zod';
import { isObject, type JsonObject } from '@/lib/protocol/jsonrpc/message';

const METHODS = new Map<unknown, [request: ZodType, result: ZodType]>([
  ['tasks/get', [sdk.GetTaskRequestSchema, sdk.GetTaskResultSchema]],
  ['tasks/update', [sdk.UpdateTaskRequestSchema, sdk.UpdateTaskResultSchema]],
  ['tasks/cancel', [sdk.CancelTaskRequestSchema, sdk.CancelTaskResultSchema]],
]);

/** `answers` is the method of the request that a response belongs to. Gives nothing for a message of the core. */
export function checkTaskMessage(message: JsonObject, answers?: string): { fault?: string } | undefined {
  const { method, result } = message;
  const resultSchema =
    answers === 'tools/call' && isObject(result) && result.resultType === 'task'
      ? sdk.CreateTaskResultSchema
      : METHODS.get(answers)?.[1];
  const parsed =
    result === undefined ? METHODS.get(method)?.[0].safeParse(message) : resultSchema?.safeParse(result);
  return parsed && { fault: parsed.error && prettifyError(parsed.error) };
}
